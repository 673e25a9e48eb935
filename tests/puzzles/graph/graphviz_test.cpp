// Our reading of DOT against Graphviz's own, which its gvpr prints.

#include <algorithm>
#include <array>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <lodestar/puzzles/graph/detail/dot_syntax.hpp>

#include "tests/support/random.hpp"

namespace lodestar::graph {
namespace {

using Facts = std::vector<std::string>;

/// For each graph in `text`, its nodes with their h and its edges with their weights, sorted.
std::vector<Facts> as_graphviz_reads(const std::string& text) {
  const std::string path = absl::StrCat(testing::TempDir(), "/graphviz_", getpid(), ".gv");
  std::ofstream(path) << text;
  const std::string command = absl::StrCat(R"(gvpr -q 'BEG_G { printf("\002"); }
      N { printf("%s h=%s\001", name, aget($, "h")); }
      E { string a = tail.name; string b = head.name;
          if (!isDirect($G) && strcmp(a, b) > 0) { a = head.name; b = tail.name; }
          printf("%s > %s weight=%s\001", a, b, aget($, "weight")); }' )",
                                           path);
  // NOLINTNEXTLINE(bugprone-command-processor): the command is the test's own.
  std::FILE* pipe = popen(command.c_str(), "r");
  std::string output;
  for (int c = 0; (c = std::fgetc(pipe)) != EOF;) output += static_cast<char>(c);
  pclose(pipe);
  std::filesystem::remove(path);
  std::vector<Facts> graphs;
  for (const absl::string_view graph : absl::StrSplit(output, '\2')) {
    graphs.push_back(absl::StrSplit(graph, '\1', absl::SkipEmpty()));
    std::ranges::sort(graphs.back());
  }
  graphs.erase(graphs.begin());
  return graphs;
}

Facts as_we_read(const Source& source) {
  const detail::ReadOptions options;
  detail::AttributedGraph graph(source, options);
  if (const absl::Status status = detail::parse_dot(graph); !status.ok())
    return {status.ToString()};
  Facts facts;
  for (const auto& node : graph.nodes)
    facts.push_back(absl::StrCat(node.name, " h=", node.attributes["h"].value));
  for (const auto& edge : graph.edges) {
    std::array ends = {graph.nodes[edge.from].name, graph.nodes[edge.to].name};
    if (edge.way == detail::Way::both) std::ranges::sort(ends);
    facts.push_back(
        absl::StrCat(ends[0], " > ", ends[1], " weight=", edge.attributes["weight"].value));
  }
  std::ranges::sort(facts);
  return facts;
}

class RandomDot {
 public:
  explicit RandomDot(int seed)
      : random_(seed), arrow_(seed % 2 == 0 ? " -> " : " -- "), is_strict_(seed % 4 == 0) {}

  std::string graph() {
    return absl::StrCat(is_strict_ ? "strict " : "", arrow_ == " -> " ? "digraph " : "GRAPH g ",
                        body(0), "\n");
  }

 private:
  std::string one_of(const std::vector<std::string>& choices) {
    return choices[random_.below(choices.size())];
  }

  std::string body(int depth) {
    std::string text = "{";
    for (int n = random_.between(depth == 0 ? 3 : 0, depth == 0 ? 8 : 3); n > 0; --n)
      text += statement(depth) + one_of({";", "\n", " /* } */ ", "; // a -> b\n", "\n# 1\n"});
    return text + "}";
  }

  std::string operand(int depth) {
    if (depth < 3 && random_.below(4) == 0) {
      const std::string head = one_of({"", "subgraph ", "subgraph s ", "subgraph t "});
      return head + body(depth + 1);
    }
    return one_of({"a", "b", "\"a\"", "c:n", "d:p:sw", "a, e", "Köln", "-1.5", "\"no\" + \"de\"",
                   "\"x\\\"y\"", "\"x\\\\\"", "\"li\\\nne\"", "<<b>z</b>>"});
  }

  std::string statement(int depth) {
    const std::string number = absl::StrCat(random_.below(9));
    const int kind = random_.below(8);
    if (kind == 0) return "edge [weight=" + number + "]";
    if (kind == 1) return "Node [h=" + number + "]";
    if (kind == 2) return one_of({"rank=same", "b [h=7; shape=box]", "graph [weight=3]"});
    std::string text = operand(depth);
    for (int n = kind - 3; n > 0; n -= 2) text += arrow_ + operand(depth);
    return kind == 3 ? text
                     : text + one_of({"", " [color=red]", " [][weight=\"" + number + "\",]"});
  }

  test::Random random_;
  std::string arrow_;
  bool is_strict_;
};

TEST(Graphviz, ReadsRandomFilesAsWeDo) {
  if (as_graphviz_reads("graph {}").empty()) GTEST_SKIP() << "gvpr is not installed";
  std::vector<std::string> texts;
  std::string all;
  for (int seed = 0; seed < 400; ++seed) all += texts.emplace_back(RandomDot(seed).graph());
  const std::vector<Facts> expected = as_graphviz_reads(all);
  ASSERT_EQ(expected.size(), texts.size());
  for (std::size_t i = 0; i < texts.size(); ++i)
    ASSERT_EQ(as_we_read(Source("f", texts[i])), expected[i]) << texts[i];
}

TEST(Graphviz, ReadsItsOwnExamplesAsWeDo) {
  const std::filesystem::path folder = "/usr/share/doc/graphviz/examples/graphs";
  if (!exists(folder) || as_graphviz_reads("graph {}").empty())
    GTEST_SKIP() << "graphviz-doc is not installed";
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (Source(entry.path(), "").extension() != ".gv") continue;
    const Source source = Source::load(entry.path()).value();
    EXPECT_THAT(as_graphviz_reads(std::string(source.text())),
                testing::ElementsAre(as_we_read(source)))
        << source.name();
  }
}

}  // namespace
}  // namespace lodestar::graph

#include <algorithm>
#include <memory>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/graphviz.hpp>

#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/graph/detail/dot_syntax.hpp>

namespace lodestar::graph::detail {
namespace {

constexpr int kDeepestNesting = 100;  // Boost's parser recurses.

struct SplitNumber {
  std::string rest;
};

/// DOT's bare numbers have no exponent or comma, so `weight=1e3` is the weight 1 and an attribute
/// e3.
boost::shared_ptr<boost::dynamic_property_map> ignore_unless_a_split_number(
    const std::string& name, const boost::any& /*key*/, const boost::any& /*value*/) {
  if (!name.empty() && name.find_first_not_of("0123456789eE-.") == std::string::npos)
    throw SplitNumber{name};
  return nullptr;
}

/// Throws Boost's exceptions, among them one for a graph of the other directedness.
template <typename Direction>
DotGraph parse_as(const std::string& text) {
  using BoostGraph = boost::adjacency_list<boost::vecS, boost::vecS, Direction, DotNode, DotEdge>;
  BoostGraph graph;
  DotGraph parsed{.directed = boost::is_directed(graph)};
  boost::dynamic_properties properties(ignore_unless_a_split_number);
  properties.property("node_id", get(&DotNode::name, graph));
  properties.property("h", get(&DotNode::h, graph));
  properties.property("pos", get(&DotNode::pos, graph));
  properties.property("weight", get(&DotEdge::weight, graph));
  properties.property("label", get(&DotEdge::label, graph));
  properties.property("dir", get(&DotEdge::dir, graph));
  properties.property("start", boost::ref_property_map<BoostGraph*, std::string>(parsed.start));
  properties.property("goal", boost::ref_property_map<BoostGraph*, std::string>(parsed.goal));
  boost::read_graphviz(text, graph, properties);
  for (const auto node : boost::make_iterator_range(vertices(graph)))
    parsed.nodes.push_back(graph[node]);
  for (const auto edge : boost::make_iterator_range(edges(graph))) {
    parsed.edges.push_back({graph[edge].weight, graph[edge].label, graph[edge].dir,
                            static_cast<NodeId>(source(edge, graph)),
                            static_cast<NodeId>(target(edge, graph))});
  }
  return parsed;
}

DotGraph parse(const std::string& text) {
  try {
    return parse_as<boost::bidirectionalS>(text);
  } catch (const boost::undirected_graph_error&) {
    return parse_as<boost::undirectedS>(text);
  }
}

absl::Status syntax_error(const Source& source, absl::string_view what) {
  // Boost names either the token that it did not want or all the text that it could not split.
  const std::pair<absl::string_view, absl::string_view> parts =
      absl::StrSplit(what, absl::MaxSplits(" '", 1));
  const absl::string_view culprit = parts.second.substr(0, parts.second.find_first_of("'\r\n"));
  const char* hint = std::ranges::all_of(culprit.substr(0, 1), absl::ascii_isascii)
                         ? ""
                         : "; put a name with accents in double quotes";
  return error_at(source, culprit,
                  absl::StrCat("this is not valid DOT: ",
                               what.substr(0, std::min<std::size_t>(what.find('\n'), 160)), hint));
}

/// The length of the string or comment that `text` starts with, or 0.
std::size_t length_of_inert_text(absl::string_view text) {
  const auto up_to = [&](absl::string_view end, std::size_t from) {
    return std::min(std::min(text.find(end, from), text.size()) + end.size(), text.size());
  };
  if (text[0] == '#' || absl::StartsWith(text, "//"))
    return std::min(text.find_first_of("\r\n"), text.size());
  if (absl::StartsWith(text, "/*")) return up_to("*/", 2);
  if (text[0] == '<') {
    int open = 0;
    const auto closes = [&](char c) { return (open += int{c == '<'} - int{c == '>'}) == 0; };
    return std::min<std::size_t>(std::ranges::find_if(text, closes) - text.begin() + 1,
                                 text.size());
  }
  if (text[0] != '"') return 0;
  std::size_t end = 1;
  while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2 : 1;
  return std::min(end + 1, text.size());
}

/// A file as Boost's parser needs it.
struct PreparedDot {
  explicit PreparedDot(absl::string_view rest) {
    int depth = 0;
    bool has_begun = false;
    while (!rest.empty()) {
      const std::size_t inert = length_of_inert_text(rest);
      const absl::string_view piece = rest.substr(0, std::max<std::size_t>(inert, 1));
      lodestar::detail::checkpoint(piece.size());
      // Under this keyword, Boost would drop a repeated edge's attributes without a word.
      if (!has_begun && absl::StartsWithIgnoreCase(rest, "strict")) {
        strict = has_begun = true;
        rest.remove_prefix(6);
        continue;
      }
      has_begun |= inert == 0 && !absl::ascii_isspace(rest[0]);
      if (piece == "{") open_brace(++depth);
      if (piece == "}") depth = std::max(0, depth - 1);
      absl::StrAppend(&text, piece);
      rest.remove_prefix(piece.size());
    }
  }

  /// Boost takes `a -> {b c}` only with the keyword that DOT lets one leave out.
  void open_brace(int depth) {
    deepest = std::max(deepest, depth);
    const absl::string_view before = absl::StripTrailingAsciiWhitespace(text);
    if (absl::EndsWith(before, "->") || absl::EndsWith(before, "--")) text += " subgraph ";
  }

  std::string text;
  int deepest = 0;
  bool strict = false;
};

}  // namespace

absl::Status error_at(const Source& source, absl::string_view text, absl::string_view message) {
  const std::vector<Line> lines = source.lines();
  const auto found = std::ranges::find_if(
      lines, [&](const Line& line) { return absl::StrContains(line.text, text); });
  return source.error(found == lines.end() ? 1 : found->number, message);
}

absl::StatusOr<DotGraph> parse_dot(const Source& source) {
  PreparedDot prepared(source.text());
  if (prepared.deepest > kDeepestNesting) {
    return source.error(1, absl::StrCat("braces are nested past the limit of ", kDeepestNesting));
  }
  try {
    const auto graph = std::make_shared<DotGraph>();
    // A short file can ask for much, as in `{a b c} -> {d e f}`.
    const std::size_t work = prepared.text.size() * (prepared.deepest > 1 ? 1000 : 10);
    lodestar::detail::run_watched(
        work, [graph, text = std::move(prepared.text)] { *graph = parse(text); });
    graph->strict = prepared.strict;
    return std::move(*graph);
  } catch (const SplitNumber& number) {
    const bool is_bare = number.rest == "e" || number.rest == "E";
    return error_at(source, is_bare ? number.rest + "-" : number.rest,
                    "DOT has no bare numbers with an exponent or a comma; write 1500 or \"1.5e3\"");
  } catch (const boost::graph_exception& error) {
    return syntax_error(source, error.what());
  } catch (const std::runtime_error& error) {  // Its tokeniser's regular expressions gave up.
    return syntax_error(source, error.what());
  }
}

}  // namespace lodestar::graph::detail

#include <algorithm>
#include <cmath>

#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>
#include <boost/container/small_vector.hpp>

#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/graph/detail/builder.hpp>
#include <lodestar/puzzles/graph/dimacs.hpp>

namespace lodestar::graph {
namespace {

/// A line's words. The first is a letter that says what kind of line it is.
struct Statement {
  explicit Statement(const Line& line) {
    lodestar::detail::checkpoint(line.text.size());
    for (const absl::string_view word :
         absl::StrSplit(line.text, absl::ByAnyChar(" \t"), absl::SkipEmpty())) {
      lodestar::detail::make_room(words);
      words.push_back(word);
    }
  }

  bool is(absl::string_view letter) const {
    return !words.empty() && absl::EqualsIgnoreCase(words[0], letter);
  }
  bool is_comment() const { return words.empty() || is("c"); }
  bool is_problem() const {
    return is("p") && words.size() == 4 && absl::EqualsIgnoreCase(words[1], "sp");
  }

  boost::container::small_vector<absl::string_view, 4> words;
};

absl::StatusOr<NodeId> node_of(absl::string_view word, const Names& names) {
  if (const std::optional<NodeId> node = names.find(word)) return *node;
  return absl::InvalidArgumentError(
      absl::StrCat("there is no node ", in_quotes(word), ": they run from 1 to ", names.size()));
}

absl::Status add_arc(const Statement& arc, detail::GraphBuilder& graph) {
  if (!arc.is("a") || arc.words.size() != 4)
    return absl::InvalidArgumentError("expected 'a FROM TO COST'");
  const absl::StatusOr<NodeId> from = node_of(arc.words[1], graph.names);
  const absl::StatusOr<NodeId> to = node_of(arc.words[2], graph.names);
  if (!from.ok()) return from.status();
  if (!to.ok()) return to.status();
  return graph.add_edge(*from, *to, arc.words[3], detail::Way::one);
}

}  // namespace

bool looks_like_dimacs(const Source& source) {
  return source.extension() == ".gr" || std::ranges::any_of(source.head(), [](const Line& line) {
           return line.text.size() < 80 && Statement(line).is_problem();
         });
}

absl::StatusOr<GraphFile> read_dimacs(const Source& source) {
  const std::vector<Line> lines = source.lines();
  const auto header = std::ranges::find_if(lines, [](const Line& line) {
    const Statement statement(line);
    return statement.is("p") || statement.is("a");
  });
  const int header_line = header == lines.end() ? 1 : header->number;
  const Statement problem(header == lines.end() ? Line{} : *header);
  std::size_t nodes = 0;
  std::size_t arcs = 0;
  if (!problem.is_problem() || !absl::SimpleAtoi(problem.words[2], &nodes) ||
      !absl::SimpleAtoi(problem.words[3], &arcs)) {
    return source.error(header_line, "expected 'p sp NODES ARCS' before the arcs");
  }
  if (nodes > kMaxNodes)
    return source.error(header_line,
                        absl::StrCat("the graph is past the limit of ", kMaxNodes, " nodes"));

  const detail::ReadOptions options;
  detail::GraphBuilder graph(source, options);
  graph.names = Names::numbered(nodes);
  graph.is_directed = true;
  graph.reserve(std::min(arcs, lines.size()));
  for (const Line& line : std::span(header + 1, lines.end())) {
    const Statement statement(line);
    if (statement.is_comment()) continue;
    if (const absl::Status status = add_arc(statement, graph); !status.ok())
      return source.error(line.number, status.message());
  }
  if (graph.edge_count() != arcs) {
    return source.error(header_line, absl::StrCat("this line promises ", counted(arcs, "arc"),
                                                  ", but the file has ", graph.edge_count()));
  }
  return graph.finish(header_line);
}

absl::StatusOr<std::vector<Position>> read_coordinates(const Source& source,
                                                       std::size_t node_count) {
  const Names names = Names::numbered(node_count);
  lodestar::detail::announce(node_count * sizeof(Position));
  std::vector<Position> positions(node_count, {NAN, NAN});
  for (const Line& line : source.lines()) {
    const Statement statement(line);
    if (statement.is_comment() || statement.is("p")) continue;
    Position p;
    if (!statement.is("v") || statement.words.size() != 4 ||
        !absl::SimpleAtod(statement.words[2], &p.x) ||
        !absl::SimpleAtod(statement.words[3], &p.y) || !std::isfinite(p.x + p.y)) {
      return source.error(line.number, "expected 'v NODE X Y'");
    }
    const absl::StatusOr<NodeId> node = node_of(statement.words[1], names);
    if (!node.ok()) return source.error(line.number, node.status().message());
    positions[*node] = p;
  }
  const auto missing = std::ranges::find_if(positions, [](Position p) { return std::isnan(p.x); });
  if (missing == positions.end()) return positions;
  return source.error(
      1, absl::StrCat("node ", missing - positions.begin() + 1, " has no coordinates"));
}

}  // namespace lodestar::graph

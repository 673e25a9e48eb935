#include <lodestar/puzzles/graph/detail/formats.hpp>
#include <lodestar/puzzles/graph/detail/table.hpp>
#include <lodestar/puzzles/graph/edge_list.hpp>

namespace lodestar::graph {

bool looks_like_edge_list(const Source& source, bool expected) {
  return detail::looks_like_edge_table(source, source.head(), expected);
}

absl::StatusOr<GraphFile> read_edge_list(const Source& source, bool directed,
                                         std::optional<DecimalMark> mark) {
  const detail::ReadOptions options{.directed = directed, .mark = mark};
  detail::GraphBuilder graph(source, options);
  std::vector<Line> lines = source.lines();
  lodestar::detail::join_quoted_lines(lines);
  if (absl::Status status = detail::read_edge_table(lines, graph); !status.ok()) return status;
  return graph.finish(1);
}

}  // namespace lodestar::graph

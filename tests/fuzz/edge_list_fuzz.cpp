#include <lodestar/puzzles/graph/edge_list.hpp>
#include <lodestar/puzzles/graph/estimate_table.hpp>

#include "tests/fuzz/fuzz.hpp"

void lodestar::test::fuzz(const Source& source) {
  const bool is_odd = source.text().size() % 2 == 1;
  graph::looks_like_edge_list(source, is_odd);
  const auto mark =
      source.text().size() % 5 == 0 ? std::optional(graph::DecimalMark::comma) : std::nullopt;
  const absl::StatusOr<graph::GraphFile> file = graph::read_edge_list(source, is_odd, mark);
  for (NodeId node = 0; file.ok() && node < file->graph.size(); ++node) {
    require(!file->graph.names()[node].empty(), "a node has a name");
    for (const graph::Graph::Arc& arc : file->graph.arcs(node))
      require(arc.node < file->graph.size() && arc.cost >= 0, "an arc has an end and a cost");
  }
  const auto by_initial = [](absl::string_view name) -> absl::StatusOr<NodeId> {
    if (name.empty() || name[0] < 'A' || name[0] > 'Z') return absl::NotFoundError("no such node");
    return name[0] - 'A';
  };
  const auto estimates = graph::read_estimates(source, 26, by_initial, mark);
  require(!estimates.ok() || estimates->size() == 26, "a table has a place for each node");
}

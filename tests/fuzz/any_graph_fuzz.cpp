// The size of the input picks the options, so that each form is also tried on what it would not
// claim.

#include <lodestar/puzzles/graph/detail/reader.hpp>

#include "tests/fuzz/fuzz.hpp"

void lodestar::test::fuzz(const Source& source) {
  const std::size_t size = source.text().size();
  graph::detail::ReadOptions options{.directed = size % 2 == 1};
  if (size % 7 < 3) options.form = static_cast<graph::detail::Form>(size % 7);
  if (size % 11 == 0) options.cost = "time";
  graph::detail::looks_like_graph(source, options.directed);
  const absl::StatusOr<graph::GraphFile> file = graph::detail::read_graph(source, options);
  if (!file.ok()) return;
  const std::size_t nodes = file->graph.size();
  require(file->given.empty() || file->given.size() == nodes,
          "each node has a place for an estimate");
  require(file->positions.empty() || file->positions.size() == nodes,
          "all nodes have positions, or none");
  for (NodeId node = 0; node < nodes; ++node) {
    for (const graph::Graph::Arc& arc : file->graph.arcs(node))
      require(arc.node < nodes && arc.cost >= 0, "an arc has an end and a cost");
  }
}

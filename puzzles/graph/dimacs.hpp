// The shortest-path formats of the 9th DIMACS challenge. Arcs are directed, and nodes count from 1.

#pragma once

#include <cstddef>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/graph/graph_file.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::graph {

bool looks_like_dimacs(const Source& source);

/// A .gr file: "p sp NODES ARCS", and then "a FROM TO COST" for each arc.
absl::StatusOr<GraphFile> read_dimacs(const Source& source);

/// A .co file: "v NODE X Y" for each node.
absl::StatusOr<std::vector<Position>> read_coordinates(const Source& source,
                                                       std::size_t node_count);

}  // namespace lodestar::graph

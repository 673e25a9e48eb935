// Seeded graphs.

#pragma once

#include <vector>

#include <lodestar/puzzles/graph/graph_file.hpp>
#include <lodestar/puzzles/random.hpp>

namespace lodestar::graph {

/// A connected, undirected road map of at least two nodes, from one corner to the far side. Roads
/// cost at least the straight line between their ends, and at `roughness` 1 up to five times that.
/// The given estimates are admissible, and as a rule not consistent.
GraphFile random_graph(Random& random, int nodes, Fraction roughness);

/// An undirected graph with a start and a goal, less a node or an edge. No distance falls, so
/// admissible estimates stay so.
std::vector<GraphFile> smaller_than(const GraphFile& file);

}  // namespace lodestar::graph

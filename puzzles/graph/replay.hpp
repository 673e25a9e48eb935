#pragma once

#include <span>
#include <string>

#include <lodestar/puzzles/graph/graph.hpp>
#include <lodestar/puzzles/replay.hpp>

namespace lodestar::graph {

/// Follows the names of the nodes entered. The cost is in ticks: see `Graph::cost_scale`.
Replay replay(const Graph& graph, NodeId start, NodeId goal, std::span<const std::string> entered);

namespace detail {

/// As above, to any of `goals`.
Replay replay(const Graph& graph, NodeId start, std::span<const NodeId> goals,
              std::span<const std::string> entered);

}  // namespace detail
}  // namespace lodestar::graph

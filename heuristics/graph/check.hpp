#pragma once

#include <functional>
#include <optional>
#include <span>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/graph/graph.hpp>
#include <lodestar/solver/heuristic.hpp>
#include <lodestar/solver/limits.hpp>

namespace lodestar::graph {

struct Overestimate {
  NodeId node;
  std::optional<Ticks> estimate;  ///< As the heuristic gave it; empty for a false dead end.
  Ticks distance;
};

struct Verdict {
  Declaration declaration;
  /// The overestimate nearest to the goal, if there is any.
  std::optional<Overestimate> witness;
};

/// Finds out what is true of a heuristic, over `denominator`, on the whole graph. One pass over the
/// arcs proves a consistent one; any other is compared with the true distances.
absl::StatusOr<Verdict> check_estimates(const Graph& graph, NodeId goal,
                                        const std::function<std::optional<Ticks>(NodeId)>& estimate,
                                        Ticks denominator, const Limits& limits = {});

namespace detail {

/// As above, for the way to the nearest of `goals`.
absl::StatusOr<Verdict> check_estimates(const Graph& graph, std::span<const NodeId> goals,
                                        const std::function<std::optional<Ticks>(NodeId)>& estimate,
                                        Ticks denominator, const Limits& limits = {});

}  // namespace detail
}  // namespace lodestar::graph

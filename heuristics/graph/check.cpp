#include <algorithm>
#include <vector>

#include <lodestar/heuristics/graph/check.hpp>
#include <lodestar/solver/distances.hpp>

namespace lodestar::graph {

absl::StatusOr<Verdict> check_estimates(const Graph& graph, NodeId goal,
                                        const std::function<std::optional<Ticks>(NodeId)>& estimate,
                                        Ticks denominator, const Limits& limits) {
  return detail::check_estimates(graph, std::span(&goal, 1), estimate, denominator, limits);
}

absl::StatusOr<Verdict> detail::check_estimates(
    const Graph& graph, std::span<const NodeId> goals,
    const std::function<std::optional<Ticks>(NodeId)>& estimate, Ticks denominator,
    const Limits& limits) {
  std::vector<std::optional<Ticks>> values(graph.size());
  for (NodeId node = 0; node < graph.size(); ++node) values[node] = estimate(node);
  const auto exceeds = [&](NodeId node, Ticks cost, Ticks rest) {
    return !values[node] || *values[node] > absl::int128{cost} * denominator + rest;
  };

  Watchdog watchdog(limits);
  bool consistent = std::ranges::all_of(goals, [&](NodeId goal) { return values[goal] == 0; });
  for (NodeId node = 0; node < graph.size() && consistent; ++node) {
    if (watchdog.should_stop()) return watchdog.status();
    graph.arcs_from(node, [&](NodeId next, Ticks cost) {
      if (values[next] && exceeds(node, cost, *values[next])) consistent = false;
    });
  }
  if (consistent) return Verdict{kConsistent};

  Verdict verdict{kAdmissible};
  const absl::Status status = for_each_distance(
      graph.size(), goals, [&](NodeId node, auto&& emit) { graph.arcs_to(node, emit); }, limits,
      [&](NodeId node, Ticks distance) {
        if (!verdict.witness && exceeds(node, distance, 0)) {
          verdict = {kUndeclared, Overestimate{node, values[node], distance}};
        }
      });
  if (!status.ok()) return status;
  return verdict;
}

}  // namespace lodestar::graph

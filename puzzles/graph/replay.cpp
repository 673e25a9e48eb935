#include <algorithm>

#include <lodestar/puzzles/graph/replay.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::graph {

Replay replay(const Graph& graph, NodeId start, NodeId goal, std::span<const std::string> entered) {
  return detail::replay(graph, start, std::span(&goal, 1), entered);
}

Replay detail::replay(const Graph& graph, NodeId start, std::span<const NodeId> goals,
                      std::span<const std::string> entered) {
  NodeId at = start;
  Ticks cost = 0;
  for (std::size_t i = 0; i < entered.size(); ++i) {
    const std::optional<NodeId> next = graph.names().find(entered[i]);
    if (!next) return Replay::illegal(cost, i, "there is no such node");
    const std::span<const Graph::Arc> arcs = graph.arcs(at);
    const auto arc = std::ranges::find(arcs, *next, &Graph::Arc::node);
    if (arc == arcs.end()) {
      return Replay::illegal(cost, i, "no edge leads there from " + in_quotes(graph.names()[at]));
    }
    Ticks total = 0;
    if (__builtin_add_overflow(cost, arc->cost, &total)) {
      return Replay::illegal(cost, i, "the cost grows too large to represent");
    }
    cost = total;
    at = *next;
  }
  return Replay::finished(cost, std::ranges::count(goals, at) > 0);
}

}  // namespace lodestar::graph

#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <vector>

#include <lodestar/puzzles/graph/graph.hpp>
#include <lodestar/solver/detail/failure.hpp>
#include <lodestar/solver/detail/instructions.hpp>

namespace lodestar::graph {

/// The puzzle of getting from one node to another. The graph must outlive it. If the graph lacks
/// one of the nodes, every search returns an error.
class Route {
 public:
  using State = NodeId;
  using Move = NoMove;
  using Cost = Ticks;

  Route(const Graph& graph, NodeId start, NodeId goal)
      : graph_(&graph), start_(start), goal_(goal) {}
  /// To any of `goals`, which must outlive it. No goals, or unsorted ones, are an error too.
  Route(const Graph& graph, NodeId start, std::span<const NodeId> goals)
      : graph_(&graph),
        start_(start),
        goal_(goals.empty() ? kNoNode : goals[0]),
        more_goals_(goals.subspan(goals.empty() ? 0 : 1)) {}

  std::array<NodeId, 1> starts() const {
    // Otherwise `is_goal` could miss the nearest goal.
    if (!std::ranges::is_sorted(more_goals_))
      lodestar::detail::fail(absl::StatusCode::kInvalidArgument, "the goals are not sorted");
    if (std::max({start_, goal_, more_goals_.empty() ? 0 : more_goals_.back()}) >= graph_->size()) {
      lodestar::detail::fail(absl::StatusCode::kInvalidArgument,
                             "the start or a goal is no node of the graph");
    }
    return {start_};
  }
  bool is_goal(NodeId node) const {
    return node == goal_ || std::ranges::binary_search(more_goals_, node);
  }
  void successors(NodeId node, auto&& emit) const {
    graph_->arcs_from(node, [&](NodeId next, Ticks cost) { emit(next, Move{}, cost); });
  }

  std::vector<NodeId> goals() const {
    std::vector<NodeId> all = {goal_};
    all.insert(all.end(), more_goals_.begin(), more_goals_.end());
    return all;
  }
  void predecessors(NodeId node, auto&& emit) const { graph_->arcs_to(node, emit); }

  void prefetch(NodeId node) const {
    lodestar::detail::prefetch_address(graph_->arcs(node).data());
    lodestar::detail::prefetch_address(graph_->arcs(node).data() + graph_->arcs(node).size());
  }
  std::size_t state_count() const { return graph_->size(); }
  Ticks typical_arc_cost() const { return graph_->typical_arc_cost(); }
  bool has_unit_costs() const { return graph_->has_unit_costs(); }
  std::string name(NodeId node) const { return graph_->names()[node]; }

  /// The nodes entered.
  std::vector<std::string> spell(std::span<const NodeId> nodes,
                                 std::span<const Move> /*moves*/) const {
    std::vector<std::string> labels;
    for (const NodeId node : nodes.subspan(1)) labels.push_back(name(node));
    return labels;
  }

 private:
  const Graph* graph_;
  NodeId start_;
  NodeId goal_;
  std::span<const NodeId> more_goals_;
};

}  // namespace lodestar::graph

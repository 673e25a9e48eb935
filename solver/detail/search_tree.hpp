// What the searches that keep paths, and no closed list, have in common.

#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <lodestar/solver/detail/entry.hpp>
#include <lodestar/solver/detail/search_base.hpp>
#include <lodestar/solver/move_pruning.hpp>

namespace lodestar::detail {

template <typename P, typename H, typename O>
struct SearchTree : SearchBase<P, H, O> {
  using Base = SearchBase<P, H, O>;
  using State = typename P::State;
  using Move = typename P::Move;
  using Base::Base, Base::puzzle_, Base::options_, Base::estimate_, Base::ranking_;
  using Base::cut_off_path, Base::is_observed, Base::is_over_ceiling;

  struct Node {
    State state;
    Move move{};
    MoveAutomaton::Node pruning;
    Ticks g = 0;
    Ticks h = 0;
    typename Estimator<P, H>::Memo memo{};
  };

  void evaluate_starts() {
    for (const auto& start : puzzle_.starts()) {
      Node& node = starts.emplace_back(Node{start});
      if constexpr (PrunablePuzzle<P>) {
        if (options_.move_pruning)
          node.pruning = options_.move_pruning->start(puzzle_.context(start));
      }
      node.h = this->note_start(estimate_.evaluate(start, node.memo));
    }
  }

  /// Calls `visit(child, move, g, pruning)` for each child that move pruning leaves.
  [[gnu::always_inline]] void for_each_child(const Node& parent, bool is_start,
                                             auto&& visit) const {
    const bool hides_arrival = is_start || !prunes_by_arrival_;
    for_each_arc(puzzle_, parent.state, hides_arrival ? std::nullopt : std::optional(parent.move),
                 [&](const State& child, const Move& move, Ticks cost, std::int64_t /*key*/) {
                   MoveAutomaton::Node pruning;
                   if constexpr (PrunablePuzzle<P>) {
                     if (const MoveAutomaton* automaton = options_.move_pruning) {
                       const auto number = static_cast<int>(move);
                       if ((parent.pruning.moves >> number & 1) == 0) return;
                       pruning = automaton->after(parent.pruning, number);
                     }
                   }
                   visit(child, move, ranking_.extend(parent.g, cost), pruning);
                 });
  }

  /// Calls `visit(node)` for each.
  void for_each_estimated_child(const Node& parent, bool is_start, auto&& visit) const {
    for_each_child(parent, is_start,
                   [&](const State& child, const Move& move, Ticks g, MoveAutomaton::Node pruning) {
                     Node node{child, move, pruning, g};
                     node.h = estimate_.advance(parent.memo, move, child, node.memo);
                     visit(std::move(node));
                   });
  }

  /// No cheapest path repeats a state. Dropping those that do keeps a search finite despite free
  /// cycles, and lets a puzzle with no solution run out of paths.
  bool checks_cycles() const { return !cycles_are_harmless(puzzle_); }

  /// Empty if the node is worth keeping.
  std::optional<EventKind> reason_to_drop(const Node& node, bool is_repeat) const {
    if (node.h == kPruned) return EventKind::dead_end;
    if (is_repeat) return EventKind::duplicate;
    if (is_over_ceiling(node.g, node.h)) return EventKind::cut_off;
    return std::nullopt;
  }

  Priority f_of(const Node& node) const { return ranking_.f(node.g, node.h); }

  void notify_node(EventKind kind, const Node& node, NodeId id, NodeId parent, Priority f,
                   Priority bound = kInfiniteF) {
    const bool is_bare = kind == EventKind::dead_end || kind == EventKind::duplicate;
    this->notify({.kind = kind,
                  .state = node.state,
                  .id = id,
                  .parent = parent,
                  .g = node.g,
                  .h = is_bare ? 0 : node.h,
                  .f = is_bare ? 0 : f,
                  .bound = bound});
  }

  /// Makes the path, from a start to a goal, the answer.
  void accept_nodes(std::span<const Node* const> path) {
    std::vector<State> states;
    std::vector<Move> moves;
    for (const Node* node : path) {
      if (!states.empty()) moves.push_back(node->move);
      states.push_back(node->state);
    }
    this->accept(std::move(states), std::move(moves), path.back()->g);
  }

  std::vector<Node> starts;

 private:
  // With unit costs, the cheapest paths are also those of fewest moves.
  const bool prunes_by_arrival_ = ranking_.seeks_cheapest_paths() || has_unit_costs(puzzle_);
};

/// Runs a search that is in order of g + weight × h, closes nothing, and tests for the goal at
/// expansion.
template <template <typename, typename, typename> class Search, typename Problem, typename H,
          typename O>
auto search_tree(const Problem& problem, H& heuristic, Options options, O& observer) {
  options.order = Order::astar;
  options.reopen = true;
  options.goal_test = GoalTest::expand;
  return enter<H, O>(problem, [&]<typename P>(const P& puzzle) {
    return Search<P, H, O>(puzzle, heuristic, options, observer).run();
  });
}

}  // namespace lodestar::detail

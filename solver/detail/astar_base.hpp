#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <lodestar/solver/detail/cheapest_arc.hpp>
#include <lodestar/solver/detail/search_base.hpp>
#include <lodestar/solver/workspace.hpp>

namespace lodestar::detail {

/// The chores of A*, kept out of the way of its loop.
template <typename P, typename H, typename O, typename W>
class AStarBase : public SearchBase<P, H, O> {
  using Base = SearchBase<P, H, O>;
  using State = typename P::State;
  using Move = typename P::Move;

 public:
  AStarBase(const P& puzzle, H& heuristic, const Options& options, O& observer, W& workspace)
      : Base(puzzle, heuristic, options, observer), store_(workspace.store), open_(workspace.open) {
    if (this->ranking_.tie_break() == TieBreak::name && !NamedPuzzle<P>) {
      fail(absl::StatusCode::kInvalidArgument, "to break ties by name, states need a name()");
    }
  }

 protected:
  /// Compiles `loop` with all that it calls as one function. That takes the compiler long, and buys
  /// a type-erased search little.
  static void inlined(auto&& loop) {
    if constexpr (std::same_as<std::remove_const_t<O>, AnyObserver<State>>) {
      loop();
    } else {
      flattened(loop);
    }
  }
  [[gnu::flatten]] static void flattened(auto& loop) { loop(); }

  void clear() {
    open_.reset(this->puzzle_, this->ranking_.tie_break(), this->ranking_.g_weight());
    store_.reset(this->puzzle_, this->watchdog_);
  }

  void push(const State& state, const OpenEntry& entry) {
    if constexpr (PrefetchingPuzzle<P>) this->puzzle_.prefetch(state);
    open_.push(entry, [&]() -> std::string {
      if constexpr (NamedPuzzle<P>) return this->puzzle_.name(state);
      return {};
    });
  }

  /// What a puzzle prunes after a move keeps cheapest paths, but not the deepest or shallowest.
  std::optional<Move> arrival(const Node<P>& node) const {
    if (node.parent == kNoNode || this->ranking_.counts_arcs()) return std::nullopt;
    return node.move;
  }

  /// Two moves deep, because a child is often the very next node to be expanded.
  void prefetch_successors(const State& state, const std::optional<Move>& arrival) {
    if constexpr (CheapPuzzle<P> && requires { store_.prefetch(state); }) {
      const auto prefetch = [&](const State& later, const auto&...) { store_.prefetch(later); };
      for_each_arc(this->puzzle_, state, arrival,
                   [&](const State& child, const Move& move, const auto&...) {
                     prefetch(child);
                     for_each_arc(this->puzzle_, child, move, prefetch);
                   });
    }
  }

  /// Nodes do not keep their h, so it is asked for again when someone is watching.
  void announce(EventKind kind, const State& state, NodeId id) {
    if (!this->is_observed()) return;
    const Ticks g = store_.node(id).g;
    const Ticks h = this->estimate_(state);
    this->notify({kind, state, id, store_.node(id).parent, g, h, this->ranking_.f(g, h)});
  }

  /// Follows the parents back from a goal and makes that path the answer.
  void accept_path_to(NodeId goal) {
    announce(EventKind::goal, store_.state(goal), goal);
    std::vector<State> states;
    std::vector<Move> moves;
    for (NodeId id = goal; id != kNoNode; id = store_.node(id).parent) {
      states.push_back(store_.state(id));
      if (store_.node(id).parent != kNoNode) moves.push_back(store_.node(id).move);
    }
    std::reverse(states.begin(), states.end());
    std::reverse(moves.begin(), moves.end());
    // A node reopened since it was expanded makes the path cheaper than the goal's g says.
    const bool g_is_cost = this->statistics_.reopened == 0 && !this->ranking_.counts_arcs();
    const Ticks cost = g_is_cost ? store_.node(goal).g : price(states, moves);
    this->accept(std::move(states), std::move(moves), cost);
  }

  decltype(W::store)& store_;
  decltype(W::open)& open_;

 private:
  /// Sets each move to the cheapest between its two states, and returns their total cost.
  Ticks price(const std::vector<State>& states, std::vector<Move>& moves) const {
    const Ranking by_cost(Options{}, 1);
    Ticks total = 0;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const auto [move, cost] = cheapest_arc(this->puzzle_, states[i], states[i + 1]);
      moves[i] = move;
      total = by_cost.extend(total, cost);
    }
    return total;
  }
};

}  // namespace lodestar::detail

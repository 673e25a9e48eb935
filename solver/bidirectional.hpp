// Bidirectional search by BAE*: forward from the starts and backward from the goals.
//
// h estimates the cost from a state to a goal, and h_back the cost from a start to it. The forward
// side expands the least g + (h - h_back) / 2, and the backward side the least g + (h_back - h)
// / 2. With no estimates, that is Dijkstra's algorithm from both ends.

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include <lodestar/solver/detail/entry.hpp>
#include <lodestar/solver/detail/open_heap.hpp>
#include <lodestar/solver/detail/search_base.hpp>
#include <lodestar/solver/stores.hpp>

namespace lodestar {
namespace detail {

template <typename P, typename H, typename Back, typename O>
class Bidirectional : SearchBase<P, H, O> {
  using Base = SearchBase<P, H, O>;
  using State = typename P::State;
  using Base::puzzle_, Base::options_, Base::ranking_, Base::statistics_;

 public:
  Bidirectional(const P& puzzle, H& heuristic, Back& back, const Options& options, O& observer)
      : Base(puzzle, heuristic, options, observer),
        estimate_back_(back),
        steps_(whole_coefficients({2, this->estimate_.unit(), estimate_back_.unit()})) {
    const Declaration declared = declaration_of(back);
    if (!declared.admissible() || !declared.consistent) this->declaration_.consistent = false;
    if (options.depth_limit || options.cost_ceiling)
      fail(absl::StatusCode::kInvalidArgument, "bidirectional search takes no limit on paths");
    this->check_names();
  }

  ResultOf<P> run() {
    return this->result_of([this] { search(); },
                           [this] { return Priority{lower_bound_} * ranking_.g_weight(); });
  }

 private:
  static constexpr Ticks kUnreached = std::numeric_limits<Ticks>::max();
  enum Side : std::uint8_t { forward, backward };

  struct Reach {
    Ticks g = kUnreached;
    NodeId parent = kNoNode;
    bool closed = false;
  };

  struct Entry {
    Ticks h;
    Ticks h_back;
    std::array<Reach, 2> by_side{};
  };

  void search() {
    states_.reset(puzzle_, this->watchdog_);
    for (OpenHeap& open : open_) open.reset(ranking_.tie_break());
    for (const State& start : puzzle_.starts()) relax(forward, start, kNoNode, 0);
    for (const State& goal : puzzle_.goals()) relax(backward, goal, kNoNode, 0);

    // 1. Once a side has run out of nodes, it has seen every path.
    while (has_open(forward) && has_open(backward)) {
      // 2. The first meeting need not be the cheapest. But a path that is not yet found passes an
      //    open node of each side, and costs at least the sum of their f.
      const Priority sum = open_[forward].top().f + open_[backward].top().f;
      const Priority least = (sum + steps_[0] - 1) / steps_[0];
      lower_bound_ = static_cast<Ticks>(
          std::min<Priority>(std::max<Priority>(least, lower_bound_), best_cost_));
      if (meeting_ != kNoNode && options_.goal_test == GoalTest::generate) break;
      if (meeting_ != kNoNode && lower_bound_ == best_cost_) break;
      if (this->limit_reached()) return;

      // 3. Expand the side with fewer open nodes.
      expand(open_count_[backward] < open_count_[forward] ? backward : forward);
    }
    lower_bound_ = best_cost_;
    if (meeting_ != kNoNode) accept_meeting();
  }

  void expand(Side side) {
    const NodeId id = open_[side].pop().id;
    const State state = states_.state(id);
    notify(EventKind::expanded, side, id, state);
    ++statistics_.expanded;
    --open_count_[side];
    entries_[id].by_side[side].closed = true;
    const Ticks g = entries_[id].by_side[side].g;
    const auto visit = [&](const State& next, Ticks cost) {
      ++statistics_.generated;
      relax(side, next, id, ranking_.extend(g, cost));
    };
    if (side == backward) return for_each_predecessor(puzzle_, state, visit);
    for_each_arc(puzzle_, state, std::nullopt,
                 [&](const State& child, const auto&, Ticks cost, auto) { visit(child, cost); });
  }

  void relax(Side side, const State& state, NodeId parent, Ticks g) {
    const auto [id, is_new] = states_.intern(state);
    if (is_new) entries_.push_back({this->estimate_(state), estimate_back_(state)});
    statistics_.stored = entries_.size();
    Entry& entry = entries_[id];
    Reach& reach = entry.by_side[side];
    if (side == forward && parent == kNoNode) this->note_start(entry.h);
    const bool is_dead_end = entry.h == kPruned || entry.h_back == kPruned;
    if (is_dead_end || reach.closed || g >= reach.g) {
      Event<State> event{is_dead_end ? EventKind::dead_end : EventKind::duplicate, state, id,
                         parent, g};
      event.is_backward = side == backward;
      return Base::notify(event);
    }
    const bool is_first = reach.g == kUnreached;
    open_count_[side] += static_cast<std::size_t>(is_first);
    reach = {g, parent};
    push(side, {f_of(side, entry), g, 0, id}, state);
    notify(is_first ? EventKind::opened : EventKind::improved, side, id, state);

    // 4. A state that both sides have reached joins two halves of a path.
    const Ticks rest = entry.by_side[1 - side].g;
    if (rest != kUnreached && ranking_.extend(g, rest) < best_cost_) {
      best_cost_ = g + rest;
      meeting_ = id;
      notify(EventKind::met, side, id, state);
    }
  }

  Priority f_of(Side side, const Entry& entry) const {
    const Priority lead = Priority{entry.h} * steps_[1] - Priority{entry.h_back} * steps_[2];
    return Priority{entry.by_side[side].g} * steps_[0] + (side == forward ? lead : -lead);
  }

  void push(Side side, const OpenEntry& entry, const State& state) {
    if constexpr (NamedPuzzle<P>) {
      if (ranking_.tie_break() == TieBreak::name)
        return open_[side].push(entry, puzzle_.name(state));
    }
    open_[side].push(entry);
  }

  /// Drops the entries at the top that a cheaper path has put out of date.
  bool has_open(Side side) {
    OpenHeap& open = open_[side];
    while (!open.empty() && open.top().g != entries_[open.top().id].by_side[side].g) open.pop();
    return !open.empty();
  }

  void accept_meeting() {
    notify(EventKind::goal, forward, meeting_, states_.state(meeting_));
    std::vector<State> states;
    for (NodeId id = meeting_; id != kNoNode; id = entries_[id].by_side[forward].parent)
      states.push_back(states_.state(id));
    std::ranges::reverse(states);
    for (NodeId id = meeting_; (id = entries_[id].by_side[backward].parent) != kNoNode;)
      states.push_back(states_.state(id));
    std::vector<typename P::Move> moves(states.size() - 1);
    const Ticks cost = this->price(states, moves);
    if (cost > best_cost_ || !puzzle_.is_goal(states.back()))
      fail(absl::StatusCode::kInvalidArgument, "the predecessors or goals disagree with the rules");
    this->accept(std::move(states), std::move(moves), cost);
  }

  void notify(EventKind kind, Side side, NodeId id, const State& state) {
    if (!this->is_observed()) return;
    const Entry& entry = entries_[id];
    Base::notify({.kind = kind,
                  .state = state,
                  .id = id,
                  .parent = entry.by_side[side].parent,
                  .g = entry.by_side[side].g,
                  .h = entry.h,
                  .f = f_of(side, entry),
                  .bound = meeting_ == kNoNode ? kInfiniteF : Priority{best_cost_} * steps_[0],
                  .other_h = entry.h_back,
                  .f_scale = steps_[0],
                  .is_backward = side == backward});
  }

  Estimator<P, Back> estimate_back_;
  std::vector<Ticks> steps_;  // What one step of g, h and h_back adds to f.
  HashedStore<P> states_;
  PageArray<Entry> entries_;  // By id.
  std::array<OpenHeap, 2> open_;
  std::array<std::size_t, 2> open_count_{};
  NodeId meeting_ = kNoNode;
  Ticks best_cost_ = kUnreached;
  Ticks lower_bound_ = 0;
};

}  // namespace detail

/// Searches a ReversiblePuzzle, or a State with `goals()` and `predecessors(emit)`, and returns
/// what `astar` would. `back` estimates the cost from a start to a state; ZeroHeuristic will do for
/// either. The answer is optimal if both are consistent. GoalTest::generate stops at the first
/// meeting, which is the classic mistake.
template <typename Problem, typename H, typename Back, typename O = NoObserver>
auto bidirectional(const Problem& problem, H&& heuristic, Back&& back, Options options = {},
                   O&& observer = {}) {
  options.order = Order::bidirectional;
  return detail::enter<H, O>(problem, [&]<typename P>(const P& puzzle) {
    using B = std::remove_reference_t<Back>;
    static_assert(ReversiblePuzzle<P>,
                  "lodestar: bidirectional search needs `goals()` and `predecessors`");
    static_assert(detail::check_callables<typename P::State, B, NoObserver>());
    using Search =
        detail::Bidirectional<P, std::remove_reference_t<H>, B, std::remove_reference_t<O>>;
    return Search(puzzle, heuristic, back, options, observer).run();
  });
}

}  // namespace lodestar

// Iterative-deepening A*: depth-first searches, each cut off where f passes a bound, which then
// rises to the least f that was cut off. It stores one path, and so repeats work instead.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_set.hpp>

#include <lodestar/solver/detail/entry.hpp>
#include <lodestar/solver/detail/search_base.hpp>

namespace lodestar {
namespace detail {

template <typename P, typename H, typename O>
class IdaStar : SearchBase<P, H, O> {
  using Base = SearchBase<P, H, O>;
  using State = typename P::State;
  using Move = typename P::Move;
  using Base::puzzle_, Base::options_, Base::estimate_, Base::ranking_, Base::statistics_;

 public:
  using Base::Base;

  ResultOf<P> run() {
    return this->conduct([this] { search(); }, [this] { return bound_; });
  }

 private:
  struct Step {
    State state;
    Move move{};
    Ticks g = 0;
    Ticks h = 0;
    typename Estimator<P, H>::Memo memo{};
  };

  /// The children of one node of the path. Steps are overwritten and never destroyed, so states
  /// and memos keep their allocations.
  struct Level {
    std::vector<Step> steps;
    std::size_t count = 0;
    std::size_t next = 0;

    Step& add(const State& state) {
      if (count == steps.size()) [[unlikely]] {
        steps.push_back({state});
      }
      steps[count].state = state;
      return steps[count++];
    }
    const Step& current() const { return steps[next - 1]; }
  };

  static constexpr Priority kNothingCutOff = absl::Int128Max();

  void search() {
    levels_.resize(1);
    for (const State& start : puzzle_.starts()) {
      Step& step = levels_[0].add(start);
      step.h = this->note_start(estimate_.evaluate(start, step.memo));
      if (step.h != kPruned) next_bound_ = std::min(next_bound_, ranking_.f(0, step.h));
    }
    while (next_bound_ != kNothingCutOff) {
      bound_ = std::exchange(next_bound_, kNothingCutOff);
      if (!iterate(bound_)) return;
    }
  }

  /// One depth-first search. False if it ended at a goal or a limit.
  bool iterate(Priority bound) {
    levels_[0].next = 0;
    for (std::size_t depth = 0;;) {
      Level& level = levels_[depth];
      if (level.next == level.count) {
        if (depth == 0) return true;
        leave(levels_[--depth].current().state);
        continue;
      }
      const Step& step = level.steps[level.next++];
      statistics_.generated += static_cast<std::uint64_t>(depth > 0);
      if (!admits(step, depth, bound)) continue;
      if (puzzle_.is_goal(step.state)) {
        accept_path(depth);
        return false;
      }
      if (this->limit_reached()) return false;
      expand(depth++);
    }
  }

  bool admits(const Step& step, std::size_t depth, Priority bound) {
    // No cheapest path repeats a state. Dropping those that do keeps each iteration finite despite
    // free cycles, and lets a puzzle with no solution run out of paths.
    if (step.h == kPruned || is_on_path(step.state)) {
      announce(step.h == kPruned ? EventKind::dead_end : EventKind::duplicate, step, depth);
      return false;
    }
    if (this->is_over_ceiling(step.g, step.h)) {
      announce(EventKind::cut_off, step, depth);
      return false;
    }
    const Priority f = ranking_.f(step.g, step.h);
    if (f <= bound) return true;
    if (options_.goal_test == GoalTest::generate && puzzle_.is_goal(step.state)) return true;
    next_bound_ = std::min(next_bound_, f);
    announce(EventKind::cut_off, step, depth);
    return false;
  }

  void expand(std::size_t depth) {
    if (depth + 1 == levels_.size()) {
      levels_.emplace_back();
      statistics_.stored = depth + 1;
    }
    const Step& parent = levels_[depth].current();
    announce(EventKind::expanded, parent, depth);
    ++statistics_.expanded;
    if constexpr (!HarmlessCyclesPuzzle<P>) path_.insert(parent.state);

    Level& level = levels_[depth + 1];
    level.count = level.next = 0;
    for_each_arc(puzzle_, parent.state, depth > 0 ? std::optional(parent.move) : std::nullopt,
                 [&](const State& child, const Move& move, Ticks cost, std::int64_t /*key*/) {
                   Step& step = level.add(child);
                   step.move = move;
                   step.g = ranking_.extend(parent.g, cost);
                   step.h = estimate_.advance(parent.memo, move, child, step.memo);
                 });
  }

  bool is_on_path(const State& state) const {
    return !HarmlessCyclesPuzzle<P> && path_.contains(state);
  }
  void leave(const State& state) {
    if constexpr (!HarmlessCyclesPuzzle<P>) path_.erase(state);
  }

  void accept_path(std::size_t depth) {
    const Step& goal = levels_[depth].current();
    announce(EventKind::goal, goal, depth);
    std::vector<State> states;
    std::vector<Move> moves;
    for (std::size_t i = 0; i <= depth; ++i) {
      states.push_back(levels_[i].current().state);
      if (i > 0) moves.push_back(levels_[i].current().move);
    }
    statistics_.stored = std::max<std::uint64_t>(statistics_.stored, states.size());
    this->accept(std::move(states), std::move(moves), goal.g);
  }

  void announce(EventKind kind, const Step& step, std::size_t depth) {
    if (!this->is_observed()) return;
    const auto id = static_cast<NodeId>(depth);
    const NodeId parent = depth == 0 ? kNoNode : id - 1;
    const bool dropped = kind == EventKind::dead_end || kind == EventKind::duplicate;
    this->notify({kind, step.state, id, parent, step.g, dropped ? 0 : step.h,
                  dropped ? 0 : ranking_.f(step.g, step.h)});
  }

  std::vector<Level> levels_;
  boost::unordered_flat_set<State, absl::Hash<State>> path_;
  Priority bound_ = 0;
  Priority next_bound_ = kNothingCutOff;
};

}  // namespace detail

/// Searches `problem`, a State or a Puzzle, and returns what `astar` would. The stack is on the
/// heap, so a path may be as long as memory allows.
template <typename Problem, typename H, typename O = NoObserver>
auto idastar(const Problem& problem, H&& heuristic, Options options = {}, O&& observer = {}) {
  options.order = Order::astar;
  options.reopen = true;  // It closes nothing.
  return detail::enter<H, O>(problem, [&]<typename P>(const P& puzzle) {
    using Search = detail::IdaStar<P, std::remove_reference_t<H>, std::remove_reference_t<O>>;
    return Search(puzzle, heuristic, options, observer).run();
  });
}

}  // namespace lodestar

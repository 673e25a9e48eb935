// A*, and with other Options also weighted A*, greedy, breadth-first and depth-first search.
//
// g is the cost of the best path known to a state, h the heuristic's estimate of the rest, and
// f = g + weight × h. The open list holds the states that wait for expansion, least f first.

#pragma once

#include <algorithm>
#include <cstdint>
#include <type_traits>

#include <lodestar/solver/detail/astar_base.hpp>
#include <lodestar/solver/detail/entry.hpp>

namespace lodestar {
namespace detail {

template <typename P, typename H, typename O, typename W>
class AStar : AStarBase<P, H, O, W> {
  using Base = AStarBase<P, H, O, W>;
  using State = typename P::State;
  using Move = typename P::Move;
  using Base::puzzle_, Base::options_, Base::estimate_, Base::ranking_, Base::statistics_;
  using Base::store_, Base::open_;

 public:
  using Base::Base;

  ResultOf<P> run() {
    return this->conduct([this] { Base::inlined([this] { search(); }); },
                         [this] { return open_.largest_f(); });
  }

 private:
  void search() {
    // 1. Open the starts, at no cost.
    this->clear();
    for (const State& start : puzzle_.starts()) {
      reach(start, {.g = 0, .parent = kNoNode}, 0,
            [&] { return this->note_start(estimate_(start)); });
    }

    while (goal_ == kNoNode) {
      // 2. Take the open node of least f. An entry is out of date once its node's g has fallen.
      const NodeId best = open_.pop([&](NodeId id, Ticks g) { return store_.node(id).g == g; });
      if (best == kNoNode) return;  // Every state that could lead to a goal has been tried.

      // 3. If it is a goal, stop: no open node promises a cheaper one.
      const State& state = store_.state(best);
      if (puzzle_.is_goal(state)) {
        goal_ = best;
        break;
      }

      // 4. Otherwise close it, and offer each successor the path through it.
      if (this->limit_reached()) return;
      expand(state, best);
    }

    // 5. Follow the parents back to the start.
    this->accept_path_to(goal_);
  }

  void expand(const State& state, NodeId id) {
    this->announce(EventKind::expanded, state, id);
    ++statistics_.expanded;
    store_.node(id).closed = true;
    const auto g = store_.node(id).g;
    const auto arrival = this->arrival(store_.node(id));
    this->prefetch_successors(state, arrival);
    estimate_.next_parent();
    for_each_arc(puzzle_, state, arrival,
                 [&](const State& child, const Move& move, Ticks cost, std::int64_t tie_key) {
                   ++statistics_.generated;
                   reach(child, {.g = ranking_.extend(g, cost), .parent = id, .move = move},
                         tie_key, [&] { return estimate_.child_of(state, move, child); });
                 });
  }

  /// Opens `state` if `path` is the first or the cheapest way to it so far.
  void reach(const State& state, const Node<P>& path, std::int64_t tie_key, auto&& estimate) {
    const auto [id, is_new] = store_.intern(state);
    Node<P>& known = store_.node(id);
    EventKind kind = EventKind::opened;
    if (is_new) {
      ++statistics_.stored;
    } else if (path.g >= known.g || (known.closed && !ranking_.reopens())) {
      // A closed node keeps its parent, or its descendants' g would not be their paths' cost.
      this->notify({EventKind::duplicate, state, id, path.parent, path.g, 0, 0});
      return;
    } else if (known.closed) {
      // Only an h that is inconsistent, or weighted, lets a node be closed too early.
      kind = EventKind::reopened;
      ++statistics_.reopened;
    } else {
      kind = EventKind::improved;
    }
    known = path;

    const Ticks h = estimate();
    if (h == kPruned) {
      known = {.g = 0, .parent = kNoNode, .closed = true};  // No path is cheaper: it stays closed.
      this->notify({EventKind::dead_end, state, id, path.parent, path.g, 0, 0});
      return;
    }
    const Priority f = ranking_.f(path.g, h);
    if (this->is_over_ceiling(path.g, h)) {
      this->notify({EventKind::cut_off, state, id, path.parent, path.g, h, f});
      return;
    }
    this->push(state, {f, path.g, tie_key, id});
    this->notify({kind, state, id, path.parent, path.g, h, f});

    // The textbook mistake, on request: a cheaper way to this goal may still be on the open list.
    if (options_.goal_test == GoalTest::generate && goal_ == kNoNode && puzzle_.is_goal(state)) {
      goal_ = id;
    }
  }

  NodeId goal_ = kNoNode;
};

}  // namespace detail

/// Searches `problem`, a State or a Puzzle, in the memory of `workspace`, and returns an
/// absl::StatusOr of a Result. Reaching a limit is a result; a negative cost or estimate, or a sum
/// that overflows, is an error.
template <typename Problem, typename H, typename O, typename W>
auto astar(const Problem& problem, H&& heuristic, const Options& options, O&& observer,
           W& workspace) {
  return detail::enter<H, O>(problem, [&]<typename P>(const P& puzzle) {
    using Search = detail::AStar<P, std::remove_reference_t<H>, std::remove_reference_t<O>, W>;
    return Search(puzzle, heuristic, options, observer, workspace).run();
  });
}

/// The same, in memory of its own.
template <typename Problem, typename H, typename O = NoObserver>
auto astar(const Problem& problem, H&& heuristic, const Options& options = {}, O&& observer = {}) {
  return detail::enter<H, O>(problem, [&]<typename P>(const P& puzzle) {
    Workspace<P> workspace;
    return astar(puzzle, heuristic, options, observer, workspace);
  });
}

/// Dijkstra's algorithm is A* with no estimate.
template <typename Problem, typename O = NoObserver>
auto dijkstra(const Problem& problem, const Options& options = {}, O&& observer = {}) {
  return astar(problem, ZeroHeuristic{}, options, observer);
}

}  // namespace lodestar

// A*, and with other Options also weighted A*, XDP, XUP, and greedy, breadth- and depth-first
// search.
//
// g is the cost of the best path known to a state, h the heuristic's estimate of the rest, and
// f = g + weight × h. The open list holds the nodes that wait for expansion, least f first.

#pragma once

#include <type_traits>

#include <lodestar/solver/detail/astar_base.hpp>
#include <lodestar/solver/detail/entry.hpp>

namespace lodestar {
namespace detail {

template <typename P, typename H, typename O, typename W>
class AStar : public AStarBase<P, H, O, W> {
 public:
  /// Searches from the starts, which are on the open list with g = 0.
  void loop() {
    while (true) {
      // 1. Take the open node of least f. If there is none, no goal can be reached.
      const NodeId best = pop_least_f();
      if (best == kNoNode) return;

      // 2. If it is a goal, stop: no open node promises a cheaper one.
      const auto& state = store_.state(best);
      if (puzzle_.is_goal(state)) return accept_path_to(best);
      if (limit_reached()) return put_back(best);

      // 3. Otherwise close it, and offer each successor the path through it.
      close(best, state);
      const auto g = store_.node(best).g;
      for_each_successor(best, state, [&](const Successor<P>& child, Ticks cost) {
        relax(child, add_cost(g, cost));
      });
    }
  }

  /// Opens `child` if the path to it, which costs `g`, is the first or the cheapest so far.
  void relax(const Successor<P>& child, auto g) {
    // 4. Look for it among the states reached so far. If its path is no more expensive, keep that.
    const Lookup known = look_up(child, g);
    if (!known.is_new && g >= known.node.g) return discard(child, known, g);

    // 5. If it was closed too early, reopen it. That takes an h that is inconsistent, or weighted.
    if (known.was_closed && !try_reopen()) return discard(child, known, g);

    // 6. Remember the path.
    known.node = StoredNode{.g = g, .parent = child.parent, .move = child.move};

    // 7. Put it on the open list, unless the heuristic proves that it leads to no goal.
    const Ticks h = estimate(child);
    if (h == kPruned) return prune(child, known, g);
    const Priority f = ranking_.f(g, h);
    open(child, known, g, h, f);
  }

  /// Forgets any earlier search, and opens the starts.
  void start() {
    clear();
    const Node<P> root{};  // It has g = 0, and no move.
    for (const typename P::State& state : puzzle_.starts()) relax({state, root.move}, root.g);
  }

  ResultOf<P> run() {
    const auto search = [this] {
      start();
      Base::call_inlined([this] { loop(); });
    };
    return Base::result_of(search, [this] { return open_.largest_f(); });
  }

  using AStarBase<P, H, O, W>::AStarBase;

 protected:
  // The counts, the events, the cost ceiling and the teaching switches are inside these steps.
  using Base = AStarBase<P, H, O, W>;
  using Base::accept_path_to, Base::add_cost, Base::clear, Base::close, Base::discard;
  using Base::estimate, Base::for_each_successor, Base::limit_reached, Base::look_up, Base::open;
  using Base::open_, Base::puzzle_, Base::ranking_, Base::store_;
  using Base::pop_least_f, Base::prune, Base::put_back, Base::try_reopen;
  using typename Base::StoredNode;
};

}  // namespace detail

/// Searches `problem`, a State or a Puzzle, in the memory of `workspace`, and returns an
/// absl::StatusOr of a Result. Reaching a limit is a result; a negative cost or estimate, or a sum
/// that overflows, is an error.
template <typename Problem, typename H, typename O = NoObserver, typename W>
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

// A*'s loop on a store whose nodes are paths, so that one state may have several. That gives tree
// search, and search within a depth limit. Both take any Order but `focal` and `bidirectional`.

#pragma once

#include <lodestar/solver/astar.hpp>
#include <lodestar/solver/detail/path_store.hpp>

namespace lodestar {
namespace detail {

template <typename Problem, typename H, typename O>
auto search_paths(const Problem& problem, H& heuristic, Options options, O& observer,
                  bool is_tree) {
  options.reopen = true;  // A cheaper path to a closed state is a new node.
  return enter<H, O>(problem, [&]<typename P>(const P& puzzle) {
    Workspace<P, PathStore<P>> workspace{PathStore<P>(is_tree), {}};
    return astar(puzzle, heuristic, options, observer, workspace);
  });
}

}  // namespace detail

/// `astar` with no closed list: it expands a state again for each path to it. So h need only be
/// admissible, and a cycle can keep it going until a limit. It keeps to any depth limit.
template <typename Problem, typename H, typename O = NoObserver>
auto tree_search(const Problem& problem, H&& heuristic, const Options& options = {},
                 O&& observer = {}) {
  return detail::search_paths(problem, heuristic, options, observer, true);
}

/// `astar` within `options.depth_limit`. In any order, it finds a solution if one lies within it.
template <typename Problem, typename H, typename O = NoObserver>
auto depth_limited(const Problem& problem, H&& heuristic, const Options& options,
                   O&& observer = {}) {
  return detail::search_paths(problem, heuristic, options, observer, false);
}

}  // namespace lodestar

#pragma once

#include <lodestar/solver/open_list.hpp>
#include <lodestar/solver/stores.hpp>

namespace lodestar {

/// The memory of an A* search. Pass one to `astar` to choose its policies, or to reuse its memory
/// over many searches.
template <typename P, typename Store = typename detail::BestStore<P>::Type,
          typename Queue = OpenList<>>
struct Workspace {
  Store store;
  Queue open;
};

}  // namespace lodestar

#pragma once

#include <cstdint>

#include <lodestar/heuristics/sokoban/detail/solve_context.hpp>

namespace lodestar::sokoban::detail {

/// About how many positions `search_fast` expands in a second.
std::uint64_t fast_nodes_per_second(const Level& level);

/// Feature-space search for any solution, in at most `nodes` expansions. Its guarantee follows from
/// the lower bound that earlier searches have proved. Does nothing once `context.is_over()`.
void search_fast(SolveContext& context, std::uint64_t nodes);

}  // namespace lodestar::sokoban::detail

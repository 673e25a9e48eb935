#pragma once

#include <absl/status/statusor.h>

#include <lodestar/heuristics/sokoban/detail/bounds/priced_distances.hpp>
#include <lodestar/heuristics/sokoban/detail/shortening/vicinity.hpp>
#include <lodestar/solver/result.hpp>

namespace lodestar::sokoban::detail {

/// Looks in the vicinity for a way between the ends of a window that has fewer pushes. The result
/// has no states, and proves nothing.
///
/// Nearly all the time goes into finding where the player can walk. The Puzzle does that for every
/// child. Here A* has a store and a queue that let it wait until a position is expanded.
absl::StatusOr<Result<Position, Push, Ticks>> find_fewer_pushes(const Board& board,
                                                                const PricedDistances& priced,
                                                                const Window& window,
                                                                Vicinity& vicinity,
                                                                const Limits& limits);

}  // namespace lodestar::sokoban::detail

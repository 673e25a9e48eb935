#pragma once

#include <absl/status/statusor.h>

#include <lodestar/heuristics/tiles/fast.hpp>

namespace lodestar::tiles::detail {

/// Solves a solvable board as people do: it finishes an outer row or column, and goes on with the
/// smaller board that is left. It proves nothing, and only a limit stops it.
absl::StatusOr<FastSolution> solve_by_reduction(const Board& start, const Board& goal,
                                                const Limits& limits);

}  // namespace lodestar::tiles::detail

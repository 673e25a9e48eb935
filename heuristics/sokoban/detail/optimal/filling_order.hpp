#pragma once

#include <absl/status/statusor.h>

#include <lodestar/puzzles/sokoban/level.hpp>
#include <lodestar/puzzles/sokoban/position.hpp>
#include <lodestar/solver/limits.hpp>

namespace lodestar::sokoban::detail {

/// The goals in an order that tends to keep the later ones within reach, for
/// `Puzzle::set_filling_order`. Fails only with the `status_of` a limit.
absl::StatusOr<Squares> filling_order(const Level& level, const Limits& limits = {});

}  // namespace lodestar::sokoban::detail

#pragma once

#include <cstdint>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/sokoban/board.hpp>
#include <lodestar/solver/limits.hpp>

namespace lodestar::sokoban::detail {

/// One step toward filling the goals. A box may be parked first, and moved on in a later step.
struct PackingStep {
  Square from;  ///< Where an earlier step left the box, or kWall for any box not used yet.
  Square to;
};
using PackingPlan = std::vector<PackingStep>;

/// Advice only: the steps end with every goal filled, but may not be playable. Plans by a search
/// against `play` of at most `nodes` expansions, and fails only with the `status_of` another limit.
/// Variant 0 is the likeliest to suit a level, and the others differ from it at random.
absl::StatusOr<PackingPlan> plan_packing(const Level& level, Play play, unsigned variant,
                                         std::uint64_t nodes, Limits limits);

}  // namespace lodestar::sokoban::detail

#pragma once

#include <optional>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/tiles/puzzle.hpp>
#include <lodestar/solver/result.hpp>

namespace lodestar::tiles {

/// Its guarantee comes from the lower bound.
struct FastSolution : Proof {
  enum class Method { reduction, beam };

  Outcome outcome = Outcome::unsolvable;
  std::optional<Limit> limit;  ///< It may have stopped the search for a shorter solution.
  std::vector<Direction> moves;
  std::optional<Ticks> lower_bound;
  Statistics statistics;
  Method method = Method::reduction;
};

/// Some solution for a board of any size, in a fraction of a second. It finishes a row or a column
/// at a time, and on boards of up to 64 cells then looks for a shorter way with a beam search.
absl::StatusOr<FastSolution> solve_fast(const Board& start, const Board& goal,
                                        const Limits& limits = {});

}  // namespace lodestar::tiles

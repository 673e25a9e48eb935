// Seeded levels that can be solved.

#pragma once

#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/random.hpp>
#include <lodestar/puzzles/sokoban/level.hpp>

namespace lodestar::sokoban {

struct LevelRecipe {
  int width = 9;  ///< With the outer wall.
  int height = 8;
  int boxes = 3;
  Fraction density{1, 5};  ///< Of walls inside.
  int pulls = 60;          ///< The optimum has at most so many pushes.
};

/// Puts the boxes on their goals and plays backward, so that the pulls, reversed, are a solution.
/// An error if the room is too cramped for a box to move.
absl::StatusOr<Level> random_level(Random& random, const LevelRecipe& recipe);

/// The level without a box and a goal, a row, a column or a square. These may have no solution.
std::vector<Level> smaller_than(const Level& level);

}  // namespace lodestar::sokoban

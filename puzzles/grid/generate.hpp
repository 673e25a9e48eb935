// Seeded maps. Each has its start at the top left, its goal at the bottom right, and a way between.

#pragma once

#include <vector>

#include <lodestar/puzzles/grid/maze_text.hpp>
#include <lodestar/puzzles/random.hpp>

namespace lodestar::grid {

/// Each cell is a wall with the chance `density`; if that cuts the goal off, the fewest walls that
/// mend it are taken away. Hills cost up to 9 at `roughness` 1, and at 0 every cell costs 1. It
/// needs at least two cells.
Maze random_grid(Random& random, int width, int height, Fraction density, Fraction roughness = 0);

/// Corridors with one way between any two cells, in which each wall between corridors then stays
/// with the chance `density`. The sides are made odd, and at least 5.
Maze random_maze(Random& random, int width, int height, Fraction density = 1);

/// The maze without a row or a column, or if it is small with one cell made plainer.
std::vector<Maze> smaller_than(const Maze& maze);

}  // namespace lodestar::grid

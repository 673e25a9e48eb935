// What the readers of all forms of maze ask about its size and its border.

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include <lodestar/puzzles/grid/maze_text.hpp>

namespace lodestar::grid::detail {

/// Compression and short rows let a few bytes stand for many cells. Past the first figure, a maze
/// may have only the second for each byte.
inline constexpr std::size_t kCellsForAnyFile = std::size_t{1} << 24;
inline constexpr std::size_t kMostCellsAByte = 256;

/// The limit that a maze of this size, written in `bytes`, is past.
std::optional<std::string> excess_of(std::size_t width, std::size_t height, std::size_t bytes);

/// The middle of each run of open cells in the border. Empty if one is longer than `widest`.
std::vector<Point> gaps_in_border(const Map& map, int widest);

/// If nothing is marked and there are two gaps, the first in reading order is the start and the
/// other the goal.
void take_gaps_as_ends(Maze& maze, std::vector<Point> gaps);

}  // namespace lodestar::grid::detail

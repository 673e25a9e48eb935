// Mazes drawn with one character a cell.

#pragma once

#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/grid/map.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::grid {

/// A map and its marks, as drawn. A query may replace the marks, so any number of each is allowed.
struct Maze {
  Map map;
  std::vector<Point> starts;
  std::vector<Point> goals;
  bool is_pacman = false;  ///< The goals are dots, all to be eaten.
  int first_line = 1;      ///< Of the drawing in its file.

  bool operator==(const Maze&) const = default;
};

bool looks_like_maze(const Source& source);

/// Drawings that are parted by an empty line or a title are separate mazes.
absl::StatusOr<std::vector<Entry<Maze>>> read_mazes(const Source& source);

/// With `#`, `.`, digits, `S` and `G`. A marked cell reads back with a cost of 1.
std::string write_maze(const Maze& maze);

}  // namespace lodestar::grid

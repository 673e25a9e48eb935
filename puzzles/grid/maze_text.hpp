// Mazes as text: a character a cell, a matrix, or a drawing with thin walls. docs/formats.md shows
// every form.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/detail/symbols.hpp>
#include <lodestar/puzzles/grid/map.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::grid {

/// A map and its marks, as drawn. A query may replace the marks, so any number of each is allowed.
struct Maze {
  Map map;
  std::vector<Point> starts;
  std::vector<Point> goals;
  bool is_pacman = false;  ///< The goals are dots, all to be eaten.

  // How it was read, which equality ignores.
  int first_line = 1;            ///< Of the drawing in its file.
  std::string read_as = "maze";  ///< Such as "maze, 1 is a wall".
  bool ends_are_gaps = false;    ///< The start and the goal are the two openings in the border.
  bool is_binary = false;        ///< Of 0 and 1, where only custom says that 1 is the wall.

  bool operator==(const Maze& other) const {
    return map == other.map && starts == other.starts && goals == other.goals &&
           is_pacman == other.is_pacman;
  }
};

/// The symbols that are walls, in UTF-8. If they are given, every other symbol is open.
using WallSymbols = std::optional<std::string>;

bool looks_like_maze(const Source& source, const WallSymbols& walls = {});

/// A cost that is no digit is refused.
absl::StatusOr<std::vector<Entry<Maze>>> read_mazes(const Source& source,
                                                    const WallSymbols& walls = {});

/// With `#`, `.`, digits, `S` and `G`. A marked cell reads back with a cost of 1. A map with thin
/// walls is drawn with `+`, `-` and `|`, and without its terrain. Costs that are no digits are
/// parted by commas.
std::string write_maze(const Maze& maze);

namespace detail {

using lodestar::detail::Role;
using lodestar::detail::Symbols;

bool looks_like_maze(const Source& source, const WallSymbols& walls, const Symbols& symbols);

/// `symbols` go before `walls`, and the others keep their usual meaning. Costs may be any decimals,
/// so read them with `Map::cost` and `cost_scale(map, moves)`.
absl::StatusOr<std::vector<Entry<Maze>>> read_mazes(const Source& source, const WallSymbols& walls,
                                                    const Symbols& symbols);

}  // namespace detail
}  // namespace lodestar::grid

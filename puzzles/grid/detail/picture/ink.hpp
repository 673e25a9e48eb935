// Which pixels are wall, and where the coloured marks are.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/grid/detail/picture/pixels.hpp>
#include <lodestar/puzzles/grid/maze_text.hpp>

namespace lodestar::grid::detail {

struct Ink {
  Map map;
  std::optional<Point> green_mark;  ///< Its middle. A mark is floor.
  std::optional<Point> red_mark;
  std::vector<bool>
      paint;  ///< For each pixel or none: it is wall, but in colour among black walls.
};

/// Dark is wall, unless `symbols` name lightnesses from 0 to 255 as wall or floor. A pixel then has
/// the role of the nearest.
absl::StatusOr<Ink> ink_of(const Pixels& pixels, const Symbols& symbols,
                           std::vector<std::string>& notes);

}  // namespace lodestar::grid::detail

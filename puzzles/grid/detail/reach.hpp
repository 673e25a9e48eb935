// What can be said of a query that has no path.

#pragma once

#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/grid/maze_text.hpp>
#include <lodestar/puzzles/grid/route.hpp>
#include <lodestar/solver/limits.hpp>

namespace lodestar::grid::detail {

struct NearestWalk {
  Ticks cost = 0;
  std::vector<std::string> labels;
  bool is_at_goal = false;
};

/// The cheapest walk to a reachable cell that would be nearest a goal on an empty map.
absl::StatusOr<NearestWalk> walk_to_nearest(const Route& route, const Limits& limits = {});

/// Whether the ends are open, and a goal can be reached, or each if all must be.
bool has_path(const Map& map, Moves moves, Corners corners, const Query& query);

/// The maze with 0 as the wall. It must be binary.
Maze with_walls_swapped(Maze maze);

/// The cells that legal `labels` visit, the start included.
std::vector<Point> points_along(Point start, std::span<const std::string> labels);

}  // namespace lodestar::grid::detail

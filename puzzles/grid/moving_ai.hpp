// The .map and .scen files of the Moving AI benchmarks.

#pragma once

#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/grid/map.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::grid {

bool looks_like_map(const Source& source);

/// `.`, `G` and `S` are ground. `@`, `O`, `T` and `W` are wall: no path from land enters water.
absl::StatusOr<Map> read_map(const Source& source);

struct ScenarioRow {
  std::string map_path;  ///< As written, which is often stale.
  int width = 0;
  int height = 0;
  Point start;
  Point goal;
  int line = 0;
};

bool looks_like_scenario(const Source& source);

absl::StatusOr<std::vector<Entry<ScenarioRow>>> read_scenario(const Source& source);

namespace detail {

/// As `read_map`, but `W` is water.
Entry<Map> read_map_with_water(const Source& source);

/// With wall for water. That loses no path from land, and lets jump point search run.
Map land_of(Map map);

}  // namespace detail
}  // namespace lodestar::grid

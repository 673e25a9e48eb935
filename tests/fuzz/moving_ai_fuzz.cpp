#include <lodestar/puzzles/grid/moving_ai.hpp>

#include "tests/fuzz/fuzz.hpp"

void lodestar::test::fuzz(const Source& source) {
  grid::looks_like_map(source);
  grid::looks_like_scenario(source);
  const auto rows = grid::read_scenario(source);
  require(!rows.ok() || !rows->empty(), "a scenario has a row");
  const absl::StatusOr<grid::Map> map = grid::detail::read_map_with_water(source).value;
  if (!map.ok()) return;
  require(std::ssize(map->cells) == std::ptrdiff_t{map->width} * map->height, "a map is whole");
  require(map->water.empty() || map->water.size() == map->cells.size(), "so is its water");
}

#include <lodestar/puzzles/grid/moving_ai.hpp>

#include "tests/fuzz/fuzz.hpp"

void lodestar::test::fuzz(const Source& source) {
  grid::looks_like_map(source);
  grid::looks_like_scenario(source);
  const auto rows = grid::read_scenario(source);
  require(!rows.ok() || !rows->empty(), "a scenario has a row");
  const absl::StatusOr<grid::Map> map = grid::read_map(source);
  if (!map.ok()) return;
  require(std::ssize(map->cells) == std::ptrdiff_t{map->width} * map->height, "a map is whole");
}

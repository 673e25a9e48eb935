#include <lodestar/puzzles/grid/picture.hpp>

#include "tests/fuzz/fuzz.hpp"

void lodestar::test::fuzz(const Source& source) {
  const absl::StatusOr<grid::Maze> maze = grid::read_png(source);
  if (!maze.ok()) return;
  const grid::Map& map = maze->map;
  require(std::ssize(map.cells) == map.width * map.height, "a map is whole");
  require(maze->starts.empty() || (map.at(maze->starts[0]) == 1 && map.at(maze->goals.at(0)) == 1),
          "the openings are open");
}

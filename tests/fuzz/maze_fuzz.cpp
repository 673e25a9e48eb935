#include <algorithm>
#include <numeric>

#include <lodestar/puzzles/grid/maze_text.hpp>

#include "tests/fuzz/fuzz.hpp"

void lodestar::test::fuzz(const Source& source) {
  const grid::WallSymbols walls =
      source.text().size() % 4 == 0 ? grid::WallSymbols("*1█") : std::nullopt;
  const detail::Symbols symbols = source.text().size() % 3 == 0
                                      ? *detail::parse_symbols("wall=255,floor=_,start=2,goal=@")
                                      : detail::Symbols();
  grid::detail::looks_like_maze(source, walls, symbols);
  const auto mazes = grid::detail::read_mazes(source, walls, symbols);
  if (!mazes.ok()) return;
  for (const auto& [title, maze] : *mazes) {
    if (!maze.ok()) continue;
    const grid::Map& map = maze->map;
    require(!map.cells.empty() && std::ssize(map.cells) == map.width * map.height,
            "a map is whole");
    require(map.thin_walls.empty() || map.thin_walls.size() == map.cells.size(),
            "so are its walls");
    require(
        std::ranges::all_of(map.cells, [](int cell) { return cell <= 9 || cell == grid::kWall; }),
        "a cell is a digit or a wall");
    require(map.costs.empty() || map.costs.size() == map.cells.size(), "so are its costs");
    require(std::accumulate(map.costs.begin(), map.costs.end(), Ticks{0}) <= grid::kMaxCostSum &&
                std::ranges::all_of(map.costs, [](Ticks cost) { return cost >= 0; }),
            "costs are within their limits");
    const auto is_open = [&](grid::Point p) { return map.at(p) != grid::kWall; };
    require(std::ranges::all_of(maze->starts, is_open) && std::ranges::all_of(maze->goals, is_open),
            "marks are on open cells");
  }
}

#include <algorithm>
#include <array>
#include <deque>

#include <absl/numeric/int128.h>

#include <lodestar/puzzles/grid/generate.hpp>

namespace lodestar::grid {
namespace {

constexpr std::array<Point, 4> kFourWays = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

Terrain& cell_at(Map& map, Point p) { return map.cells[p.y * map.width + p.x]; }

/// Random heights on a coarse lattice, blended between its points. The lowest third is flat.
void raise_hills(Map& map, Random& random, Fraction roughness) {
  constexpr int kSpacing = 5;
  constexpr int kPeak = 1200;
  constexpr int kFoot = 400;
  constexpr int kSlope = 500;
  const int columns = map.width / kSpacing + 2;
  std::vector<int> heights(columns * (map.height / kSpacing + 2));
  for (int& height : heights) height = random.below(kPeak);
  const auto percent =
      static_cast<int>(absl::int128{roughness.numerator()} * 100 / roughness.denominator());
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) {
      const auto along = [&](int row) {
        const int* left = &heights[row * columns + x / kSpacing];
        return left[0] * (kSpacing - x % kSpacing) + left[1] * (x % kSpacing);
      };
      const int height = (along(y / kSpacing) * (kSpacing - y % kSpacing) +
                          along(y / kSpacing + 1) * (y % kSpacing)) /
                         (kSpacing * kSpacing);
      const int rise = std::clamp(height - kFoot, 0, kSlope);
      cell_at(map, {x, y}) = 1 + (8 * percent * rise + 50 * kSlope) / (100 * kSlope);
    }
  }
}

/// Breadth first, with open cells ahead of walls, so each cell is reached through the fewest walls.
void break_through(Map& map, Point start, Point goal) {
  constexpr Terrain kUnseen = 4;
  Map arrivals{map.width, map.height, std::vector(map.cells.size(), kUnseen)};
  for (std::deque<Point> waiting = {start}; waiting.front() != goal;) {
    const Point from = waiting.front();
    waiting.pop_front();
    for (Terrain way = 0; way < kUnseen; ++way) {
      const Point to{from.x + kFourWays[way].x, from.y + kFourWays[way].y};
      if (arrivals.at(to) != kUnseen || to == start) continue;
      cell_at(arrivals, to) = way;
      map.at(to) == kWall ? waiting.push_back(to) : waiting.push_front(to);
    }
  }
  for (Point p = goal; p != start;) {
    if (map.at(p) == kWall) cell_at(map, p) = 1;
    const Point way = kFourWays[arrivals.at(p)];
    p = {p.x - way.x, p.y - way.y};
  }
}

/// Without the cells whose `axis` is `line`. A mark there moves to the next line.
Maze without_line(Maze maze, int Point::* axis, int line) {
  Map cut{maze.map.width - int{axis == &Point::x}, maze.map.height - int{axis == &Point::y}};
  for (Point p; p.y < maze.map.height; ++p.y) {
    for (p.x = 0; p.x < maze.map.width; ++p.x) {
      if (p.*axis != line) cut.cells.push_back(maze.map.at(p));
    }
  }
  maze.map = std::move(cut);
  for (Point* mark : {maze.starts.data(), maze.goals.data()}) {
    if (mark->*axis > line || !maze.map.contains(*mark)) --(mark->*axis);
    cell_at(maze.map, *mark) = 1;
  }
  return maze;
}

}  // namespace

Maze random_grid(Random& random, int width, int height, Fraction density, Fraction roughness) {
  const Point goal{width - 1, height - 1};
  Map map{width, height, std::vector<Terrain>(width * height, 1)};
  if (roughness > 0) raise_hills(map, random, roughness);
  for (Terrain& cell : map.cells) cell = random.chance(density) ? kWall : cell;
  map.cells.front() = map.cells.back() = 1;
  break_through(map, {}, goal);
  return {std::move(map), {Point{}}, {goal}};
}

Maze random_maze(Random& random, int width, int height, Fraction density) {
  Map map{std::max(width | 1, 5), std::max(height | 1, 5)};
  map.cells.assign(map.width * map.height, kWall);
  const Point start{1, 1};
  cell_at(map, start) = 1;
  for (std::vector<Point> trail = {start}; !trail.empty();) {
    const Point from = trail.back();
    std::vector<Point> rooms;
    for (const Point way : kFourWays) {
      const Point room{from.x + 2 * way.x, from.y + 2 * way.y};
      if (map.contains(room) && map.at(room) == kWall) rooms.push_back(room);
    }
    if (rooms.empty()) {
      trail.pop_back();
      continue;
    }
    const Point room = trail.emplace_back(random.pick(rooms));
    cell_at(map, room) = cell_at(map, {(from.x + room.x) / 2, (from.y + room.y) / 2}) = 1;
  }
  for (int y = 1; y + 1 < map.height; ++y) {
    for (int x = 1 + y % 2; x + 1 < map.width; x += 2) {
      if (!random.chance(density)) cell_at(map, {x, y}) = 1;
    }
  }
  const Point goal{map.width - 2, map.height - 2};
  return {std::move(map), {start}, {goal}};
}

std::vector<Maze> smaller_than(const Maze& maze) {
  constexpr int kMostLines = 64;  // Tried each way.
  constexpr std::size_t kMostCells = 1024;
  std::vector<Maze> smaller;
  for (const auto& [axis, lines] :
       {std::pair(&Point::y, maze.map.height), std::pair(&Point::x, maze.map.width)}) {
    for (int line = 0; lines > 1 && line < lines; line += 1 + lines / kMostLines) {
      Maze cut = without_line(maze, axis, line);
      if (cut.starts[0] != cut.goals[0]) smaller.push_back(std::move(cut));
    }
  }
  const std::vector<Terrain>& cells = maze.map.cells;
  for (std::size_t i = 0; cells.size() <= kMostCells && i < cells.size(); ++i) {
    if (cells[i] > 1) smaller.emplace_back(maze).map.cells[i] = 1;
    if (cells[i] > 2 && cells[i] != kWall) --smaller.emplace_back(maze).map.cells[i];
  }
  return smaller;
}

}  // namespace lodestar::grid

// Seeded small levels, and their optima by a search that shares no code with the product's.

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <random>
#include <string>
#include <tuple>
#include <vector>

#include <boost/unordered/unordered_flat_set.hpp>
#include <gtest/gtest.h>

#include <lodestar/puzzles/sokoban/puzzle.hpp>
#include <lodestar/puzzles/sokoban/replay.hpp>
#include <lodestar/solver/result.hpp>

namespace lodestar::sokoban::testing {

inline Level level_of(const std::vector<std::string>& rows) {
  return Level::from_rows(rows).value();
}

/// At most 56 cells and 4 boxes. The boxes are pulled off their goals at random, and in one level
/// of three a box is then dropped anywhere, which mostly leaves no solution.
inline absl::StatusOr<Level> try_small_level(std::mt19937& random) {
  const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
  const int width = 6 + below(3);
  const int height = 5 + below(3);
  std::string cells(width * height, '#');
  for (int cell = width; cell < width * (height - 1); ++cell) {
    if ((cell + 1) % width > 1 && below(100) >= 22) cells[cell] = ' ';
  }
  const auto any = [&](char symbol) {
    const std::size_t found = cells.find(symbol, below(width * height));
    return static_cast<int>(found == std::string::npos ? cells.find(symbol) : found);
  };
  if (std::ranges::count(cells, ' ') < 7) return absl::NotFoundError("too little floor");
  for (int boxes = 1 + below(4); boxes > 0; --boxes) cells[any(' ')] = '$';
  const std::string solved = cells;

  int player = any(' ');
  for (int turn = 0; turn < 300; ++turn) {
    const int step = std::array{-1, 1, -width, width}[below(4)];
    if (cells[player + step] != ' ') continue;
    if (cells[player - step] == '$' && below(3) > 0) std::swap(cells[player - step], cells[player]);
    player += step;
  }
  cells[player] = '@';
  if (below(3) == 0) {
    const int box = any('$');
    std::swap(cells[box], cells[any(' ')]);
  }

  std::vector<std::string> rows(height);
  for (int cell = 0; cell < width * height; ++cell) {
    const char on_goal = cells[cell] == '$' ? '*' : (cells[cell] == '@' ? '+' : '.');
    rows[cell / width] += solved[cell] == '$' ? on_goal : cells[cell];
  }
  return Level::from_rows(rows);
}

inline Level small_level(unsigned seed) {
  std::mt19937 random(seed);
  while (true) {
    const absl::StatusOr<Level> level = try_small_level(random);
    if (level.ok() && level->box_count() > 0) return *level;
  }
}

/// Breadth-first search, one step at a time. Steps that cost nothing go to the front.
inline std::optional<int> optimum(const Level& level, Metric metric) {
  const auto bit = [](std::size_t cell) { return std::uint64_t{1} << cell; };
  std::uint64_t walls = 0;
  std::uint64_t goals = 0;
  std::uint64_t start = 0;
  for (std::size_t i = 0; i < level.cells().size(); ++i) {
    const Level::Cell& cell = level.cells()[i];
    walls |= cell.in_play ? 0 : bit(i);
    goals |= cell.in_play && cell.goal ? bit(i) : 0;
    start |= cell.in_play && cell.box ? bit(i) : 0;
  }
  boost::unordered_flat_set<std::uint64_t> seen;
  for (std::deque queue{std::tuple(start, level.player(), 0)}; !queue.empty();) {
    const auto [boxes, player, cost] = queue.front();
    queue.pop_front();
    if (boxes == goals) return cost;
    if (!seen.insert(boxes << 8 | player).second) continue;
    for (const int step : {-1, 1, -level.width(), level.width()}) {
      const int to = player + step;
      if ((walls & bit(to)) != 0) continue;
      if ((boxes & bit(to)) != 0) {
        if (((walls | boxes) & bit(to + step)) != 0) continue;
        queue.emplace_back(boxes ^ bit(to) ^ bit(to + step), to, cost + 1);
      } else if (metric == Metric::moves) {
        queue.emplace_back(boxes, to, cost + 1);
      } else {
        queue.emplace_front(boxes, to, cost);
      }
    }
  }
  return std::nullopt;
}

/// The cost of a result, which must survive a replay, or nothing if it says unsolvable.
inline std::optional<int> checked_cost(const Level& level, const Puzzle& puzzle,
                                       const absl::StatusOr<ResultOf<Puzzle>>& result) {
  EXPECT_NE(result.value().outcome, Outcome::limit);
  if (!result->solved()) return std::nullopt;
  const Replay verdict =
      replay(level, puzzle.metric(), puzzle.spell(result->states, result->moves));
  EXPECT_EQ(verdict.problem, "");
  EXPECT_EQ(verdict.cost, result->cost);
  return result->cost;
}

inline Rules only(bool Rules::* rule) {
  Rules rules = Rules::none();
  rules.*rule = true;
  return rules;
}

}  // namespace lodestar::sokoban::testing

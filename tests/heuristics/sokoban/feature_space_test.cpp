#include <memory>
#include <set>

#include <lodestar/heuristics/sokoban/detail/fast/attempt.hpp>
#include <lodestar/heuristics/sokoban/detail/guides/plan_guide.hpp>
#include <lodestar/heuristics/sokoban/detail/guides/spreading_guide.hpp>
#include <lodestar/heuristics/sokoban/detail/guides/target_guide.hpp>
#include <lodestar/heuristics/sokoban/detail/shortening/polish.hpp>
#include <lodestar/heuristics/sokoban/detail/shortening/tighten.hpp>

#include "tests/puzzles/sokoban/small_levels.hpp"

namespace lodestar::sokoban::testing {
namespace {

using detail::Attempt;
using detail::Layout;
using detail::MacroGame;
using detail::MacroMove;

/// The box's square, the least of the player's, the pushes and the number of regions.
using Stop = std::tuple<Square, Square, int, int>;

Stop stop_at(const Board& board, const Squares& others, Square box, Square player, int pushes) {
  Layout layout(board, others);
  layout.add_box(box);
  const Square least = layout.reach_only(player);
  int regions = 1;
  for (Square square = 1; square < board.size(); ++square)
    regions += int{!layout.reach(square).empty()};
  return {box, least, pushes, regions};
}

/// Breadth-first search that walks over the floor after every push.
std::set<Stop> stops_by_flooding(const Board& board, const Squares& others, Square first) {
  std::vector stops{stop_at(board, others, first, board.player(), 0)};
  for (std::size_t i = 0; i < stops.size(); ++i) {
    const auto [box, player, pushes, regions] = stops[i];
    Layout layout(board, others);
    layout.add_box(box);
    layout.reach(player);
    for (const Direction direction : kDirections) {
      const Shift shift = board.shift(box, direction);
      if (!layout.allows(shift) || board.is_dead(shift.box)) continue;
      const Stop next = stop_at(board, others, shift.box, shift.player, pushes + 1);
      const auto is_same = [&](const Stop& stop) {
        return get<0>(stop) == get<0>(next) && get<1>(stop) == get<1>(next);
      };
      if (std::ranges::none_of(stops, is_same)) stops.push_back(next);
    }
  }
  return {stops.begin() + 1, stops.end()};
}

TEST(SokobanFeatureSpace, MacroMovesAreThoseOfPlainBreadthFirstSearch) {
  for (unsigned seed = 34'000; seed < 36'000; ++seed) {
    const Level level = small_level(seed);
    SCOPED_TRACE(level.to_xsb());
    const Board board(level, seed % 2 == 0 ? Play::forward : Play::backward);
    const Layout layout(board, board.boxes());
    if (!layout.is_free(board.player())) continue;
    detail::MacroMoveFinder finder(board);
    finder.look_at(layout);
    for (const Square box : board.boxes()) {
      Squares others = board.boxes();
      std::erase(others, box);
      std::set<Stop> found;
      for (const MacroMove& macro : finder.of(box, board.player())) {
        const Stop stop = stop_at(board, others, macro.to, macro.player, macro.pushes);
        ASSERT_EQ(finder.regions_after(macro), get<3>(stop));
        ASSERT_TRUE(found.insert(stop).second);
      }
      ASSERT_EQ(found, stops_by_flooding(board, others, box));
    }
  }
}

std::unique_ptr<detail::Guide> some_guide(const Level& level, const Board& board, unsigned seed) {
  Watchdog watchdog({});
  if (seed % 3 == 0) return std::make_unique<detail::SpreadingGuide>(board);
  if (seed % 3 == 1) return std::make_unique<detail::TargetGuide>(board, board.goals(), watchdog);
  return std::make_unique<detail::PlanGuide>(
      board, detail::plan_packing(level, board.play(), seed % 5, 50, {}).value(), 1, watchdog);
}

TEST(SokobanFeatureSpace, SolvesExactlyTheLevelsThatBreadthFirstSearchDoes) {
  int saved = 0;
  int refuted = 0;
  for (unsigned seed = 30'000; seed < 32'000; ++seed) {
    const Level level = small_level(seed);
    SCOPED_TRACE(level.to_xsb());
    const Rules rules = seed % 7 == 0 ? Rules::none() : Rules{};
    const Play play = seed % 2 == 0 ? Play::forward : Play::backward;
    MacroGame other = MacroGame::create(level, rules, opposite(play), {}).value();
    Attempt first(other, some_guide(level, other.puzzle.board(), seed / 3), {}, {.nodes = 3});
    first.run(nullptr);
    MacroGame game = MacroGame::create(level, rules, play, {}).value();
    const auto result = Attempt(game, some_guide(level, game.puzzle.board(), seed),
                                {.regions_first = seed % 4 < 2, .noise = seed % 5}, {})
                            .run(seed % 11 < 6 ? &first : nullptr);
    ASSERT_EQ(result.solved(), optimum(level, Metric::pushes).has_value());
    refuted += int{result.outcome == Outcome::unsolvable};
    if (!result.solved()) continue;

    const Board board(level);
    Watchdog watchdog({});
    const Replay verdict =
        replay(level, Metric::pushes, board.spell(detail::tighten(board, result.moves, watchdog)));
    ASSERT_EQ(verdict.problem, "");
    ASSERT_LE(verdict.cost, result.cost);
    saved += result.cost - static_cast<int>(verdict.cost);
  }
  EXPECT_GT(saved, 0);
  EXPECT_GT(refuted, 100);
}

TEST(SokobanFeatureSpace, PolishingMakesTheDetoursOfASmallLevelVanish) {
  int detours = 0;
  for (unsigned seed = 37'000; seed < 37'300; ++seed) {
    const Level level = small_level(seed);
    SCOPED_TRACE(level.to_xsb());
    MacroGame game = MacroGame::create(level, {}, Play::forward, {}).value();
    const auto result =
        Attempt(game, some_guide(level, game.puzzle.board(), 0), {}, {}).run(nullptr);
    if (!result.solved()) continue;
    const Request request;
    detail::TablesByPlay tables;
    detail::SolveContext context(level, request, tables);
    detail::polish(context, game, result.moves);
    const Replay verdict = replay(level, Metric::pushes, context.solution().lurd);
    ASSERT_EQ(verdict.problem, "");
    ASSERT_EQ(verdict.cost, context.solution().cost);
    ASSERT_EQ(verdict.cost, optimum(level, Metric::pushes));
    detours += int{result.cost > verdict.cost};
  }
  EXPECT_GT(detours, 20);
}

TEST(SokobanFeatureSpace, SolvesAnOpenRoomWithAHundredLooseBoxes) {
  constexpr std::size_t kSide = 60;
  std::vector<std::string> rows(kSide, "#" + std::string(kSide - 2, ' ') + "#");
  rows.front() = rows.back() = std::string(kSide, '#');
  std::mt19937 random(1);
  for (const char symbol : std::string(100, '$') + std::string(100, '.') + "@") {
    char* cell = rows[0].data();
    while (*cell != ' ') {
      std::string& row = rows[2 + random() % (kSide - 4)];
      cell = &row[2 + random() % (kSide - 4)];
    }
    *cell = symbol;
  }
  const Level level = level_of(rows);
  const Solution solution = solve(level, {.aim = Aim::fast, .limits = {.nodes = 1000}}).value();
  ASSERT_EQ(solution.outcome, Outcome::solved);
  EXPECT_EQ(replay(level, Metric::pushes, solution.lurd).problem, "");
  EXPECT_LT(solution.cost, solution.lower_bound.value() * 3 / 2);
}

}  // namespace
}  // namespace lodestar::sokoban::testing

#include <map>

#include <gmock/gmock.h>

#include <lodestar/puzzles/sokoban/detail/layout.hpp>
#include <lodestar/solver/astar.hpp>

#include "tests/puzzles/sokoban/small_levels.hpp"

namespace lodestar::sokoban::testing {
namespace {

std::vector<Push> pushes_at_start(const Puzzle& puzzle) {
  std::vector<Push> pushes;
  puzzle.successors(puzzle.starts()[0], std::nullopt,
                    [&](const Position&, const Push& push, int, int) { pushes.push_back(push); });
  return pushes;
}

class SokobanRules : public ::testing::TestWithParam<Metric> {};
INSTANTIATE_TEST_SUITE_P(Metrics, SokobanRules, ::testing::Values(Metric::pushes, Metric::moves));

TEST_P(SokobanRules, EachKeepsTheOptimumOfBreadthFirstSearch) {
  const Metric metric = GetParam();
  const std::map<std::string, std::pair<Rules, Play>> variants{
      {"none", {Rules::none(), Play::forward}},
      {"dead squares", {only(&Rules::dead_squares), Play::forward}},
      {"freeze", {only(&Rules::freeze), Play::forward}},
      {"corrals", {only(&Rules::pi_corrals), Play::forward}},
      {"tunnels", {only(&Rules::tunnels), Play::forward}},
      {"inertia", {only(&Rules::inertia), Play::forward}},
      {"all", {Rules{}, Play::forward}},
      {"backward, none", {Rules::none(), Play::backward}},
      {"backward, all", {Rules{}, Play::backward}}};
  std::map<std::string, std::uint64_t> expanded;
  int solvable = 0;
  for (unsigned seed = 0; seed < 2000; ++seed) {
    const Level level = small_level(seed);
    const std::optional<int> best = optimum(level, metric);
    solvable += int{best.has_value()};
    for (const auto& [name, variant] : variants) {
      const Puzzle puzzle(level, metric, variant.first, variant.second);
      const auto result = dijkstra(puzzle);
      ASSERT_EQ(checked_cost(level, puzzle, result), best) << name << "\n" << level.to_xsb();
      expanded[name] += result->statistics.expanded;
    }
  }
  EXPECT_THAT(solvable, ::testing::AllOf(::testing::Gt(1000), ::testing::Lt(1700)));
  for (const char* name : {"dead squares", "freeze", "corrals"}) {
    EXPECT_LT(expanded[name], expanded["none"]) << name;
  }
  EXPECT_EQ(expanded["tunnels"] < expanded["none"], metric == Metric::pushes);
}

TEST(SokobanPuzzle, ThePlayerIsAlwaysOnTheLeastSquareOfHisRegion) {
  for (unsigned seed = 0; seed < 300; ++seed) {
    for (const Play play : {Play::forward, Play::backward}) {
      const Puzzle puzzle(small_level(seed), Metric::pushes, {}, play);
      const AnyObserver<Position> check = [&](const Event<Position>& event) {
        detail::Layout layout(puzzle.board(), event.state.boxes);
        ASSERT_EQ(layout.reach_only(event.state.player), event.state.player) << seed;
      };
      ASSERT_TRUE(dijkstra(puzzle, {}, check).ok());
    }
  }
}

TEST(SokobanPuzzle, APiCorralLeavesOnlyThePushIntoIt) {
  const Level level = level_of({"#########",  //
                                "#     ###",  //
                                "# $  @$.#",  //
                                "#.    ###",  //
                                "#########"});
  EXPECT_EQ(pushes_at_start(Puzzle(level, Metric::pushes, Rules::none())).size(), 5);
  EXPECT_EQ(pushes_at_start(Puzzle(level, Metric::pushes, only(&Rules::pi_corrals))).size(), 1);
}

TEST(SokobanPuzzle, ATunnelIsOneArcOnlyWhenPushesAreCounted) {
  const Level level = level_of({"########", "#@$   .#", "########"});
  EXPECT_EQ(pushes_at_start(Puzzle(level, Metric::pushes))[0].length, 4);
  EXPECT_EQ(pushes_at_start(Puzzle(level, Metric::moves))[0].length, 1);
  EXPECT_FALSE(Puzzle(level, Metric::pushes).has_unit_costs());
  EXPECT_TRUE(Puzzle(level, Metric::pushes, Rules::none()).has_unit_costs());
  EXPECT_FALSE(Puzzle(level, Metric::moves, Rules::none()).has_unit_costs());
}

TEST(SokobanPuzzle, SolvesALevelOfTheLargestSize) {
  std::vector<std::string> rows(kMaxSide, "#" + std::string(kMaxSide - 2, ' ') + "#");
  rows.front() = rows.back() = std::string(kMaxSide, '#');
  rows[120].replace(100, 5, "@$  .");
  const Level level = level_of(rows);
  const Puzzle puzzle(level, Metric::moves);
  EXPECT_EQ(puzzle.name(puzzle.starts()[0]), "101,120 @100,120");
  EXPECT_EQ(checked_cost(level, puzzle, dijkstra(puzzle)), 3);
}

}  // namespace
}  // namespace lodestar::sokoban::testing

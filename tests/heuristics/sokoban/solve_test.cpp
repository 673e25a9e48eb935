#include <lodestar/heuristics/sokoban/detail/optimal/optimal_search.hpp>
#include <lodestar/heuristics/sokoban/solve.hpp>

#include "tests/puzzles/sokoban/small_levels.hpp"

namespace lodestar::sokoban::testing {
namespace {

/// Too large for the short optimal searches with which every aim begins.
Level crowded_level() {
  return level_of({"##################",  //
                   "#     #     #    #",  //
                   "# $ $ # $ $ #....#",  //
                   "#  $ $   $  #....#",  //
                   "# $ $ # $ $  ....#",  //
                   "#     #  $  #    #",  //
                   "### ##### ########",  //
                   "#   @       #",       //
                   "#############"});
}

void expect_valid(const Level& level, Metric metric, const Solution& solution) {
  const Replay verdict = replay(level, metric, solution.lurd);
  EXPECT_EQ(verdict.problem, "");
  EXPECT_EQ(verdict.cost, solution.cost);
}

TEST(SokobanSolve, EveryAimAgreesWithBreadthFirstSearch) {
  for (unsigned seed = 20'000; seed < 22'000; ++seed) {
    const Level level = small_level(seed);
    SCOPED_TRACE(level.to_xsb());
    const Metric metric = seed % 2 == 0 ? Metric::pushes : Metric::moves;
    const std::optional<int> best = optimum(level, metric);
    const Solution solution = solve(level, {metric, static_cast<Aim>(seed % 3)}).value();
    ASSERT_EQ(solution.outcome, best ? Outcome::solved : Outcome::unsolvable);
    if (!best) continue;
    expect_valid(level, metric, solution);
    ASSERT_EQ(solution.guarantee, Guarantee::optimal);
    ASSERT_EQ(solution.cost, best);
  }
}

TEST(SokobanSolve, ABoxBehindFrozenBoxesIsNoDecoration) {
  for (const Level& level : {level_of({"######", "#*####", "#. $ #", "#*####", "#*@* #", "######"}),
                             level_of({"#######", "#.$   #", "#*#####", "#@$. ##", "#######"})}) {
    for (const Metric metric : {Metric::pushes, Metric::moves}) {
      for (int aim = 0; aim < 3; ++aim)
        EXPECT_EQ(solve(level, {metric, static_cast<Aim>(aim)})->outcome, Outcome::unsolvable);
    }
  }
  // Here the frozen boxes are the outer wall.
  EXPECT_EQ(solve(level_of({"  $  ", "#**##", "#**##", "#@$.#", "#####"}), {})->cost, 1);
}

TEST(SokobanSolve, SearchingFromBothEndsKeepsTheOptimum) {
  int met = 0;
  for (unsigned seed = 40'000; seed < 43'000; ++seed) {
    const Level level = small_level(seed);
    SCOPED_TRACE(level.to_xsb());
    const Request request{.metric = seed % 4 == 0 ? Metric::pushes : Metric::moves};
    detail::TablesByPlay tables;
    detail::SolveContext context(level, request, tables);
    detail::Perimeter perimeter;
    ASSERT_TRUE(detail::OptimalSearch(context, Play::backward)
                    .run_toward({}, 1 + seed % 29, 10'000, &perimeter)
                    .ok());
    met += int{!context.is_over() && perimeter.radius() > 0};
    ASSERT_TRUE(detail::OptimalSearch(context, Play::forward)
                    .run_toward(perimeter, 1'000'000, 10'000)
                    .ok());
    const Solution& solution = context.solution();
    const std::optional<int> best = optimum(level, request.metric);
    ASSERT_EQ(solution.outcome, best ? Outcome::solved : Outcome::unsolvable);
    if (!best) continue;
    expect_valid(level, request.metric, solution);
    ASSERT_EQ(solution.cost, best);
    ASSERT_EQ(solution.lower_bound, best);
  }
  EXPECT_GT(met, 100);
}

TEST(SokobanSolve, UnderACeilingOnlyACheaperSolutionIsFound) {
  for (unsigned seed = 44'000; seed < 45'000; ++seed) {
    const Level level = small_level(seed);
    SCOPED_TRACE(level.to_xsb());
    const Request request{.metric = seed % 4 == 0 ? Metric::moves : Metric::pushes};
    const std::optional<int> best = optimum(level, request.metric);
    if (best.value_or(0) == 0) continue;
    for (const int ceiling : {*best, *best + 1}) {
      detail::TablesByPlay tables;
      detail::SolveContext context(level, request, tables);
      context.set_ceiling(ceiling);
      const Play play = seed % 3 == 0 ? Play::backward : Play::forward;
      ASSERT_TRUE(detail::OptimalSearch(context, play).run(1'000'000, 10'000).ok());
      ASSERT_EQ(context.solution().outcome,
                ceiling > *best ? Outcome::solved : Outcome::unsolvable);
    }
  }
}

TEST(SokobanSolve, AFastAnswerIsJudgedByItsLowerBound) {
  const Level level = crowded_level();
  const Solution solution = solve(level, {Metric::moves, Aim::fast}).value();
  ASSERT_EQ(solution.outcome, Outcome::solved);
  expect_valid(level, Metric::moves, solution);
  EXPECT_EQ(solution.method, Solution::Method::feature_space);
  EXPECT_EQ(solution.guarantee, Guarantee::bounded);
  EXPECT_EQ(solution.bound, Fraction(solution.cost, solution.lower_bound.value()));
}

TEST(SokobanSolve, UnderATimeLimitTheFastAnswerIsKept) {
  const Level level = crowded_level();
  const Solution fast = solve(level, {Metric::moves, Aim::fast}).value();
  // The node limit stands for a clock that runs out soon after the fast search.
  const Limits limits{.nodes = fast.statistics.expanded + 100,
                      .deadline = Clock::now() + std::chrono::hours(24)};
  const Solution kept = solve(level, {Metric::moves, Aim::optimal_or_fast, {}, limits}).value();
  ASSERT_EQ(kept.outcome, Outcome::solved);
  EXPECT_EQ(kept.lurd, fast.lurd);
  EXPECT_EQ(kept.limit, Limit::nodes);
  EXPECT_EQ(kept.statistics.expanded, limits.nodes);
  EXPECT_EQ(kept.bound, Fraction(kept.cost, kept.lower_bound.value()));
  EXPECT_EQ(solve(level, {Metric::moves, Aim::optimal, {}, limits})->outcome, Outcome::limit);
}

TEST(SokobanSolve, AllSearchesShareTheLimits) {
  for (const Aim aim : {Aim::optimal, Aim::fast, Aim::optimal_or_fast}) {
    const Solution stopped =
        solve(crowded_level(), {Metric::moves, aim, {}, {.nodes = 10}}).value();
    EXPECT_EQ(stopped.outcome, Outcome::limit);
    EXPECT_EQ(stopped.limit, Limit::nodes);
    EXPECT_EQ(stopped.statistics.expanded, 10);
    EXPECT_GT(stopped.lower_bound, 0);

    const std::atomic<bool> cancelled = true;
    EXPECT_EQ(solve(crowded_level(), {Metric::moves, aim, {}, {.cancel = &cancelled}})->limit,
              Limit::interrupt);
  }
}

}  // namespace
}  // namespace lodestar::sokoban::testing

// `solve` turns round only after thousands of nodes, which a small level never needs. Here the
// backward search is the only one.

#include <lodestar/heuristics/sokoban/detail/optimal/optimal_search.hpp>

#include "tests/puzzles/sokoban/small_levels.hpp"

namespace lodestar::sokoban::testing {
namespace {

TEST(SokobanBackward, FindsTheFewestPushesAndNoLowerBoundAboveThem) {
  int long_solutions = 0;
  int unsolvable = 0;
  int stopped = 0;
  for (unsigned seed = 50'000; seed < 53'000; ++seed) {
    const Level level = small_level(seed);
    SCOPED_TRACE(level.to_xsb());
    const std::optional<int> best = optimum(level, Metric::pushes);
    const Request request{.metric = Metric::pushes,
                          .rules = seed % 4 == 0 ? Rules::none() : Rules{}};
    detail::TablesByPlay tables;
    detail::SolveContext context(level, request, tables);
    detail::OptimalSearch backward(context, Play::backward);
    const Solution& solution = context.solution();

    // As in `solve`, a short run with small tables comes before a long one with larger tables.
    ASSERT_TRUE(backward.run(1 + seed % 5, seed % 3 == 0 ? 1 : 1000).ok());
    stopped += int{!context.is_over()};
    ASSERT_LE(solution.lower_bound.value_or(0), best.value_or(1000));
    ASSERT_TRUE(backward.run(1'000'000, seed % 7 == 0 ? 100'000 : 1000).ok());

    ASSERT_EQ(solution.method, Solution::Method::backward_astar);
    ASSERT_EQ(solution.outcome, best ? Outcome::solved : Outcome::unsolvable);
    unsolvable += int{!best};
    if (!best) continue;
    long_solutions += int{*best >= 5};
    const Replay verdict = replay(level, Metric::pushes, solution.lurd);
    ASSERT_EQ(verdict.problem, "");
    ASSERT_EQ(verdict.cost, best);
    ASSERT_EQ(solution.cost, best);
    ASSERT_EQ(solution.lower_bound, best);
    ASSERT_EQ(solution.guarantee, Guarantee::optimal);
  }
  EXPECT_GT(long_solutions, 200);
  EXPECT_GT(unsolvable, 200);
  EXPECT_GT(stopped, 200);
}

}  // namespace
}  // namespace lodestar::sokoban::testing

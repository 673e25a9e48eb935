#include <map>
#include <numeric>

#include <gtest/gtest.h>

#include <lodestar/solver/analysis/compare.hpp>
#include <lodestar/solver/analysis/counterexample.hpp>
#include <lodestar/solver/analysis/explain.hpp>

#include "tests/support/small_graph.hpp"

namespace lodestar {
namespace {

void expect_true_cause(const test::SmallGraph& graph, const test::TableHeuristic& h,
                       const Options& options, const ExplanationOf<test::SmallGraph>& found) {
  ASSERT_EQ(found.waiting.has_value(), found.run.cost > graph.optimum());
  if (!found.waiting) {
    EXPECT_EQ(found.cause,
              found.run.guarantee == Guarantee::optimal ? Cause::guaranteed : Cause::luck);
    return;
  }
  const WaitingNode& node = *found.waiting;
  const int state = found.optimal.states[node.step];
  EXPECT_EQ(node.remaining, graph.distances_to_goal()[state]);
  EXPECT_EQ(node.g + node.remaining, graph.optimum());
  EXPECT_EQ(node.h, Fraction(h.values[state]));
  const Ticks f = node.g + options.weight.numerator() * h.values[state];
  if (found.cause == Cause::overestimate) {
    EXPECT_TRUE(f > graph.optimum() && f >= node.goal_g);
  } else if (found.cause == Cause::no_reopening) {
    EXPECT_TRUE(!options.reopen && node.expanded_at > node.g);
  } else {
    EXPECT_TRUE(options.goal_test == GoalTest::generate && f < node.goal_g);
  }
}

TEST(Explain, NamesATrueCause) {
  std::map<Cause, int> causes;
  for (int seed = 0; seed < 3000; ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    const test::SmallGraph graph =
        seed % 2 == 0 ? test::random_graph(random, 10) : test::random_lattice(random, 4);
    if (graph.optimum() == test::kFar) continue;
    test::TableHeuristic h{.claim = kAdmissible};
    for (const Ticks distance : graph.distances_to_goal())
      h.values.push_back(random.percent(50) ? 0 : std::min<Ticks>(distance, 50));
    const Options options{.weight = random.between(1, 2),
                          .reopen = random.percent(50),
                          .goal_test = random.percent(30) ? GoalTest::generate : GoalTest::expand};
    const auto found = explain(graph, h, options).value();
    expect_true_cause(graph, h, options, found);
    ++causes[found.cause.value()];
  }
  EXPECT_EQ(causes.size(), 5);
}

TEST(Compare, CountsExpansionsBelowTheOptimumAndFindsDominance) {
  // A line from 0 to 3, and a blind alley from 0 through 4 to 5.
  const test::SmallGraph graph{
      .size = 6, .arcs = {{0, 1, 1}, {1, 2, 1}, {2, 3, 1}, {0, 4, 1}, {4, 5, 1}}, .goals = {3}};
  const auto found = compare(graph, {{ZeroHeuristic{}},
                                     {test::TableHeuristic{{3, 2, 1, 0, 1, 1}, kAdmissible}},
                                     {test::TableHeuristic{{0, 0, 0, 0, 9, 9}, kAdmissible}}})
                         .value();
  EXPECT_EQ(found.optimum, 3);
  EXPECT_EQ(found.trials[0].expanded_below(3), 5);
  EXPECT_EQ(found.trials[1].expanded_below(3), 1);
  EXPECT_EQ(found.trials[1].start_estimate, Fraction(3));
  EXPECT_TRUE(found.dominance.dominates(1, 0));
  EXPECT_FALSE(found.dominance.dominates(1, 2) || found.dominance.dominates(2, 1));
}

// Russell and Norvig's example: 52 nodes at depth 5.
TEST(Compare, BranchingFactorIsTheTextbooks) {
  EXPECT_NEAR(*effective_branching_factor(52, 5), 1.92, 0.005);
}

TEST(Counterexample, IsShrunkUntilNothingSmallerIsFaulty) {
  const auto generate = [](std::size_t attempt) {
    return absl::StatusOr<std::size_t>(100 + attempt);
  };
  const auto shrink = [](std::size_t n) {
    return n < 7 ? std::vector<std::size_t>() : std::vector{n - 1, n - 7};
  };
  const auto is_faulty = [](std::size_t n) { return absl::StatusOr<bool>(n % 7 == 6); };
  EXPECT_EQ(find_counterexample(5, generate, shrink, is_faulty).value(), 6);
  EXPECT_EQ(find_counterexample(4, generate, shrink, is_faulty).value(), std::nullopt);
}

}  // namespace
}  // namespace lodestar

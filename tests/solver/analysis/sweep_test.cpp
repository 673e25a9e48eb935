#include <set>

#include <gtest/gtest.h>

#include <lodestar/solver/analysis/sweep.hpp>

#include "tests/support/small_graph.hpp"

namespace lodestar {
namespace {

/// Two priorities cross where the weight is a difference of g over a difference of h. This runs
/// every such fraction from 0, and one weight between each and the next.
std::optional<Fraction> break_by_brute_force(const test::SmallGraph& graph, test::TableHeuristic& h,
                                             Options options) {
  Ticks dearest_path = 0;
  for (int node = 0; node < graph.size; ++node) {
    Ticks dearest_arc = 0;
    graph.successors(node, [&](int /*to*/, int /*move*/, Ticks cost) {
      dearest_arc = std::max(dearest_arc, cost);
    });
    dearest_path += dearest_arc;
  }
  std::set<Fraction> weights = {0, dearest_path + 2};
  for (Ticks below = 1; below <= std::ranges::max(h.values); ++below) {
    for (Ticks above = 1; above <= dearest_path; ++above) weights.emplace(above, below);
  }
  const auto is_bad = [&, optimum = graph.optimum()](Fraction weight) {
    options.weight = weight;
    return astar(graph, h, options, AnyObserver<int>())->cost > optimum;
  };
  for (auto weight = weights.begin(); std::next(weight) != weights.end(); ++weight) {
    const Fraction next = *std::next(weight);
    if (is_bad(*weight) || is_bad({weight->numerator() + next.numerator(),
                                   weight->denominator() + next.denominator()}))
      return *weight;
  }
  return std::nullopt;
}

TEST(Sweep, BreaksWhereABruteForceScanDoes) {
  int broken = 0;
  for (int seed = 0; seed < 240; ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    const test::SmallGraph graph =
        seed % 2 == 0 ? test::random_graph(random, 9) : test::random_lattice(random, 3);
    if (graph.optimum() == test::kFar) continue;
    const bool may_overestimate = seed % 3 == 0;
    test::TableHeuristic h{.claim = may_overestimate ? kUndeclared : kAdmissible};
    for (const Ticks distance : graph.distances_to_goal()) {
      const Ticks most =
          std::min<Ticks>(may_overestimate ? 3 * std::min<Ticks>(distance, 7) : distance, 7);
      h.values.push_back(random.below(static_cast<int>(most) + 1));
    }
    const SweepOptions options{.search = {.tie_break = static_cast<TieBreak>(seed / 2 % 4)}};

    const Sweep found = sweep(graph, h, options).value();
    EXPECT_EQ(found.optimal_cost, graph.optimum());
    ASSERT_TRUE(found.breaks_exact);
    EXPECT_EQ(found.breaks_at, break_by_brute_force(graph, h, options.search));
    broken += found.breaks_at ? 1 : 0;
  }
  EXPECT_GT(broken, 25);
}

TEST(Sweep, FindsABreakBelowAWeightThatIsOptimal) {
  // Node 1 has f = 5 + 6w and node 2 has 1 + 11w. The goal through node 2 has f = 7, and so
  // overtakes node 1 from w = 1/3, until node 1 goes first from w = 4/5.
  const test::SmallGraph graph{
      .size = 4, .arcs = {{0, 1, 5}, {1, 3, 1}, {0, 2, 1}, {2, 3, 6}}, .goals = {3}};
  test::TableHeuristic h{{0, 6, 11, 0}, kUndeclared};
  EXPECT_EQ(astar(graph, h, {}, AnyObserver<int>())->cost, 6);
  EXPECT_EQ(sweep(graph, h)->breaks_at, Fraction(1, 3));
}

TEST(Sweep, BracketsTheBreakWhenItRunsOutOfSteps) {
  // The way through node 1 costs 2 and has f = 1 + w. The direct arc costs 5.
  const test::SmallGraph graph{.size = 3, .arcs = {{0, 1, 1}, {1, 2, 1}, {0, 2, 5}}, .goals = {2}};
  test::TableHeuristic h{{0, 1, 0}, kAdmissible};
  EXPECT_EQ(sweep(graph, h)->breaks_at, Fraction(4));

  const Sweep cut = sweep(graph, h, {.most_steps = 0}).value();
  EXPECT_FALSE(cut.breaks_exact);
  EXPECT_EQ(cut.breaks_at, std::nullopt);
  EXPECT_EQ(cut.optimal_below, Fraction(1));
  EXPECT_EQ(cut.first_bad_weight, Fraction(5));
}

}  // namespace
}  // namespace lodestar

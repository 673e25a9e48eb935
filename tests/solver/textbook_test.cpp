// The one-way searches besides A* and IDA*, against brute force.

#include <map>
#include <vector>

#include <gtest/gtest.h>

#include <lodestar/solver/anytime.hpp>
#include <lodestar/solver/beam.hpp>
#include <lodestar/solver/conventions.hpp>
#include <lodestar/solver/focal.hpp>
#include <lodestar/solver/iddfs.hpp>
#include <lodestar/solver/rbfs.hpp>
#include <lodestar/solver/smastar.hpp>
#include <lodestar/solver/tree_search.hpp>

#include "tests/support/claims.hpp"

namespace lodestar::test {
namespace {

/// The cost of the cheapest solution of at most so many moves.
Ticks optimum_within(const SmallGraph& graph, std::uint64_t moves) {
  std::vector<Ticks> distance(graph.size, kFar);
  for (const int goal : graph.goals) distance[goal] = 0;
  for (std::uint64_t round = 0; round < moves; ++round) {
    const std::vector<Ticks> before = distance;
    for (const SmallGraph::Arc& arc : graph.arcs)
      distance[arc.from] = std::min(distance[arc.from], arc.cost + before[arc.to]);
  }
  Ticks least = kFar;
  for (const int source : graph.sources) least = std::min(least, distance[source]);
  return least;
}

TEST(LinearMemory, RbfsAndSmaStarProveTheOptimumWithAnAdmissibleHeuristic) {
  for_random_cases(300, 9, [](const SmallGraph& graph, const TableHeuristic& h, Random&) {
    const Options enough{.store_limit = static_cast<std::uint64_t>(graph.size)};
    for (const auto& result : {rbfs(graph, h).value(), smastar(graph, h, enough).value()}) {
      ASSERT_TRUE(is_true(result, graph, graph.optimum()));
      ASSERT_EQ(result.limit, std::nullopt);
      ASSERT_EQ(result.guarantee == Guarantee::optimal, result.solved() && h.claim.admissible());
    }
  });
}

TEST(SmaStar, FindsTheBestSolutionThatFitsAndSaysWhenThatProvesNothing) {
  int missed = 0;
  for_random_cases(400, 9, [&](const SmallGraph& graph, const TableHeuristic& h, Random&) {
    for (std::uint64_t nodes = 1; nodes <= 6; ++nodes) {
      const auto result = smastar(graph, h, {.store_limit = nodes}).value();
      ASSERT_TRUE(is_true(result, graph, graph.optimum())) << nodes;
      ASSERT_LE(result.statistics.stored, nodes);
      const Ticks best = optimum_within(graph, nodes - 1);
      ASSERT_EQ(result.solved(), best < kFar);
      ASSERT_EQ(result.limit.value_or(Limit::memory), Limit::memory);
      if (!result.solved() || !h.claim.admissible()) continue;
      ASSERT_EQ(result.cost, best);
      missed += static_cast<int>(best > graph.optimum() && result.reason == Reason::store_limit);
    }
  });
  EXPECT_GT(missed, 0);
}

TEST(Beam, IsUnsolvableOnlyIfItDroppedNothing) {
  std::map<Reason, int> worse;
  int too_narrow = 0;
  for_random_cases(400, 14, [&](const SmallGraph& graph, const TableHeuristic& h, Random&) {
    for (const std::uint64_t width : {1, 2, 3, 100}) {
      const auto result = beam(graph, h, {.beam_width = width}).value();
      ASSERT_TRUE(is_true(result, graph, graph.optimum())) << width;
      ASSERT_EQ(result.limit.value_or(Limit::width), Limit::width);
      ASSERT_TRUE(width < 100 || !result.limit);
      too_narrow += static_cast<int>(result.limit && graph.optimum() < kFar);
      worse[result.reason] += static_cast<int>(result.cost > graph.optimum());
    }
  });
  EXPECT_GT(too_narrow, 0);
  EXPECT_GT(worse[Reason::beam_width], 0);
  EXPECT_FALSE(beam(SmallGraph{}, ZeroHeuristic{}, {.beam_width = 0}).ok());
}

TEST(DepthLimit, EveryOrderFindsASolutionWheneverOneLiesWithinIt) {
  int voided = 0;
  for_random_cases(250, 9, [&](const SmallGraph& graph, const TableHeuristic& h, Random& random) {
    const std::uint64_t limit = random.below(6);
    const Ticks best = optimum_within(graph, limit);
    const Options plain{.depth_limit = limit};
    std::vector results = {idastar(graph, h, plain).value(), rbfs(graph, h, plain).value(),
                           smastar(graph, h, plain).value(), tree_search(graph, h, plain).value(),
                           depth_limited(graph, h, plain).value()};
    for (const auto& result : results)
      ASSERT_TRUE(!h.claim.admissible() || !result.solved() || result.cost == best);
    results.push_back(iddfs(graph, plain).value());
    results.push_back(beam(graph, h, plain).value());
    for (int order = 0; order <= static_cast<int>(Order::xup); ++order) {
      Options options = random_switches(random);
      options.order = static_cast<Order>(order);
      options.limits = {};
      options.depth_limit = limit;
      results.push_back(depth_limited(graph, h, options).value());
      results.push_back(tree_search(graph, h, options).value());
    }
    detail::PathStore<SmallGraph> store;
    results.push_back(
        detail::focal_in(graph, h, h, {.weight = 2, .depth_limit = limit}, NoObserver{}, store)
            .value());
    Workspace<SmallGraph, detail::PathStore<SmallGraph>> workspace;
    results.push_back(anytime(graph, h, plain, NoObserver{}, workspace).value());
    for (const auto& result : results) {
      SCOPED_TRACE(&result - results.data());
      ASSERT_TRUE(is_true(result, graph, graph.optimum()));
      ASSERT_EQ(result.solved(), best < kFar);
      ASSERT_LE(result.moves.size(), limit);
      ASSERT_EQ(result.limit.value_or(Limit::depth), Limit::depth);
      voided += static_cast<int>(result.reason == Reason::depth_limit);
    }
  });
  EXPECT_GT(voided, 0);
  EXPECT_FALSE(astar(SmallGraph{}, ZeroHeuristic{}, {.depth_limit = 1}).ok());
}

struct UnitGraph : SmallGraph {
  static bool has_unit_costs() { return true; }
};

TEST(Iddfs, FindsTheFewestMovesWhichIsOptimalOnlyForUnitCosts) {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const SmallGraph graph = random_graph(random, 10);
    UnitGraph unit{graph};
    for (SmallGraph::Arc& arc : unit.arcs) arc.cost = 1;
    const auto by_moves = iddfs(graph).value();
    ASSERT_TRUE(is_true(by_moves, graph, graph.optimum())) << seed;
    ASSERT_EQ(by_moves.solved() ? std::ssize(by_moves.moves) : kFar, unit.optimum());
    ASSERT_EQ(by_moves.guarantee, Guarantee::none);
    const auto result = iddfs(unit, {.depth_limit = 3}).value();
    ASSERT_TRUE(is_true(result, unit, unit.optimum())) << seed;
    ASSERT_EQ(result.guarantee == Guarantee::optimal, unit.optimum() <= 3);
  }
}

/// Ten children each, and the goal last at depth 5.
struct Digits {
  int number;
  int depth;
  bool operator==(const Digits&) const = default;
  template <typename H>
  friend H AbslHashValue(H hash, Digits d) {
    return H::combine(std::move(hash), d.number, d.depth);
  }
  bool is_goal() const { return number == 99'999; }
  void successors(auto&& emit) const {
    for (int digit = 0; digit < 10; ++digit) emit(Digits{number * 10 + digit, depth + 1});
  }
};

TEST(Iddfs, GeneratesTheTextbooksNumberOfNodes) {
  // Russell and Norvig's N(IDS) for b = 10 and d = 5.
  EXPECT_EQ(iddfs(Digits{0, 0})->statistics.generated, 123'450);
}

TEST(Guarantee, HoldsForEveryOtherSearchUnderEveryMixOfSwitches) {
  std::map<Reason, int> worse;
  for_random_cases(500, 10, [&](const SmallGraph& graph, const TableHeuristic& h, Random& random) {
    const TableHeuristic second = heuristics_for(graph, random)[random.below(5)];
    const Ticks optimum = graph.optimum();
    for (int mix = 0; mix < 6; ++mix) {
      Options options = random_switches(random);
      options.store_limit = random.between(1, 8);
      options.beam_width = random.between(1, 3);
      std::vector results = {focal(graph, h, second, options).value(),
                             rbfs(graph, h, options).value(), smastar(graph, h, options).value(),
                             beam(graph, h, options).value(), iddfs(graph, options).value()};
      for (const Order order : {Order::xdp, Order::xup}) {
        options.order = order;
        results.push_back(astar(graph, h, options).value());
      }
      options.order = static_cast<Order>(random.below(6));
      options.limits.nodes = std::min<std::uint64_t>(options.limits.nodes, 50);  // Against cycles.
      results.push_back(tree_search(graph, h, options).value());
      for (const auto& result : results) {
        ASSERT_TRUE(is_true(result, graph, optimum)) << &result - results.data();
        worse[result.reason] += static_cast<int>(result.cost > optimum);
      }
    }
  });
  for (const Reason reason : {Reason::weight, Reason::needs_reopening, Reason::store_limit})
    EXPECT_GT(worse[reason], 0) << static_cast<int>(reason);
}

TEST(Guarantee, XupKeepsItsBoundWithoutReopening) {
  for_random_cases(1500, 25, [](const SmallGraph& graph, const TableHeuristic& h, Random& random) {
    if (h.claim != kConsistent) return;
    const Fraction weight(random.between(10, 30), 10);
    const auto result = astar(graph, h, {Order::xup, weight, {}, false}).value();
    ASSERT_TRUE(is_true(result, graph, graph.optimum()));
    ASSERT_TRUE(!result.solved() || result.bound == weight);
  });
}

TEST(Guarantee, XdpLosesItsBoundWithoutReopeningWhereHRisesSteeply) {
  // h is consistent, and rises by 30 along the free arc from 2 to 3. The optimum is 40.
  const SmallGraph graph{
      .size = 5,
      .arcs = {{0, 1, 5}, {1, 2, 5}, {0, 2, 19}, {2, 3, 0}, {3, 4, 30}, {0, 4, 97}},
      .goals = {4}};
  const TableHeuristic h{{0, 5, 0, 30, 0}, kConsistent};
  const auto result = astar(graph, h, {Order::xdp, 2, {}, false}).value();
  EXPECT_EQ(result.cost, 97);
  EXPECT_EQ(result.guarantee, Guarantee::none);
  EXPECT_EQ(astar(graph, h, {Order::xdp, 2})->cost, 40);
}

TEST(BoundedOrders, RankAsTheirFormulasSay) {
  const auto f = [](Order order, Ticks g, Ticks h) {
    const detail::Ranking ranking({.order = order, .weight = 2}, 1);
    return Fraction(static_cast<Ticks>(ranking.f(g, h)), ranking.g_weight());
  };
  EXPECT_EQ(f(Order::xdp, 1, 10), 22);
  EXPECT_EQ(f(Order::xdp, 10, 1), 13);
  EXPECT_EQ(f(Order::xup, 1, 10), Fraction(62, 3));
  EXPECT_EQ(f(Order::xup, 10, 1), 11);
  EXPECT_FALSE(astar(SmallGraph{}, ZeroHeuristic{}, {Order::xdp, {1, 2}}).ok());
}

TEST(Focal, FollowsItsSecondHeuristicAsFarAsTheBoundAllows) {
  const SmallGraph graph{
      .size = 5,
      .arcs = {{0, 1, 5}, {0, 2, 7}, {0, 3, 11}, {1, 4, 0}, {2, 4, 0}, {3, 4, 0}},
      .goals = {4}};
  const TableHeuristic likes_the_last{{0, 900, 800, 700, 0}, kUndeclared};
  const auto cost_at = [&](Fraction weight) {
    return focal(graph, ZeroHeuristic{}, likes_the_last, {.weight = weight})->cost;
  };
  EXPECT_EQ(cost_at(1), 5);
  EXPECT_EQ(cost_at({7, 5}), 7);
  EXPECT_EQ(cost_at(2), 7);
  EXPECT_EQ(cost_at(3), 11);
}

TEST(TreeSearch, NeedsOnlyAdmissibilityAndCanCircleForEver) {
  const SmallGraph graph{
      .size = 4, .arcs = {{0, 1, 1}, {0, 2, 3}, {1, 2, 1}, {2, 0, 0}, {2, 3, 4}}, .goals = {3}};
  const TableHeuristic bumpy{{0, 5, 0, 0}, kAdmissible};
  EXPECT_EQ(astar(graph, bumpy, {.reopen = false})->cost, 7);
  const auto tree = tree_search(graph, bumpy, {.reopen = false}).value();
  EXPECT_EQ(tree.cost, 6);
  EXPECT_EQ(tree.guarantee, Guarantee::optimal);
  const Options depth_first{.order = Order::depth_first, .limits = {.nodes = 1000}};
  EXPECT_TRUE(astar(graph, bumpy, depth_first)->solved());
  EXPECT_EQ(tree_search(graph, bumpy, depth_first)->limit, Limit::nodes);
}

TEST(Conventions, SuccessorsInNameOrderKeepEachParentsChildrenTogether) {
  const SmallGraph graph{
      .size = 11, .arcs = {{0, 10, 1}, {0, 9, 1}, {10, 1, 1}, {9, 3, 1}, {9, 2, 1}}, .goals = {}};
  std::vector<int> order;
  const auto watch = [&](const Event<int>& event) {
    if (event.kind == EventKind::expanded) order.push_back(event.state);
  };
  ASSERT_TRUE(astar(WithConventions(graph, {.successors = SuccessorOrder::name}), ZeroHeuristic{},
                    {.order = Order::breadth_first}, watch)
                  .ok());
  EXPECT_EQ(order, (std::vector{0, 9, 10, 2, 3, 1}));
}

TEST(Anytime, RecordsEachImprovement) {
  int longest = 0;
  for_random_cases(200, 30, [&](const SmallGraph& graph, const TableHeuristic& h, Random&) {
    const auto result = anytime(graph, h).value();
    ASSERT_EQ(result.improvements.empty(), !result.solved());
    Ticks last_cost = kFar;
    for (const auto& [cost, bound, expanded] : result.improvements) {
      ASSERT_LT(cost, std::exchange(last_cost, cost));
      ASSERT_TRUE(!bound || cost <= *product(*bound, graph.optimum()));
      ASSERT_LE(anytime(graph, h, {.limits = {.nodes = expanded}})->cost, cost);
    }
    ASSERT_EQ(last_cost, graph.optimum());
    longest = std::max(longest, static_cast<int>(result.improvements.size()));
  });
  EXPECT_GT(longest, 1);
}

}  // namespace
}  // namespace lodestar::test

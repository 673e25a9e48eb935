#include <cmath>
#include <vector>

#include <gtest/gtest.h>

#include <lodestar/heuristics/graph/check.hpp>
#include <lodestar/heuristics/graph/estimates.hpp>
#include <lodestar/heuristics/landmarks.hpp>
#include <lodestar/puzzles/graph/route.hpp>
#include <lodestar/solver/idastar.hpp>

#include "tests/support/small_graph.hpp"
#include "tests/support/state_space.hpp"

namespace lodestar::graph {
namespace {

using test::kFar;

/// A random graph from its first node to its last, in both the product's form and the tests'.
struct Pair {
  Pair(test::Random& random, int most_nodes, Ticks cost_step)
      : plain(test::random_graph(random, most_nodes, cost_step)) {
    plain.sources = {0};
    plain.goals = {plain.size - 1};
    const bool directed = random.percent(70);
    std::vector<Edge> edges;
    for (const test::SmallGraph::Arc& arc : std::vector(plain.arcs)) {
      edges.push_back({static_cast<NodeId>(arc.from), static_cast<NodeId>(arc.to), arc.cost});
      if (!directed) plain.arcs.push_back({arc.to, arc.from, arc.cost});
    }
    graph = Graph::build(Names::numbered(plain.size), edges, directed).value();
    goal = plain.size - 1;
  }

  test::SmallGraph plain;
  Graph graph;
  NodeId goal;
};

TEST(GraphSearch, LandmarksAreConsistentAndFindTheOptimum) {
  for (int seed = 0; seed < 500; ++seed) {
    test::Random random(seed);
    const Pair pair(random, seed % 2 == 0 ? 8 : 80, seed % 3 == 0 ? 5'000'000'011 : 1);
    const Route route(pair.graph, 0, pair.goal);
    const auto landmarks = Landmarks<Ticks>::build(pair.graph, 1 + seed % 4).value();
    const auto h = landmarks.toward(std::span(&pair.goal, 1));
    ASSERT_TRUE(test::StateSpace(route).bears_out(h)) << "seed " << seed;
    const auto cost = [](const auto& result) { return result->solved() ? result->cost : kFar; };
    EXPECT_EQ(cost(astar(route, h)), pair.plain.optimum());
    if (seed % 2 == 0) {
      EXPECT_EQ(cost(idastar(route, h)), pair.plain.optimum());
    }
  }
}

TEST(CheckEstimates, AgreesWithTheDefinitions) {
  std::vector<int> verdicts(3);
  for (int seed = 0; seed < 1000; ++seed) {
    test::Random random(seed);
    const Pair pair(random, 8, 1);
    const std::vector<Ticks> distance = pair.plain.distances_to_goal();
    test::TableHeuristic halves{distance, kUndeclared, 2};
    bool admissible = true;
    for (int node = 0; node < pair.plain.size; ++node) {
      Ticks& value = halves.values[node];
      if (value != kFar)
        value =
            random.percent(3)
                ? kFar
                : std::max<Ticks>(0, 2 * value + (random.percent(20) ? random.between(-4, 1) : 0));
      admissible &= distance[node] == kFar || value <= 2 * distance[node];
    }
    bool consistent = admissible;
    for (const auto& arc : pair.plain.arcs)
      consistent &= halves.values[arc.from] <= 2 * arc.cost + halves.values[arc.to];

    const Verdict verdict = check_estimates(pair.graph, pair.goal, halves, 2).value();
    ASSERT_EQ(verdict.declaration, consistent   ? kConsistent
                                   : admissible ? kAdmissible
                                                : kUndeclared)
        << "seed " << seed;
    ASSERT_EQ(verdict.witness.has_value(), !admissible);
    if (verdict.witness) {
      EXPECT_EQ(verdict.witness->distance, distance[verdict.witness->node]);
      EXPECT_GT(halves.values[verdict.witness->node], 2 * verdict.witness->distance);
    }
    ++verdicts[static_cast<int>(admissible) + static_cast<int>(consistent)];
  }
  EXPECT_GT(std::ranges::min(verdicts), 50);
}

TEST(GraphSearch, TheScaledLineIsConsistentInAnyUnitsAndFindsTheNearestGoal) {
  int informed = 0;
  for (int seed = 0; seed < 500; ++seed) {
    test::Random random(seed);
    Pair pair(random, 12, seed % 3 == 0 ? 5'000'000'000'011 : 1);
    std::vector<Position> positions(pair.plain.size);
    const double unit = std::pow(10.0, random.between(-7, 7));
    // On a line, the triangle inequality leaves no slack for rounding.
    for (Position& position : positions)
      position = {unit * random.below(9), seed % 2 == 0 ? 0 : unit * random.below(9)};
    pair.plain.goals = {pair.plain.size / 2, pair.plain.size - 1};
    const std::vector<NodeId> goals(pair.plain.goals.begin(), pair.plain.goals.end());
    const StraightLine line(pair.graph, positions, goals,
                            detail::consistent_unit_cost(pair.graph, positions));
    ASSERT_EQ(detail::check_estimates(pair.graph, goals, line, line.denominator())->declaration,
              kConsistent)
        << "seed " << seed;
    const auto result = astar(Route(pair.graph, 0, goals), Declared(line, kConsistent));
    EXPECT_EQ(result->solved() ? result->cost : kFar, pair.plain.optimum());
    informed += static_cast<int>(line(0) > 0);
  }
  EXPECT_GT(informed, 50);
}

TEST(GraphRoute, RefusesGoalsThatAreUnsortedOrMissing) {
  const std::vector<Edge> edges = {{0, 1, 1}, {0, 2, 5}, {0, 3, 5}};
  const Graph graph = Graph::build(Names::numbered(4), edges, true).value();
  const auto search = [&](const std::vector<NodeId>& goals) {
    return astar(Route(graph, 0, goals), ZeroHeuristic{});
  };
  EXPECT_EQ(search({1, 2, 3}).value().cost, 1);
  EXPECT_FALSE(search({2, 3, 1}).ok());
  EXPECT_FALSE(search({}).ok());
}

TEST(Estimates, TheUnitCostIsTheLeastRatioOfCostToLength) {
  const std::vector<Edge> edges = {{0, 1, {5, 2}}, {1, 2, 9}};
  const Graph graph = Graph::build(Names::numbered(3), edges, true).value();
  const std::vector<Position> positions = {{0, 0}, {300, 400}, {300, 500}};
  EXPECT_NEAR(detail::consistent_unit_cost(graph, positions), 2.5 / 500, 1e-12);
}

TEST(Estimates, AreRoundedDownIfTheirDigitsDoNotFit) {
  const std::vector<Edge> edges = {{0, 1, 5000}};
  const Graph graph = Graph::build(Names::numbered(2), edges, true).value();
  const Table table = Table::build(graph, {Estimate{*Fraction::parse("4999.9")},
                                           Estimate{*Fraction::parse("1e-17")}})
                          .value();
  EXPECT_LE(Fraction(*table(0), table.denominator()), Fraction(49999, 10));
  EXPECT_GE(Fraction(*table(0), table.denominator()), 4999);
}

TEST(Estimates, KeepEveryDecimalPlace) {
  const std::vector<Edge> edges = {{0, 1, {3, 2}}, {1, 2, 1}};
  const Graph graph = Graph::build(Names::numbered(3), edges, true).value();
  const Table table =
      Table::build(graph, {Estimate{{2501, 1000}}, Estimate{.is_dead_end = true}, std::nullopt})
          .value();
  EXPECT_EQ(Fraction(*table(0), table.denominator() * graph.cost_scale()), Fraction(2501, 1000));
  EXPECT_EQ(table(1), kDeadEnd);
  EXPECT_EQ(table(2), 0);

  const std::vector<Position> positions = {{0, 0}, {3, 3}, {3, 4}};
  const StraightLine line(graph, positions, 2);
  EXPECT_EQ(line(0), 5 * line.denominator() * graph.cost_scale());
}

}  // namespace
}  // namespace lodestar::graph

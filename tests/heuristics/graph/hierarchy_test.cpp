#include <algorithm>
#include <array>
#include <atomic>
#include <limits>
#include <set>
#include <vector>

#include <gtest/gtest.h>

#include <lodestar/heuristics/graph/hierarchy.hpp>
#include <lodestar/puzzles/graph/replay.hpp>
#include <lodestar/solver/astar.hpp>

#include "tests/support/random.hpp"

namespace lodestar::graph {
namespace {

constexpr Ticks kNoWay = std::numeric_limits<Ticks>::max();

/// With loops, parallel edges and parts that are cut off.
std::vector<Edge> scattered_edges(test::Random& random, int nodes, int count, int least, int most,
                                  Ticks unit = 1) {
  std::vector<Edge> edges;
  while (std::ssize(edges) < count) {
    const auto from = static_cast<NodeId>(random.below(nodes));
    const auto to = static_cast<NodeId>(random.below(nodes));
    edges.push_back({from, to, (least + random.below(most - least + 1)) * unit});
  }
  return edges;
}

/// By Floyd and Warshall's algorithm.
std::vector<std::vector<Ticks>> all_distances(int nodes, const std::vector<Edge>& edges,
                                              bool directed) {
  std::vector distances(nodes, std::vector(nodes, kNoWay));
  const auto lower = [&](int from, int to, Priority cost) {
    if (cost < distances[from][to]) distances[from][to] = static_cast<Ticks>(cost);
  };
  for (int node = 0; node < nodes; ++node) lower(node, node, 0);
  for (const Edge& edge : edges) {
    lower(edge.from, edge.to, edge.cost.numerator());
    if (!directed) lower(edge.to, edge.from, edge.cost.numerator());
  }
  for (int via = 0; via < nodes; ++via) {
    for (int from = 0; from < nodes; ++from) {
      for (int to = 0; to < nodes; ++to)
        lower(from, to, Priority{distances[from][via]} + distances[via][to]);
    }
  }
  return distances;
}

Graph square_of_streets(int side) {
  test::Random random(1);
  std::vector<Edge> edges;
  for (NodeId node = 0; node < static_cast<NodeId>(side * side); ++node) {
    if ((node + 1) % side != 0) edges.push_back({node, node + 1, 100 + random.below(900)});
    if (node >= static_cast<NodeId>(side))
      edges.push_back({node, node - side, 100 + random.below(900)});
  }
  return Graph::build(Names::numbered(side * side), edges, false).value();
}

TEST(Hierarchy, AgreesWithFloydAndWarshall) {
  for (int seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    const int nodes = 1 + random.below(seed % 4 == 0 ? 40 : 12);
    const bool directed = random.percent(70);
    const int most = std::array{0, 1, 3, 1000}[random.below(4)];
    // The largest costs that a graph may have.
    const Ticks unit = seed % 5 == 0 ? (kNoWay - 1) / nodes / std::max(most, 1) : 1;
    const auto edges = scattered_edges(random, nodes, random.below(4 * nodes), 0, most, unit);
    const auto distances = all_distances(nodes, edges, directed);
    const Graph graph = Graph::build(Names::numbered(nodes), edges, directed).value();
    const Hierarchy hierarchy = Hierarchy::build(graph).value();

    for (int trial = 0; trial < 4; ++trial) {
      const std::set<NodeId> chosen = {static_cast<NodeId>(random.below(nodes)),
                                       static_cast<NodeId>(random.below(nodes))};
      const std::vector goals(chosen.begin(), trial < 2 ? std::next(chosen.begin()) : chosen.end());
      const Hierarchy::Toward h = hierarchy.toward(goals);
      for (NodeId start = 0; start < graph.size(); ++start) {
        const Ticks optimum = std::min(distances[start][goals[0]], distances[start][goals.back()]);
        ASSERT_EQ(h(start).value_or(kNoWay), optimum);
        const Route route(graph, start, goals);
        const auto result = hierarchy.search(route).value();
        ASSERT_EQ(result.outcome, optimum == kNoWay ? Outcome::unsolvable : Outcome::solved);
        if (!result.solved()) continue;
        const Replay replayed = detail::replay(graph, start, goals, route.spell(result.states, {}));
        ASSERT_TRUE(replayed.valid()) << replayed.problem;
        ASSERT_EQ(replayed.cost, optimum);
        ASSERT_EQ(result.cost, optimum);
        ASSERT_EQ(result.guarantee, Guarantee::optimal);
        ASSERT_EQ(std::set(result.states.begin(), result.states.end()).size(),
                  result.states.size());
      }
    }
  }
}

TEST(Hierarchy, SearchesLittleAndLetsAStarExpandOnlyItsPath) {
  const Graph graph = square_of_streets(40);
  const Hierarchy hierarchy = Hierarchy::build(graph).value();
  const Route route(graph, 0, 1599);
  const auto plain = dijkstra(route).value();
  const auto quick = hierarchy.search(route).value();
  EXPECT_EQ(quick.cost, plain.cost);
  EXPECT_LT(quick.statistics.expanded, plain.statistics.expanded / 8);
  const auto guided = astar(route, hierarchy.toward(route.goals())).value();
  EXPECT_EQ(guided.cost, plain.cost);
  EXPECT_EQ(guided.statistics.expanded, guided.moves.size());

  for (std::uint64_t nodes = 0; nodes < quick.statistics.expanded; ++nodes) {
    const auto stopped = hierarchy.search(route, {.nodes = nodes}).value();
    ASSERT_EQ(stopped.limit, Limit::nodes);
    ASSERT_EQ(stopped.statistics.expanded, nodes);
    ASSERT_LE(stopped.lower_bound.value(), plain.cost);
  }
  EXPECT_FALSE(hierarchy.search(Route(graph, 0, 1600)).ok());
}

TEST(Hierarchy, GivesUpOnAGraphThatContractsBadly) {
  test::Random random(1);
  const auto edges = scattered_edges(random, 1200, 60'000, 1000, 1001);
  const Graph dense = Graph::build(Names::numbered(1200), edges, true).value();
  EXPECT_TRUE(absl::IsFailedPrecondition(Hierarchy::build(dense).status()));
}

TEST(Hierarchy, KeepsAHubForLast) {
  std::vector<Edge> edges;
  for (NodeId leaf = 1; leaf < 3000; ++leaf) edges.push_back({0, leaf, leaf});
  const Graph star = Graph::build(Names::numbered(3000), edges, false).value();
  EXPECT_EQ(Hierarchy::build(star).value().search(Route(star, 5, 2999)).value().cost, 3004);
}

TEST(Hierarchy, BuildingKeepsItsLimits) {
  const Graph graph = square_of_streets(80);
  const std::atomic<bool> cancel = true;
  EXPECT_EQ(limit_of(Hierarchy::build(graph, {.cancel = &cancel}).status()), Limit::interrupt);
  EXPECT_EQ(limit_of(Hierarchy::build(graph, {.deadline = Clock::now()}).status()), Limit::time);
  EXPECT_EQ(limit_of(Hierarchy::build(graph, {.memory_bytes = 1}).status()), Limit::memory);
}

}  // namespace
}  // namespace lodestar::graph

#include <algorithm>
#include <vector>

#include <gtest/gtest.h>

#include <lodestar/solver/analysis/audit.hpp>

#include "tests/support/small_graph.hpp"

namespace lodestar {
namespace {

using test::kFar;
using test::SmallGraph;
using test::TableHeuristic;

/// By Floyd and Warshall's method.
struct AllPairs {
  explicit AllPairs(const SmallGraph& graph)
      : graph(graph), cost(graph.size, std::vector(graph.size, kFar)) {
    for (int node = 0; node < graph.size; ++node) cost[node][node] = 0;
    for (const auto& arc : graph.arcs)
      cost[arc.from][arc.to] = std::min(cost[arc.from][arc.to], arc.cost);
    for (int via = 0; via < graph.size; ++via) {
      for (std::vector<Ticks>& row : cost) {
        for (int to = 0; to < graph.size; ++to)
          row[to] = std::min(row[to], row[via] + cost[via][to]);
      }
    }
  }

  bool is_reached(int node) const {
    return std::ranges::any_of(graph.sources,
                               [&](int source) { return cost[source][node] < kFar; });
  }
  Ticks to_goal(int node) const {
    Ticks least = kFar;
    for (const int goal : graph.goals) least = std::min(least, cost[node][goal]);
    return least;
  }

  const SmallGraph& graph;
  std::vector<std::vector<Ticks>> cost;
};

/// In halves, near the truth, and with some dead ends, true or false.
TableHeuristic doubtful_estimates(test::Random& random, const AllPairs& truth) {
  TableHeuristic h{.claim = kConsistent, .divisor = 2};
  const int errors = random.below(3) * 15;
  for (int node = 0; node < truth.graph.size; ++node) {
    const Ticks exact = std::min(2 * truth.to_goal(node), kFar);
    const Ticks wrong = random.percent(15) ? kFar : random.below(30);
    h.values.push_back(random.percent(errors) ? wrong : exact);
  }
  return h;
}

void expect_all_pairs_agree(const SmallGraph& graph, test::Random& random, int& refuted) {
  const AllPairs truth(graph);
  const TableHeuristic h = doubtful_estimates(random, truth);
  std::uint64_t states = 0;
  std::uint64_t overestimates = 0;
  Ticks nearest = kFar;
  for (int node = 0; node < graph.size; ++node) {
    if (!truth.is_reached(node)) continue;
    ++states;
    if (truth.to_goal(node) == kFar || h.values[node] <= 2 * truth.to_goal(node)) continue;
    ++overestimates;
    nearest = std::min(nearest, truth.to_goal(node));
  }
  const std::uint64_t inconsistent =
      std::ranges::count_if(graph.arcs, [&](const SmallGraph::Arc& arc) {
        return truth.is_reached(arc.from) && h.values[arc.from] > 2 * arc.cost + h.values[arc.to];
      });

  const auto found = audit(graph, h).value();
  EXPECT_TRUE(found.exhaustive);
  EXPECT_EQ(found.states, states);
  EXPECT_EQ(found.overestimates, overestimates);
  EXPECT_EQ(found.inconsistent_arcs, inconsistent);
  EXPECT_EQ(found.admissible, overestimates > 0 ? Verdict::refuted : Verdict::proved);
  EXPECT_EQ(found.consistent,
            overestimates + inconsistent > 0 ? Verdict::refuted : Verdict::proved);
  ASSERT_EQ(found.overestimate.has_value(), overestimates > 0);
  if (overestimates == 0) return;
  ++refuted;
  SmallGraph from_witness = graph;
  from_witness.sources = {found.overestimate->states[0]};
  EXPECT_EQ(from_witness.replay(*found.overestimate), nearest);
  EXPECT_EQ(found.overestimate->cost, nearest);
}

TEST(Audit, AgreesWithAllPairsOnGraphsAndGrids) {
  int refuted = 0;
  for (int seed = 0; seed < 600; ++seed) {
    SCOPED_TRACE(seed);
    test::Random random(seed);
    expect_all_pairs_agree(
        seed % 2 == 0 ? test::random_graph(random, 12) : test::random_lattice(random, 5), random,
        refuted);
  }
  EXPECT_GT(refuted, 100);
  EXPECT_LT(refuted, 500);
}

struct EndlessWalk {
  int at = 0;
  bool operator==(const EndlessWalk&) const = default;
  template <typename H>
  friend H AbslHashValue(H hash, EndlessWalk walk) {
    return H::combine(std::move(hash), walk.at);
  }
  bool is_goal() const { return at == 40; }
  void successors(auto&& emit) const {
    emit(EndlessWalk{at + 1});
    emit(EndlessWalk{at - 1});
  }
};

TEST(Audit, ASampleRefutesButNeverProves) {
  const AuditOptions options{.most_states = 1000, .sample_states = 500};
  const auto exact =
      audit(
          EndlessWalk{}, [](EndlessWalk walk) { return std::abs(40 - walk.at); }, options)
          .value();
  EXPECT_FALSE(exact.exhaustive);
  EXPECT_EQ(exact.admissible, Verdict::unrefuted);
  EXPECT_EQ(exact.consistent, Verdict::unrefuted);

  const auto spiked =
      audit(EndlessWalk{}, [](EndlessWalk walk) { return walk.at == 3 ? 38 : 0; }, options).value();
  EXPECT_EQ(spiked.admissible, Verdict::refuted);
  EXPECT_EQ(spiked.overestimate->states[0].at, 3);
  EXPECT_EQ(spiked.overestimate->cost, 37);
}

}  // namespace
}  // namespace lodestar

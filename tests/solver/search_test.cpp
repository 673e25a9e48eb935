#include <atomic>
#include <limits>
#include <stdexcept>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include <lodestar/solver/any_heuristic.hpp>
#include <lodestar/solver/astar.hpp>
#include <lodestar/solver/idastar.hpp>

#include "tests/support/small_graph.hpp"

namespace lodestar::test {
namespace {

using testing::ElementsAre;
using Erased = AnyHeuristic<SmallGraph>;

struct Log {
  std::vector<int> expanded;
  std::vector<std::string> events;

  AnyObserver<int> observer() {
    return [this](const Event<int>& event) {
      const std::vector<std::string> kinds = {"open", "improve", "reopen", "duplicate",
                                              "dead", "cut",     "expand", "goal"};
      events.push_back(absl::StrCat(kinds[static_cast<int>(event.kind)], " ", event.state, " ",
                                    event.g, "+", event.h));
      if (event.kind == EventKind::expanded) expanded.push_back(event.state);
    };
  }
};

auto run(const SmallGraph& graph, const Erased& h, const Options& options = {},
         const AnyObserver<int>& observer = {}) {
  return astar(graph, h, options, observer);
}

auto deepen(const SmallGraph& graph, const Erased& h, const Options& options = {},
            const AnyObserver<int>& observer = {}) {
  return idastar(graph, h, options, observer);
}

std::vector<int> order(const SmallGraph& graph, const Erased& h, const Options& options) {
  Log log;
  EXPECT_TRUE(run(graph, h, options, log.observer()).ok());
  return log.expanded;
}

// Node 1 is closed at 3 before the way through node 2, at 2, is seen.
const SmallGraph kDetour{
    .size = 4, .arcs = {{0, 1, 3}, {0, 2, 1}, {2, 1, 1}, {1, 3, 2}}, .goals = {3}};
const TableHeuristic kBumpy{{0, 0, 3, 0}, kAdmissible};

TEST(AStar, ReopensAndShowsEachEvent) {
  Log log;
  const auto result = run(kDetour, kBumpy, {}, log.observer()).value();
  EXPECT_THAT(log.events, ElementsAre("open 0 0+0", "expand 0 0+0", "open 1 3+0", "open 2 1+3",
                                      "expand 1 3+0", "open 3 5+0", "expand 2 1+3", "reopen 1 2+0",
                                      "expand 1 2+0", "improve 3 4+0", "goal 3 4+0"));
  EXPECT_THAT(result.states, ElementsAre(0, 2, 1, 3));
  EXPECT_EQ(result.statistics,
            (Statistics{.expanded = 4, .generated = 5, .reopened = 1, .stored = 4}));
}

TEST(AStar, WithoutReopeningKeepsThePathThatItPaidFor) {
  const auto result = run(kDetour, kBumpy, {.reopen = false}).value();
  EXPECT_THAT(result.states, ElementsAre(0, 1, 3));
  EXPECT_EQ(result.cost, 5);
  EXPECT_EQ(result.guarantee, Guarantee::none);
}

TEST(AStar, CostIsThePathsWhenTheGoalOvertakesAReopenedNode) {
  const SmallGraph graph{
      .size = 5, .arcs = {{0, 1, 9}, {0, 2, 1}, {1, 3, 1}, {2, 1, 1}, {2, 4, 0}}, .goals = {3}};
  // Greedy search closes 1, reopens it from 2, and takes the goal first on its larger g.
  const auto result = run(graph, TableHeuristic{{5, 3, 3, 3, 9}},
                          {.order = Order::greedy, .tie_break = TieBreak::fifo})
                          .value();
  EXPECT_EQ(result.statistics.reopened, 1);
  EXPECT_THAT(result.states, ElementsAre(0, 2, 1, 3));
  EXPECT_EQ(result.cost, 3);
}

TEST(AStar, BreaksTies) {
  const SmallGraph fan{.size = 12, .arcs = {{0, 2, 1}, {0, 10, 2}, {0, 1, 2}, {0, 3, 0}}};
  TableHeuristic h{std::vector<Ticks>(12, 0)};
  h.values[2] = 1;
  h.values[3] = 2;
  EXPECT_THAT(order(fan, h, {}), ElementsAre(0, 1, 10, 2, 3));
  EXPECT_THAT(order(fan, h, {.tie_break = TieBreak::fifo}), ElementsAre(0, 2, 10, 1, 3));
  EXPECT_THAT(order(fan, h, {.tie_break = TieBreak::lifo}), ElementsAre(0, 3, 1, 10, 2));
  EXPECT_THAT(order(fan, h, {.tie_break = TieBreak::name}), ElementsAre(0, 1, 2, 3, 10));
}

TEST(AStar, BreadthAndDepthFirstMatchTheOrdersWorkedByHand) {
  const SmallGraph graph{
      .size = 6,
      .arcs = {{0, 2, 9}, {0, 1, 1}, {0, 3, 1}, {2, 3, 1}, {2, 4, 1}, {1, 5, 1}, {3, 0, 1}}};
  const ZeroHeuristic zero;
  EXPECT_THAT(order(graph, zero, {.order = Order::breadth_first}), ElementsAre(0, 2, 1, 3, 4, 5));
  EXPECT_THAT(order(graph, zero, {.order = Order::depth_first}), ElementsAre(0, 2, 3, 4, 1, 5));
  EXPECT_THAT(order(graph, zero, {.order = Order::depth_first, .tie_break = TieBreak::name}),
              ElementsAre(0, 1, 5, 2, 3, 4));
}

TEST(AStar, TestingAtGenerationTakesTheDearEdge) {
  const SmallGraph graph{.size = 3, .arcs = {{0, 2, 10}, {0, 1, 1}, {1, 2, 1}}, .goals = {2}};
  EXPECT_EQ(run(graph, ZeroHeuristic{})->cost, 2);
  EXPECT_EQ(run(graph, ZeroHeuristic{}, {.goal_test = GoalTest::generate})->cost, 10);
}

TEST(Searches, BelieveADeadEndOnlyFromADeclaredHeuristic) {
  for (const auto search : {run, deepen}) {
    const std::vector<Ticks> values = {0, kFar, 0, 0};
    EXPECT_EQ(search(kDetour, TableHeuristic{values, kAdmissible}, {}, {})->outcome,
              Outcome::unsolvable);
    EXPECT_EQ(search(kDetour, TableHeuristic{values, kUndeclared}, {}, {})->outcome,
              Outcome::solved);
  }
}

TEST(Searches, EndOnFreeCyclesWithOrWithoutAGoal) {
  SmallGraph graph{.size = 4, .arcs = {{0, 1, 0}, {1, 2, 0}, {2, 0, 0}, {2, 3, 2}, {3, 0, 1}}};
  for (const auto search : {run, deepen}) {
    graph.goals = {3};
    EXPECT_EQ(search(graph, ZeroHeuristic{}, {}, {})->cost, 2);
    graph.goals = {};
    EXPECT_EQ(search(graph, ZeroHeuristic{}, {}, {})->outcome, Outcome::unsolvable);
  }
}

TEST(Searches, ReportBadNumbersAsErrors) {
  constexpr Ticks kHuge = std::numeric_limits<Ticks>::max() - 1;
  const SmallGraph negative{.size = 2, .arcs = {{0, 1, -1}}, .goals = {1}};
  const SmallGraph dear{.size = 3, .arcs = {{0, 1, kHuge}, {1, 2, kHuge}}, .goals = {2}};
  for (const auto search : {run, deepen}) {
    EXPECT_TRUE(absl::IsInvalidArgument(search(negative, ZeroHeuristic{}, {}, {}).status()));
    EXPECT_TRUE(
        absl::IsInvalidArgument(search(kDetour, TableHeuristic{{0, -1, 0, 0}}, {}, {}).status()));
    EXPECT_TRUE(absl::IsInvalidArgument(search(kDetour, kBumpy, {.weight = -1}, {}).status()));
    EXPECT_TRUE(absl::IsOutOfRange(search(dear, ZeroHeuristic{}, {}, {}).status()));
  }
}

TEST(Searches, OrderExactlyWhereKeysPass64Bits) {
  constexpr Ticks kLarge = Ticks{1} << 59;
  const SmallGraph graph{
      .size = 4, .arcs = {{0, 1, kLarge}, {0, 2, kLarge - 1}, {1, 3, 5}, {2, 3, 5}}, .goals = {3}};
  for (const auto search : {run, deepen}) {
    const auto result = search(graph, TableHeuristic{{0, 5, 5, 0}, kAdmissible},
                               {.weight = {1'000'001, 1'000'000}}, {});
    EXPECT_EQ(result->cost, kLarge + 4);
  }
}

TEST(Searches, LetAUsersExceptionThrough) {
  const auto throwing = [](int node) { return node == 2 ? throw std::runtime_error("mine") : 0; };
  EXPECT_THROW(run(kDetour, throwing).IgnoreError(), std::runtime_error);
  EXPECT_THROW(deepen(kDetour, throwing).IgnoreError(), std::runtime_error);
}

TEST(IdaStar, RaisesTheBoundToTheLeastCutOff) {
  Log log;
  EXPECT_EQ(deepen(kDetour, TableHeuristic{{3, 2, 3, 0}, kAdmissible}, {}, log.observer())->cost,
            4);
  EXPECT_THAT(log.events, ElementsAre("expand 0 0+3", "cut 1 3+2", "cut 2 1+3", "expand 0 0+3",
                                      "cut 1 3+2", "expand 2 1+3", "expand 1 2+2", "goal 3 4+0"));
}

/// A binary tree whose only goal is `goal`.
struct Tree {
  using State = std::uint64_t;
  using Move = NoMove;
  using Cost = int;

  State goal = 0;

  static std::vector<State> starts() { return {1}; }
  bool is_goal(State node) const { return node == goal; }
  static void successors(State node, auto&& emit) {
    emit(2 * node, Move{}, 1);
    emit(2 * node + 1, Move{}, 1);
  }
};

TEST(Limits, StopBothSearchesAndKeepTheLowerBound) {
  const std::atomic<bool> cancelled = true;
  const std::vector<std::pair<Limits, Limit>> cases = {
      {{.nodes = 1000}, Limit::nodes},
      {{.deadline = Clock::now() + std::chrono::milliseconds(5)}, Limit::time},
      {{.memory_bytes = 1}, Limit::memory},
      {{.cancel = &cancelled}, Limit::interrupt}};
  for (const auto& [limits, expected] : cases) {
    for (const auto& result : {dijkstra(Tree{}, {.limits = limits}),
                               idastar(Tree{}, ZeroHeuristic{}, {.limits = limits})}) {
      EXPECT_EQ(result->outcome, Outcome::limit);
      EXPECT_EQ(result->limit, expected);
      EXPECT_TRUE(result->lower_bound.has_value());
      EXPECT_EQ(limit_of(status_of(expected)), expected);
    }
  }
  const auto stopped = dijkstra(Tree{}, {.limits = {.nodes = 7}});
  EXPECT_EQ(stopped->statistics.expanded, 7);
  EXPECT_EQ(stopped->lower_bound, 3);
  EXPECT_TRUE(dijkstra(Tree{.goal = 1}, {.limits = {.nodes = 0}})->solved());
}

TEST(Limits, MemoryStopsTheSearchNearTheLimit) {
  constexpr std::size_t kAllowance = 64 << 20;
  const auto result = dijkstra(Tree{}, {.limits = {.memory_bytes = resident_bytes() + kAllowance}});
  EXPECT_EQ(result->limit, Limit::memory);
  EXPECT_GT(result->statistics.stored, kAllowance / 200);
  EXPECT_LT(result->statistics.stored, kAllowance / 30);  // No state takes under 30 bytes.
}

}  // namespace
}  // namespace lodestar::test

#include <gmock/gmock.h>

#include <lodestar/engine/detail/search/trace_recorder.hpp>
#include <lodestar/solver/anytime.hpp>

#include "tests/support/command.hpp"
#include "tests/support/small_graph.hpp"
#include "tests/support/step_table.hpp"

namespace lodestar {
namespace {

using OpenOrder = test::CommandTest;

struct QueueMethod {
  const char* algorithm;
  Options options;
  bool is_informed = true;
};

/// Stops the search as it takes its next node after `steps` others, and empties its queue.
std::vector<std::string> real_queue(const test::SmallGraph& graph, const test::TableHeuristic& h,
                                    const QueueMethod& method, int steps) {
  std::vector<std::string> names;
  Workspace<test::SmallGraph> workspace;
  const AnyObserver<int> drain = [&](const Event<int>& event) {
    if ((event.kind != EventKind::expanded && event.kind != EventKind::goal) || steps-- != 0)
      return;
    names = {graph.name(event.state)};
    const auto is_current = [&](NodeId id, Ticks g) { return workspace.store.node(id).g == g; };
    for (NodeId id = 0; (id = workspace.open.pop(is_current)) != kNoNode;) {
      if (id != event.id) names.push_back(graph.name(workspace.store.state(id)));
    }
  };
  EXPECT_TRUE((method.algorithm == std::string("anytime")
                   ? anytime(graph, h, method.options, drain, workspace)
                   : astar(graph, h, method.options, drain, workspace))
                  .ok());
  return names;
}

TEST_F(OpenOrder, NodesThatAreNeverExpandedStandInOrderToo) {
  const std::string graph = file(
      "digraph { start=S; goal=G; S -> A [weight=1]; S -> Z [weight=5]; S -> M [weight=5]; "
      "S -> B [weight=5]; A -> G [weight=1] }",
      "tied.dot");
  for (const auto& [rule, order] : {std::pair("name", "A(1) B(5) M(5) Z(5)"),
                                    {"fifo", "A(1) Z(5) M(5) B(5)"},
                                    {"lifo", "A(1) B(5) M(5) Z(5)"}}) {
    EXPECT_THAT(text({"solve", graph, "--algorithm", "ucs", "--tie-break", rule, "--steps"}).out,
                testing::HasSubstr(order));
  }
}

TEST_F(OpenOrder, IsThatOfTheRealQueueOnRandomGraphs) {
  const std::vector<QueueMethod> methods = {{"astar"},
                                            {"astar", {.weight = {3, 2}}},
                                            {"astar", {.reopen = false}},
                                            {"astar", {.goal_test = GoalTest::generate}},
                                            {"anytime"},
                                            {"greedy", {.order = Order::greedy}},
                                            {"dijkstra", {}, false},
                                            {"bfs", {.order = Order::breadth_first}, false},
                                            {"dfs", {.order = Order::depth_first}, false}};
  test::Random random(1);
  int long_lists = 0;
  for (int round = 0; round < 360; ++round) {
    test::SmallGraph graph{.size = 8, .goals = {7}};
    test::TableHeuristic h{{}, kAdmissible};
    QueueMethod method = methods[round % methods.size()];
    for (int pair = 0; pair < 64; ++pair) {
      if (random.percent(40)) graph.arcs.push_back({pair % 8, pair / 8 * 3 % 8, random.below(3)});
    }
    for (const Ticks distance : graph.distances_to_goal())
      h.values.push_back(method.is_informed ? std::min<Ticks>(distance, random.below(3)) : 0);

    const int rule = random.below(4);
    method.options.tie_break = static_cast<TieBreak>(rule);
    std::vector<std::string> command = {"solve",
                                        file(test::dot_of(graph, h), "g.dot"),
                                        "--steps",
                                        "--algorithm",
                                        method.algorithm,
                                        "--tie-break",
                                        std::array{"deep", "fifo", "lifo", "name"}[rule]};
    if (method.options.weight != 1) command.emplace_back("--weight=1.5");
    if (!method.options.reopen) command.emplace_back("--no-reopen");
    if (method.options.goal_test == GoalTest::generate)
      command.emplace_back("--goal-test=generate");
    const test::Run run = text(command);
    int steps = 0;
    for (const test::StepRow& row : test::step_rows(run.out)) {
      if (row.at("Step") != "goal") {
        const std::vector<std::string> shown = test::names_in(row.at("Open"));
        ASSERT_EQ(shown, real_queue(graph, h, method, steps)) << steps << '\n' << run.out;
        long_lists += static_cast<int>(shown.size() > 2);
      }
      ++steps;
    }
  }
  EXPECT_GT(long_lists, 300);
}

TEST_F(OpenOrder, ASecondStartBeginsNoNewRound) {
  const test::SmallGraph graph{
      .size = 4, .arcs = {{0, 2, 5}, {1, 2, 5}, {2, 3, 1}}, .sources = {0, 1}, .goals = {3}};
  engine::Trace trace{.most_events = 100};
  engine::detail::TraceRecorder<int> recorder(
      trace, {.algorithm = &engine::detail::kAStar}, 1, 1, [](int) { return engine::StateView(); },
      test::SmallGraph::name);
  ASSERT_EQ(dijkstra(graph, {}, recorder)->statistics.expanded, 3);
  EXPECT_EQ(trace.vertices, 4);
  EXPECT_TRUE(std::ranges::none_of(trace.events, &engine::TraceEvent::is_restart));
}

TEST_F(OpenOrder, FollowsAPuzzlesOwnTieKeyAndNames) {
  for (const auto& [path, rule] :
       {std::pair("sokoban/samples/depot.xsb", "deep"), {"grid/samples/dots.lay", "name"}}) {
    const std::vector<test::StepRow> rows =
        test::step_rows(text({"solve", sample(path), "--heuristic", "zero", "--tie-break", rule,
                              "--steps", "--node-limit=200"})
                            .out);
    ASSERT_GT(rows.size(), 50);
    for (std::size_t i = 1; i < rows.size(); ++i) {
      EXPECT_THAT(rows[i].at("Expand"),
                  testing::StartsWith(test::names_in(rows[i - 1].at("Open")).at(0) + " = "));
    }
  }
}

}  // namespace
}  // namespace lodestar

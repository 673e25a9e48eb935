#include <map>
#include <set>

#include <absl/strings/str_join.h>

#include <lodestar/heuristics/sokoban/detail/optimal/rounds.hpp>
#include <lodestar/heuristics/sokoban/detail/shortening/improve.hpp>
#include <lodestar/heuristics/sokoban/detail/shortening/vicinity_passes.hpp>

#include "tests/puzzles/sokoban/small_levels.hpp"

namespace lodestar::sokoban::testing {
namespace {

using Counts = std::pair<int, int>;  // In the metric's order.
using Letters = std::vector<std::string>;

constexpr std::array kTwoCounts = {Metric::pushes_then_moves, Metric::moves_then_pushes};

Counts in_order(Metric metric, int pushes, int moves) {
  return metric == Metric::moves_then_pushes ? Counts(moves, pushes) : Counts(pushes, moves);
}

/// Dijkstra's algorithm on the drawing, one step at a time. With `random` it takes any open node,
/// and so gives a poor solution.
std::optional<Letters> step_by_step(const Level& level, Metric metric,
                                    std::mt19937* random = nullptr) {
  std::string start;
  std::string goal;
  for (const Level::Cell& cell : level.cells()) {
    start += !cell.in_play ? '#' : " $"[int{cell.box}];
    goal += !cell.in_play ? '#' : " $"[int{cell.goal}];
  }
  using Node = std::tuple<std::string, int, int, std::string>;
  std::multimap<Counts, Node> open{{{0, 0}, {start, level.player(), 0, ""}}};
  for (std::set<std::pair<std::string, int>> seen; !open.empty();) {
    const auto [cells, player, pushes, path] = open.extract(open.begin()).mapped();
    if (cells == goal) return *read_moves(path);
    if (!seen.emplace(cells, player).second) continue;
    for (int i = 0; i < 4; ++i) {
      const int step = std::array{-1, -level.width(), 1, level.width()}[i];
      const bool is_push = cells[player + step] == '$';
      if (cells[player + (is_push ? 2 : 1) * step] != ' ') continue;
      std::string next = cells;
      if (is_push) std::swap(next[player + step], next[player + 2 * step]);
      Counts rank = in_order(metric, pushes + int{is_push}, std::ssize(path) + 1);
      if (random != nullptr) rank.first = static_cast<int>((*random)() % 1000);
      open.emplace(rank, Node(next, player + step, pushes + int{is_push},
                              path + (is_push ? "LURD" : "lurd")[i]));
    }
  }
  return std::nullopt;
}

Counts replayed(const Level& level, Metric metric, const Letters& lurd) {
  const Replay pushes = replay(level, Metric::pushes, lurd);
  EXPECT_EQ(pushes.problem, "");
  return in_order(metric, pushes.cost, std::ssize(lurd));
}

/// Two boxes that are dropped into an open room. Unlike boxes that were pulled there, they often
/// have a way that saves moves and costs pushes.
Level open_room(unsigned seed) {
  for (std::mt19937 random(seed);;) {
    std::vector<std::string> rows = {"#######", "#     #", "#     #",
                                     "#     #", "#     #", "#######"};
    for (const char symbol : std::string("##..@"))
      rows[1 + random() % 4][1 + random() % 5] = symbol;
    for (int box = 0; box < 2; ++box) rows[2 + random() % 2][2 + random() % 3] = '$';
    if (const auto level = Level::from_rows(rows); level.ok()) return *level;
  }
}

/// Calls `check(level, metric, optimum)` for the solvable ones among seeded levels.
void for_small_levels(unsigned seeds, auto&& check) {
  for (unsigned seed = 0; seed < seeds; ++seed) {
    const Level level = seed % 3 == 0 ? small_level(seed) : open_room(seed);
    if (level.box_count() > 3) continue;
    SCOPED_TRACE(level.to_xsb());
    for (const Metric metric : kTwoCounts) {
      if (const auto best = step_by_step(level, metric)) {
        check(level, metric, replayed(level, metric, *best));
      } else {
        EXPECT_EQ(solve(level, {metric})->outcome, Outcome::unsolvable);
      }
    }
  }
}

void expect_true_claims(const Level& level, Metric metric, const Solution& solution, Counts best) {
  ASSERT_EQ(solution.outcome, Outcome::solved);
  const Counts counts = replayed(level, metric, solution.lurd);
  EXPECT_EQ(solution.cost, counts.first);
  EXPECT_LE(solution.lower_bound.value_or(0), best.first);
  EXPECT_TRUE(solution.bound != 1 || counts.first == best.first);
  EXPECT_TRUE(solution.guarantee != Guarantee::optimal || counts == best);
}

TEST(TwoCounts, BothAreThoseOfABruteForce) {
  std::set<std::string> levels;
  int differing = 0;
  Counts by_pushes;
  for_small_levels(240, [&](const Level& level, Metric metric, Counts best) {
    for (const Rules& rules : {Rules{}, Rules::none()}) {
      const Solution solution = *solve(level, {metric, Aim::optimal, rules});
      EXPECT_EQ(solution.guarantee, Guarantee::optimal);
      expect_true_claims(level, metric, solution, best);
    }
    if (levels.insert(level.to_xsb()).second) {
      by_pushes = best;
      EXPECT_EQ(replayed(level, metric, solve(level)->lurd), best) << "the walks are shortened";
    } else {
      differing += int{by_pushes.first != best.second};
    }
  });
  EXPECT_GT(levels.size(), 50);
  EXPECT_GT(differing, 0);
}

// A small level is solved in the first round, so the other searches are run by themselves.
TEST(TwoCounts, EachSearchOfTheLaterRoundsKeepsBoth) {
  for_small_levels(60, [](const Level& level, Metric metric, Counts best) {
    constexpr std::uint64_t kAll = Limits{}.nodes;
    constexpr std::size_t kEffort = PatternDatabase::kSmallEffort;
    const Request request{metric};
    detail::TablesByPlay tables;
    detail::SolveContext pulls(level, request, tables);
    ASSERT_TRUE(detail::OptimalSearch(pulls, Play::backward).run(kAll, kEffort).ok());
    EXPECT_EQ(replayed(level, metric, pulls.solution().lurd), best);

    detail::SolveContext both(level, request, tables);
    detail::Perimeter perimeter;
    ASSERT_TRUE(
        detail::OptimalSearch(both, Play::backward).run_toward({}, 12, kEffort, &perimeter).ok());
    ASSERT_TRUE(
        detail::OptimalSearch(both, Play::forward).run_toward(perimeter, kAll, kEffort).ok());
    EXPECT_EQ(replayed(level, metric, both.solution().lurd), best);
  });
}

TEST(TwoCounts, ALimitLeavesOnlyTrueClaims) {
  int half_proved = 0;
  for_small_levels(40, [&](const Level& level, Metric metric, Counts best) {
    for (const std::uint64_t nodes : {3, 8, 20}) {
      const Solution solution = *solve(level, {.metric = metric, .limits = {.nodes = nodes}});
      EXPECT_LE(solution.statistics.expanded, nodes);
      if (solution.outcome != Outcome::solved) continue;
      expect_true_claims(level, metric, solution, best);
      if (solution.guarantee == Guarantee::optimal) continue;
      EXPECT_EQ(solution.limit, Limit::nodes);
      half_proved += int{solution.bound == 1};
    }
  });
  EXPECT_GT(half_proved, 0);
}

TEST(Improve, NeverGivesAWorseSolutionAndEndsAtTheOptimum) {
  std::mt19937 random(1);
  int poor = 0;
  for_small_levels(60, [&](const Level& level, Metric metric, Counts best) {
    const Letters given = *step_by_step(level, metric, &random);
    poor += int{replayed(level, metric, given) > best};
    for (const std::uint64_t nodes : {0, 5, 30, 1'000'000}) {
      const Solution solution =
          *detail::improve(level, {.metric = metric, .limits = {.nodes = nodes}}, given);
      expect_true_claims(level, metric, solution, best);
      EXPECT_LE(replayed(level, metric, solution.lurd), replayed(level, metric, given));
      EXPECT_LE(solution.statistics.expanded, nodes);
      EXPECT_NE(solution.guarantee == Guarantee::optimal, solution.limit == Limit::nodes);
      EXPECT_TRUE(nodes < 1000 || !solution.limit);
    }
  });
  EXPECT_GT(poor, 10);
}

// The widest leeway is the whole game on these levels.
TEST(Improve, VicinitySearchAloneReachesTheOptimumOfASmallLevel) {
  std::mt19937 random(2);
  for_small_levels(40, [&](const Level& level, Metric metric, Counts best) {
    std::string lurd = absl::StrJoin(*step_by_step(level, metric, &random), "");
    detail::VicinityPasses passes(level, metric);
    Statistics statistics;
    ASSERT_TRUE(passes.run(lurd, Limits{}.nodes, {}, statistics).ok());
    EXPECT_EQ(replayed(level, metric, *read_moves(lurd)), best);
  });
}

TEST(Improve, VicinitySearchAloneReachesTheFewestPushesOfASmallLevel) {
  std::mt19937 random(3);
  int saved = 0;
  for_small_levels(40, [&](const Level& level, Metric metric, Counts best) {
    if (metric != Metric::pushes_then_moves) return;
    std::string lurd = absl::StrJoin(*step_by_step(level, metric, &random), "");
    saved += replayed(level, metric, *read_moves(lurd)).first - best.first;
    detail::VicinityPasses passes(level, Metric::pushes);
    Statistics statistics;
    ASSERT_TRUE(passes.run(lurd, Limits{}.nodes, {}, statistics).ok());
    EXPECT_EQ(replayed(level, metric, *read_moves(lurd)).first, best.first);
  });
  EXPECT_GT(saved, 0);
}

TEST(Improve, TakesASolutionOfManyWindows) {
  const Level level = level_of({"#######", "#     #", "#@$  .#", "#     #", "#######"});
  std::string lurd = "RRRlll";
  for (int i = 0; i < 600; ++i) lurd.insert(0, "RurrdLulld");
  for (const Metric metric : {Metric::pushes_then_moves, Metric::pushes}) {
    std::string shorter = lurd;
    detail::VicinityPasses passes(level, metric);
    Statistics statistics;
    ASSERT_TRUE(passes.run(shorter, Limits{}.nodes, {}, statistics).ok());
    EXPECT_EQ(replay(level, Metric::pushes, *read_moves(shorter)).cost, 3);
    EXPECT_TRUE(metric == Metric::pushes || shorter == "RRR") << shorter;
  }
}

TEST(Improve, KeepsTheGivenSolutionWhenInterrupted) {
  const Level level = level_of({"#######", "#@ $ .#", "#######"});
  const std::atomic<bool> cancel = true;
  const Letters given = *read_moves("rlrRR");
  const Solution solution = *detail::improve(level, {.limits = {.cancel = &cancel}}, given);
  EXPECT_EQ(solution.limit, Limit::interrupt);
  EXPECT_EQ(solution.lurd, given);
  EXPECT_EQ(solution.guarantee, Guarantee::none);
}

}  // namespace
}  // namespace lodestar::sokoban::testing

#include <functional>
#include <map>

#include <absl/hash/hash.h>
#include <boost/unordered/unordered_flat_map.hpp>

#include <lodestar/heuristics/sokoban/manhattan.hpp>
#include <lodestar/heuristics/sokoban/pattern_database.hpp>
#include <lodestar/solver/any_heuristic.hpp>
#include <lodestar/solver/astar.hpp>

#include "tests/puzzles/sokoban/small_levels.hpp"

namespace lodestar::sokoban::testing {
namespace {

using Estimate = AnyHeuristic<Puzzle>;
constexpr Ticks kNever = 1'000'000;

struct Candidate {
  const char* name;
  Rules rules;
  int group_size;  // 0 for Manhattan, 1 for the matching, more for a pattern database.

  Estimate build(const Puzzle& puzzle) const {
    if (group_size == 0) return Manhattan(puzzle);
    if (group_size == 1) return Matching::create(puzzle).value();
    return PatternDatabase::create(puzzle, group_size).value();
  }
};

const std::array<Candidate, 9> kCandidates{{{"manhattan", Rules::none(), 0},
                                            {"bare", Rules::none(), 1},
                                            {"conflicts", only(&Rules::linear_conflicts), 1},
                                            {"frozen", only(&Rules::frozen_goals), 1},
                                            {"corrals", only(&Rules::corral_deadlocks), 1},
                                            {"matching", Rules{}, 1},
                                            {"bare pairs", Rules::none(), 2},
                                            {"triples", Rules{}, 3},
                                            {"bare fours", Rules::none(), 4}}};

/// Every position that the plain game can reach, with its true cost.
struct StateSpace {
  struct Arc {
    std::size_t from;
    std::size_t to;
    Push push;
    int cost;
  };

  explicit StateSpace(const Puzzle& puzzle) {
    boost::unordered_flat_map<Position, std::size_t, absl::Hash<Position>> numbers;
    const auto number = [&](const Position& position) {
      const auto [entry, is_new] = numbers.try_emplace(position, positions.size());
      if (is_new) positions.push_back(position);
      return entry->second;
    };
    std::ranges::for_each(puzzle.starts(), number);
    for (std::size_t i = 0; i < positions.size(); ++i) {
      costs.push_back(puzzle.is_goal(positions[i]) ? 0 : kNever);
      puzzle.successors(Position(positions[i]), std::nullopt,
                        [&](const Position& child, const Push& push, int cost, int) {
                          arcs.push_back({i, number(child), push, cost});
                        });
    }
    for (std::vector<Ticks> before; before != costs;) {
      before = costs;
      for (const Arc& arc : arcs)
        costs[arc.from] = std::min(costs[arc.from], arc.cost + costs[arc.to]);
    }
  }

  std::vector<Position> positions;
  std::vector<Ticks> costs;
  std::vector<Arc> arcs;
};

/// Checks the declaration and the incremental values, and adds up all values.
void audit(const StateSpace& space, const Estimate& heuristic, Ticks& sum) {
  ASSERT_TRUE(heuristic.declaration().admissible());
  std::vector<Ticks> values;
  for (std::size_t i = 0; i < space.positions.size(); ++i) {
    values.push_back(heuristic(space.positions[i]).value_or(kNever));
    ASSERT_LE(values[i], space.costs[i]);
    sum += values[i];
  }
  Estimate::Memo parent;
  Estimate::Memo child;
  for (std::size_t i = 0; i < space.arcs.size(); ++i) {
    const StateSpace::Arc& arc = space.arcs[i];
    ASSERT_TRUE(!heuristic.declaration().consistent ||
                values[arc.from] <= arc.cost + values[arc.to]);
    if (i % 8 != 0) continue;
    heuristic.evaluate(space.positions[arc.from], parent);
    ASSERT_EQ(heuristic.advance(parent, arc.push, space.positions[arc.to], child).value_or(kNever),
              values[arc.to]);
  }
}

class SokobanHeuristics : public ::testing::TestWithParam<std::tuple<Metric, Play>> {};
INSTANTIATE_TEST_SUITE_P(Games, SokobanHeuristics,
                         ::testing::Combine(::testing::Values(Metric::pushes, Metric::moves),
                                            ::testing::Values(Play::forward, Play::backward)));

TEST_P(SokobanHeuristics, EveryDeclarationHoldsInEveryPosition) {
  const auto [metric, play] = GetParam();
  std::map<std::string, Ticks> sums;
  for (unsigned seed = 0; seed < (metric == Metric::pushes ? 300 : 60); ++seed) {
    const Level level = small_level(seed);
    const StateSpace space(Puzzle(level, metric, Rules::none(), play));
    for (const Candidate& candidate : kCandidates) {
      const Estimate heuristic = candidate.build(Puzzle(level, metric, candidate.rules, play));
      ASSERT_NO_FATAL_FAILURE(audit(space, heuristic, sums[candidate.name]))
          << candidate.name << "\n"
          << level.to_xsb();
    }
  }
  EXPECT_GT(sums["bare"], sums["manhattan"]);
  EXPECT_GT(sums["bare pairs"], sums["bare"]);
  EXPECT_GT(sums["bare fours"], sums["bare pairs"]);
  for (const char* name : {"conflicts", "frozen", "corrals"}) {
    EXPECT_EQ(sums[name] > sums["bare"], play == Play::forward) << name;
  }
}

TEST_P(SokobanHeuristics, AStarFindsTheOptimumOfBreadthFirstSearch) {
  const auto [metric, play] = GetParam();
  for (unsigned seed = 10'000; seed < 12'000; ++seed) {
    const Level level = small_level(seed);
    const std::optional<int> best = optimum(level, metric);
    for (const Candidate& candidate : kCandidates) {
      if (play == Play::backward && !candidate.rules.dead_squares) continue;
      const Puzzle puzzle(level, metric, candidate.rules, play);
      const auto result = astar(puzzle, candidate.build(puzzle));
      ASSERT_EQ(checked_cost(level, puzzle, result), best) << candidate.name << "\n"
                                                           << level.to_xsb();
    }
  }
}

TEST(SokobanPatternDatabase, IsExactWhenOneGroupHoldsEveryBox) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    const Level level = small_level(seed);
    const Puzzle puzzle(level, Metric::pushes, Rules::none());
    EXPECT_EQ(PatternDatabase::create(puzzle, 4).value()(puzzle.starts()[0]),
              optimum(level, Metric::pushes))
        << level.to_xsb();
  }
}

TEST(SokobanPatternDatabase, IsSizedToTheLimitsAndStopsAtThem) {
  std::vector<std::string> rows(14, "#            #");
  rows.front() = rows.back() = "##############";
  rows[5] = "# @$$$$ .... #";
  const Puzzle puzzle(level_of(rows), Metric::pushes);
  constexpr std::size_t kAmple = std::size_t{1} << 40;
  EXPECT_EQ(PatternDatabase::boxes_within(puzzle, kAmple, {}), 4);
  EXPECT_EQ(PatternDatabase::boxes_within(puzzle, kAmple, {.memory_bytes = 50 << 20}), 3);
  EXPECT_EQ(PatternDatabase::boxes_within(puzzle, 1000, {}), 1);

  const std::atomic<bool> cancelled = true;
  EXPECT_EQ(limit_of(PatternDatabase::create(puzzle, 4, {.cancel = &cancelled}).status()),
            Limit::interrupt);
  EXPECT_EQ(limit_of(PatternDatabase::create(puzzle, 4, {.memory_bytes = 1 << 20}).status()),
            Limit::memory);
  EXPECT_TRUE(absl::IsInvalidArgument(PatternDatabase::create(puzzle, 5).status()));
}

}  // namespace
}  // namespace lodestar::sokoban::testing

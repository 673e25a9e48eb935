#include <vector>

#include <gtest/gtest.h>

#include <lodestar/heuristics/tiles/additive_pdb.hpp>
#include <lodestar/heuristics/tiles/fast.hpp>
#include <lodestar/heuristics/tiles/tile_sums.hpp>
#include <lodestar/puzzles/tiles/generate.hpp>
#include <lodestar/puzzles/tiles/replay.hpp>
#include <lodestar/solver/idastar.hpp>

#include "tests/support/state_space.hpp"
#include "tests/support/threads.hpp"

namespace lodestar::tiles {
namespace {

// The first is searched by the plain depth-first walk, and the second by the interleaved one.
using Copied = Puzzle<SmallPosition>;
using InPlace = Puzzle<ArrayPosition>;

std::vector<Board> goals_up_to_3x4() {
  std::vector<Board> goals;
  for (int rows = 1; rows <= 4; ++rows) {
    for (int columns = 1; columns <= 4; ++columns) {
      if (rows * columns == 1 || rows * columns == 16) continue;
      goals.insert(goals.end(), {blank_last(rows, columns), snail(rows, columns)});
    }
  }
  return goals;
}

void expect_same_run(const auto& result, const auto& plain) {
  EXPECT_EQ(result.outcome, plain.outcome);
  EXPECT_EQ(result.moves, plain.moves);
  EXPECT_EQ(result.lower_bound, plain.lower_bound);
  EXPECT_EQ(result.statistics.expanded, plain.statistics.expanded);
  EXPECT_EQ(result.statistics, plain.statistics);
}

TEST(MovePruning, KeepsTheSolutionOnEveryShapeUpTo3x4) {
  Random random(2);
  for (const Board& goal : goals_up_to_3x4()) {
    const auto automaton = MoveAutomaton::learn(InPlace(goal, goal), 20'000);
    const auto pdb = AdditivePdb::build(goal, *parse_partition("3", goal), {}).value();
    Statistics with;
    Statistics without;
    for (int i = 0; i < 8; ++i) {
      const Board start = random_board(random, goal);
      const auto unpruned = idastar(InPlace(start, goal), pdb).value();
      const auto pruned = idastar(InPlace(start, goal), pdb, {.move_pruning = &automaton}).value();
      ASSERT_EQ(pruned.moves, unpruned.moves) << goal.rows << 'x' << goal.columns;
      EXPECT_EQ(pruned.guarantee, Guarantee::optimal);
      with += pruned.statistics;
      without += unpruned.statistics;
    }
    EXPECT_LE(with.expanded, without.expanded - (goal.cells() == 12 ? without.expanded / 10 : 0));
  }
}

TEST(MovePruning, LeavesAShortestPathFromEveryState) {
  const Board goal = blank_last(2, 3);
  const auto automaton = MoveAutomaton::learn(Copied(goal, goal));
  const test::StateSpace space(Copied(goal, goal));
  for (std::size_t i = 0; i < space.states().size(); ++i) {
    Board start = goal;
    for (int cell = 0; cell < goal.cells(); ++cell)
      start.tiles[cell] = space.states()[i].tile(cell);
    const Options options{.move_pruning = &automaton};
    ASSERT_EQ(idastar(Copied(start, goal), TileSum::misplaced(goal), options)->cost,
              space.distance(i));
  }
}

TEST(Interleaving, GivesTheSolutionAndCountsOfThePlainWalk) {
  Random random(3);
  for (const Board& goal : goals_up_to_3x4()) {
    const auto automaton = MoveAutomaton::learn(InPlace(goal, goal), 2000);
    const auto pdb = AdditivePdb::build(goal, *parse_partition("4", goal), {}).value();
    for (int i = 0; i < 6; ++i) {
      const Board start = i == 0 ? goal : random_board(random, goal);
      const Options options{.move_pruning = i % 2 == 0 ? &automaton : nullptr};
      expect_same_run(*idastar(InPlace(start, goal), pdb, options),
                      *idastar(Copied(start, goal), pdb, options));
    }
  }
}

TEST(Slices, AddUpToThePlainWalkUnderAnyNodeLimit) {
  // Korf's board 12, whose optimum is 45.
  const Board start{4, 4, {14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15}};
  const Board goal = blank_first(4, 4);
  const TileSum manhattan = TileSum::manhattan(goal);
  const auto whole = idastar(Copied(start, goal), manhattan).value();
  ASSERT_EQ(whole.cost, 45);
  const std::uint64_t all = whole.statistics.expanded;
  test::Threads threads(3);
  for (const std::uint64_t nodes : {all / 1000, all / 3, all / 2, all - 1, all, Limits{}.nodes}) {
    const Options alone{.limits = {.nodes = nodes}};
    const Options shared{.limits = {.nodes = nodes, .executor = &threads}};
    const auto plain = idastar(Copied(start, goal), manhattan, alone).value();
    EXPECT_EQ(plain.solved(), nodes >= all);
    expect_same_run(*idastar(Copied(start, goal), manhattan, shared), plain);
    expect_same_run(*idastar(InPlace(start, goal), manhattan, alone), plain);
    expect_same_run(*idastar(InPlace(start, goal), manhattan, shared), plain);
  }
  EXPECT_GT(threads.runs, 0);
}

TEST(FastTiles, SolvesAnyShapeAndGoal) {
  Random random(4);
  std::vector<Board> goals = goals_up_to_3x4();
  goals.insert(goals.end(), {snail(5, 5), blank_first(2, 30), blank_last(30, 2), blank_last(1, 90),
                             snail(9, 8), blank_last(20, 20)});
  for (const auto& [rows, columns] : {std::pair{3, 3}, {4, 5}, {2, 6}, {9, 9}})
    goals.push_back(random_board(random, blank_last(rows, columns)));
  for (const Board& goal : goals) {
    const Board start = random_board(random, goal);
    const FastSolution found = solve_fast(start, goal).value();
    ASSERT_EQ(found.outcome, Outcome::solved) << goal.rows << 'x' << goal.columns;
    EXPECT_TRUE(replay(start, goal, Copied::spell({}, found.moves)).valid());
    EXPECT_GE(found.lower_bound, TileSum::manhattan(goal)(LargePosition(start)));
  }
}

TEST(FastTiles, BracketsTheOptimumAlsoWhenStopped) {
  Random random(5);
  const Board goal = blank_last(3, 4);
  const AdditivePdb pdb = AdditivePdb::build(goal).value();
  for (const std::uint64_t nodes : {30, 1000, 3000, 10'000, 30'000, 1'000'000, 1'000'000}) {
    const Board start = random_board(random, goal);
    const int optimum = idastar(InPlace(start, goal), pdb)->cost;
    const FastSolution found = solve_fast(start, goal, {.nodes = nodes}).value();
    EXPECT_LE(found.lower_bound, optimum);
    EXPECT_LE(found.statistics.expanded, nodes);
    EXPECT_EQ(found.guarantee == Guarantee::optimal,
              found.outcome == Outcome::solved && std::ssize(found.moves) == found.lower_bound);
  }
}

}  // namespace
}  // namespace lodestar::tiles

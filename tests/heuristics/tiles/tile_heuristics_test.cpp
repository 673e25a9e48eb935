#include <gmock/gmock.h>

#include <lodestar/heuristics/tiles/additive_pdb.hpp>
#include <lodestar/heuristics/tiles/linear_conflict.hpp>
#include <lodestar/solver/idastar.hpp>

#include "tests/support/state_space.hpp"

namespace lodestar::tiles {
namespace {

using SmallPuzzle = Puzzle<SmallPosition>;

const Board kKorf1{4, 4, {14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3}};

void expect_declarations_hold(const Board& goal, std::size_t states) {
  const test::StateSpace space(SmallPuzzle(goal, goal));
  ASSERT_EQ(space.states().size(), states);
  EXPECT_TRUE(space.bears_out(TileSum::misplaced(goal)));
  EXPECT_TRUE(space.bears_out(TileSum::manhattan(goal)));
  EXPECT_TRUE(space.bears_out(LinearConflict(goal)));
  EXPECT_TRUE(space.bears_out(AdditivePdb::build(goal).value()));
}

TEST(TileHeuristics, DeclarationsHoldOnTheWhole8Puzzle) {
  expect_declarations_hold(blank_last(3, 3), 181'440);
}

TEST(TileHeuristics, DeclarationsHoldForOtherShapesAndGoals) {
  expect_declarations_hold(snail(2, 4), 20'160);
  expect_declarations_hold(blank_first(3, 2), 360);
  expect_declarations_hold(Board{2, 2, {3, 0, 1, 2}}, 12);
  expect_declarations_hold(Board{2, 2, {3, 1, 2, 0}}, 12);
  expect_declarations_hold(blank_last(1, 6), 6);
}

TEST(TileHeuristics, GiveTheValuesWorkedByHand) {
  const Board goal = blank_last(3, 3);
  const SmallPosition position(Board{3, 3, {3, 1, 2, 4, 5, 6, 7, 8, 0}});
  EXPECT_EQ(TileSum::misplaced(goal)(position), 3);
  EXPECT_EQ(TileSum::manhattan(goal)(position), 4);
  EXPECT_EQ(LinearConflict(goal)(position), 6);
  EXPECT_EQ(TileSum::manhattan(blank_first(4, 4))(LargePosition(kKorf1)), 41);
}

// Korf, "Depth-first iterative-deepening", 1985, the first of the hundred boards.
TEST(Korf1, IdaStarGeneratesThePublishedNumberOfNodes) {
  const Board goal = blank_first(4, 4);
  const auto result = idastar(SmallPuzzle(kKorf1, goal), TileSum::manhattan(goal)).value();
  EXPECT_EQ(result.cost, 57);
  EXPECT_EQ(result.statistics.generated, 276'361'932);
}

TEST(Korf1, TablesFindThePublishedLength) {
  const Board goal = blank_first(4, 4);
  const auto result = idastar(SmallPuzzle(kKorf1, goal), AdditivePdb::build(goal).value()).value();
  EXPECT_EQ(result.cost, 57);
  EXPECT_LT(result.statistics.generated, 1'000'000);
}

}  // namespace
}  // namespace lodestar::tiles

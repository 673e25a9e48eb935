#include <algorithm>
#include <vector>

#include <gmock/gmock.h>

#include <lodestar/heuristics/pattern_database.hpp>
#include <lodestar/heuristics/tiles/additive_pdb.hpp>
#include <lodestar/heuristics/tiles/detail/partition.hpp>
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

TEST(PatternTable, EqualsTheGenericBuildersEntryByEntry) {
  const std::vector<std::pair<Board, std::vector<Tile>>> cases = {
      {blank_last(3, 3), {1, 2, 3, 4, 5}}, {snail(3, 4), {11, 2, 7, 8}},
      {blank_first(4, 4), {13, 14, 15}},   {blank_last(2, 3), {1, 2, 3, 4, 5}},
      {blank_last(1, 5), {2, 4}},          {blank_last(8, 8), {63, 1}}};
  for (const auto& [goal, tiles] : cases) {
    const auto tuned = detail::PatternTable::build(goal, tiles, {}).value();
    const auto generic = PatternDatabase<Pattern>::build(Pattern(goal, tiles)).value();
    EXPECT_TRUE(std::ranges::equal(tuned.entries(), generic.entries())) << goal.cells();
  }
}

TEST(PatternDatabase, OfAllTheTilesIsTheTrueDistance) {
  const Board goal = snail(2, 4);
  const std::vector<Tile> all = {1, 2, 3, 4, 5, 6, 7};
  const auto table = PatternDatabase<Pattern>::build(Pattern(goal, all)).value();
  const test::StateSpace space(SmallPuzzle(goal, goal));
  for (std::size_t i = 0; i < space.states().size(); ++i)
    ASSERT_EQ(table(space.states()[i]), space.distance(i));
  EXPECT_EQ(table(SmallPosition(Board{2, 4, {2, 1, 3, 4, 0, 7, 6, 5}})), kDeadEnd);
}

TEST(PatternDatabase, StopsAtALimit) {
  const Limits past{.deadline = Clock::now()};
  const std::vector<Tile> tiles = {1, 2, 3};
  EXPECT_EQ(limit_of(PatternDatabase<Pattern>::build(Pattern(snail(3, 3), tiles), past).status()),
            Limit::time);
  EXPECT_EQ(limit_of(AdditivePdb::build(snail(4, 4), past).status()), Limit::time);
  EXPECT_EQ(limit_of(AdditivePdb::build(snail(4, 4), {.memory_bytes = 1}).status()), Limit::memory);
}

TEST(Partition, HoldsEveryTileOnce) {
  for (const Board& goal : {snail(4, 4), blank_last(4, 4), blank_first(5, 5), snail(7, 3),
                            blank_last(1, 64), snail(1, 2)}) {
    std::vector<Tile> tiles = {kBlank};
    for (const auto& group : detail::default_partition(goal)) {
      EXPECT_LE(group.size(), 7);
      tiles.insert(tiles.end(), group.begin(), group.end());
    }
    EXPECT_THAT(tiles, testing::UnorderedElementsAreArray(goal.tiles));
  }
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

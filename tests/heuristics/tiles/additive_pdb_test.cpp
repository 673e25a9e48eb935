#include <algorithm>
#include <map>
#include <vector>

#include <gmock/gmock.h>

#include <lodestar/heuristics/pattern_database.hpp>
#include <lodestar/heuristics/tiles/additive_pdb.hpp>
#include <lodestar/puzzles/tiles/generate.hpp>

#include "tests/support/state_space.hpp"
#include "tests/support/threads.hpp"

namespace lodestar::tiles {
namespace {

/// A group of tiles for the generic builder, with none of the tuned tables' zones, orders or
/// symmetries. An index has a digit for the blank's cell and one for each tile's.
struct PlainPattern {
  Board goal;
  std::vector<Tile> group;

  /// What the tuned tables ask of a position. Tiles outside the group read as 0.
  struct Position {
    const std::vector<Tile>& group;
    std::vector<int> cells;

    int blank() const { return cells[0]; }
    Tile tile(int cell) const {
      const auto found = std::find(cells.begin() + 1, cells.end(), cell);
      return found == cells.end() ? kBlank : group[found - cells.begin() - 1];
    }
  };

  std::size_t size() const { return number(std::vector(group.size() + 1, goal.cells() - 1)) + 1; }
  std::size_t number(const std::vector<int>& cells) const {
    std::size_t index = 0;
    for (std::size_t i = cells.size(); i-- > 0;) index = index * goal.cells() + cells[i];
    return index;
  }
  Position position(std::size_t index) const {
    Position position{group};
    for (; position.cells.size() <= group.size(); index /= goal.cells())
      position.cells.push_back(static_cast<int>(index % goal.cells()));
    return position;
  }
  std::size_t index(const auto& state) const {
    std::vector<int> cells(group.size() + 1, state.blank());
    for (int cell = 0; cell < goal.cells(); ++cell) {
      const auto found = std::ranges::find(group, state.tile(cell));
      if (found != group.end()) cells[found - group.begin() + 1] = cell;
    }
    return number(cells);
  }
  std::vector<std::size_t> goals() const { return {index(LargePosition(goal))}; }

  void predecessors(std::size_t index, auto&& emit) const {
    const std::vector<int> cells = position(index).cells;
    for (int cell = 0; cell < goal.cells(); ++cell) {
      if (goal.distance(cell, cells[0]) != 1) continue;
      std::vector<int> earlier = cells;
      std::ranges::replace(earlier, cell, cells[0]);
      earlier[0] = cell;
      emit(number(earlier), std::ranges::count(cells, cell));
    }
  }
};

using PlainTable = PatternDatabase<PlainPattern>;

void expect_equal_entries(const PlainPattern& pattern) {
  const std::vector<std::uint8_t> entries = PlainTable::build(pattern).value().entries();
  test::Threads threads(3);
  for (const bool is_compact : {false, true}) {
    const PdbOptions options{.limits = {.executor = is_compact ? &threads : nullptr},
                             .is_compact = is_compact,
                             .uses_mirror = false};
    const AdditivePdb tuned = AdditivePdb::build(pattern.goal, {pattern.group}, options).value();
    for (std::size_t i = 0; i < entries.size(); ++i) {
      if (entries[i] == PlainTable::kUnreachable) continue;
      ASSERT_EQ(tuned(pattern.position(i)), entries[i]) << pattern.goal.cells() << ' ' << i;
    }
  }
}

TEST(AdditivePdb, EqualsTheGenericBuildersEntryByEntry) {
  for (const PlainPattern& pattern : std::vector<PlainPattern>{{blank_last(3, 3), {1, 2, 3, 4, 5}},
                                                               {snail(3, 3), {8, 3, 5}},
                                                               {snail(3, 4), {11, 2, 7, 8}},
                                                               {blank_first(4, 3), {1, 3, 4}},
                                                               {blank_first(4, 4), {13, 14, 15}},
                                                               {blank_last(2, 3), {1, 2, 3, 4, 5}},
                                                               {blank_last(1, 5), {2, 4}},
                                                               {blank_last(5, 5), {1, 24}},
                                                               {blank_last(8, 8), {63}}})
    expect_equal_entries(pattern);
}

TEST(AdditivePdb, IsConsistentWithAnyPartition) {
  const Board goal = blank_first(3, 3);
  const test::StateSpace space(Puzzle<SmallPosition>(goal, goal));
  for (const char* text : {"4-4", "1 2 3/4 5 6/7 8"}) {
    const Partition partition = parse_partition(text, goal).value();
    EXPECT_TRUE(space.bears_out(AdditivePdb::build(goal, partition, {}).value())) << text;
  }
}

TEST(AdditivePdb, OfAllTheTilesIsTheTrueDistance) {
  const Board goal = snail(2, 4);
  const std::vector<Tile> all = {1, 2, 3, 4, 5, 6, 7};
  const auto table = AdditivePdb::build(goal, {all}, {.is_compact = true}).value();
  const test::StateSpace space(Puzzle<SmallPosition>(goal, goal));
  for (std::size_t i = 0; i < space.states().size(); ++i)
    ASSERT_EQ(table(space.states()[i]), space.distance(i));
}

TEST(AdditivePdb, TakesTheLargerOfTheMirroredSums) {
  const Board goal = blank_first(3, 3);
  const auto sum = [&](const Partition& partition, bool uses_mirror) {
    return AdditivePdb::build(goal, partition, {.uses_mirror = uses_mirror}).value();
  };
  const AdditivePdb both = sum({{1, 2}, {3, 4, 5}, {6, 7, 8}}, true);
  const AdditivePdb rows = sum({{1, 2}, {3, 4, 5}, {6, 7, 8}}, false);
  const AdditivePdb columns = sum({{3, 6}, {1, 4, 7}, {2, 5, 8}}, false);
  Random random(1);
  for (int i = 0; i < 500; ++i) {
    const SmallPosition position(random_board(random, goal));
    ASSERT_EQ(both(position), std::max(rows(position), columns(position)));
  }
}

TEST(AdditivePdb, GoalsThatDifferByATurnOrByLabelsShareTables) {
  struct Tally : TableStore {
    absl::StatusOr<TableBytes> fetch(const TableRequest& request, const Limits& limits) override {
      ++requests[request.description];
      return request.build(limits);
    }
    std::map<std::string, int> requests;
  } store;
  for (const Board& goal :
       {blank_first(3, 3), blank_last(3, 3), Board{3, 3, {5, 3, 0, 1, 8, 2, 7, 4, 6}}})
    ASSERT_TRUE(AdditivePdb::build(goal, *parse_partition("4-4", goal), {.store = &store}).ok());
  EXPECT_THAT(store.requests, testing::Each(testing::Pair(testing::_, 3)));
  EXPECT_FALSE(store.requests.empty());
}

TEST(PatternDatabase, KnowsDeadEnds) {
  const auto table = PlainTable::build({blank_last(2, 2), {1, 2, 3}}).value();
  EXPECT_EQ(table(SmallPosition(Board{2, 2, {1, 2, 0, 3}})), 1);
  EXPECT_EQ(table(SmallPosition(Board{2, 2, {2, 1, 3, 0}})), kDeadEnd);
}

TEST(PatternDatabase, StopsAtALimit) {
  const Limits past{.deadline = Clock::now()};
  EXPECT_EQ(limit_of(PlainTable::build({snail(3, 3), {1, 2, 3}}, past).status()), Limit::time);
  EXPECT_EQ(limit_of(AdditivePdb::build(snail(4, 4), past).status()), Limit::time);
  EXPECT_EQ(limit_of(AdditivePdb::build(snail(4, 4), {.memory_bytes = 1}).status()), Limit::memory);
}

TEST(Partition, HoldsEveryTileOnce) {
  for (const Board& goal : {snail(4, 4), blank_last(4, 4), blank_first(5, 5), snail(7, 3),
                            blank_last(1, 64), snail(1, 2)}) {
    std::vector<Tile> tiles = {kBlank};
    for (const auto& group : default_partition(goal))
      tiles.insert(tiles.end(), group.begin(), group.end());
    EXPECT_THAT(tiles, testing::UnorderedElementsAreArray(goal.tiles));
  }
}

TEST(Partition, IsReadFromSizesOrFromTiles) {
  using testing::SizeIs;
  EXPECT_THAT(*parse_partition("7-8", snail(4, 4)),
              testing::UnorderedElementsAre(SizeIs(7), SizeIs(8)));
  EXPECT_THAT(*parse_partition("6-6-6-6", blank_last(5, 5)),
              testing::AllOf(SizeIs(4), testing::Each(SizeIs(6))));
  EXPECT_EQ(*parse_partition("1 2 3/4 5", snail(3, 3)), (Partition{{1, 2, 3}, {4, 5}}));
  for (const char* text : {"1 2/2 3", "0 1/2", "1 9/2", "4-5", "a-b", "4--4"})
    EXPECT_TRUE(absl::IsInvalidArgument(parse_partition(text, snail(3, 3)).status())) << text;
}

}  // namespace
}  // namespace lodestar::tiles

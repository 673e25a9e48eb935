#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include <lodestar/puzzles/tiles/puzzle.hpp>
#include <lodestar/puzzles/tiles/replay.hpp>
#include <lodestar/puzzles/tiles/text.hpp>

#include "tests/support/random.hpp"
#include "tests/support/state_space.hpp"

namespace lodestar::tiles {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<Entry<Board>> read(const std::string& text) {
  return read_boards(Source("f", text)).value();
}

TEST(TileGoals, HaveTheirUsualLayouts) {
  EXPECT_THAT(blank_last(2, 3).tiles, ElementsAre(1, 2, 3, 4, 5, 0));
  EXPECT_THAT(blank_first(2, 3).tiles, ElementsAre(0, 1, 2, 3, 4, 5));
  EXPECT_THAT(snail(3, 3).tiles, ElementsAre(1, 2, 3, 8, 0, 4, 7, 6, 5));
  EXPECT_THAT(snail(3, 4).tiles, ElementsAre(1, 2, 3, 4, 10, 11, 0, 5, 9, 8, 7, 6));
  EXPECT_THAT(snail(3, 1).tiles, ElementsAre(1, 2, 0));
}

TEST(TileParity, AgreesWithEnumerationOnEveryBoard) {
  for (const Board& goal :
       {snail(2, 3), blank_first(3, 2), blank_last(2, 2), blank_last(1, 5), snail(4, 1)}) {
    const test::StateSpace space(Puzzle<LargePosition>(goal, goal));
    std::set<std::vector<Tile>> reachable;
    for (const LargePosition& position : space.states()) reachable.insert(position.tiles);
    Board board = blank_first(goal.rows, goal.columns);
    do {
      EXPECT_EQ(is_solvable(board, goal), reachable.contains(board.tiles));
    } while (std::ranges::next_permutation(board.tiles).found);
  }
}

// OEIS A089473.
TEST(TilePuzzle, HasThePublishedNumberOfBoardsAtEachDepth) {
  const test::StateSpace space(Puzzle<SmallPosition>(blank_last(3, 3), blank_last(3, 3)));
  std::vector<int> counts(32);
  for (std::size_t i = 0; i < space.states().size(); ++i) ++counts.at(space.distance(i).value());
  EXPECT_EQ(space.states().size(), 181'440);
  EXPECT_THAT(std::span(counts).first(8), ElementsAre(1, 2, 4, 8, 16, 20, 39, 62));
  EXPECT_THAT(std::span(counts).last(3), ElementsAre(760, 221, 2));
}

TEST(TileReplay, NamesTheFirstBadMove) {
  const Board start{2, 2, {1, 2, 0, 3}};
  const auto verdict = [&](const std::vector<std::string>& moves) {
    return replay(start, blank_last(2, 2), moves);
  };
  EXPECT_TRUE(verdict({"R"}).valid());
  EXPECT_EQ(verdict({"U", "D", "R"}).cost, 3);
  EXPECT_EQ(verdict({"R", "R"}).bad_move, 2);
  EXPECT_EQ(verdict({"X"}).bad_move, 1);
  EXPECT_THAT(verdict({"U"}).problem, HasSubstr("short of the goal"));
}

TEST(TileText, ReadsBackWhatItWrote) {
  test::Random random(1);
  for (int i = 0; i < 500; ++i) {
    Board board = blank_first(random.between(1, 6), random.between(1, 6));
    if (board.cells() == 1) continue;
    for (Tile& tile : board.tiles)
      std::swap(tile, board.tiles[random.below(i % 3 == 0 ? 1 : board.cells())]);
    EXPECT_EQ(read(write_board(board)).at(0).value.value(), board) << write_board(board);
  }
}

TEST(TileText, GivesOneBoardHoweverItIsTyped) {
  for (const char* text :
       {"1 2 3\n4 0 5\n6 7 8", "\uFEFF1 2 3 \r\n4 0 5\r\n6 7 8\r\n\r\n", "3\n1 2 3\n4 0 5\n6 7 8\n",
        "3 3\n1\t2\t3\n4\t_\t5\n6\t7\t8\n", "# note\nBoard one\n1,2,3 # top\n4,x,5\n6,7,8\n",
        "1 2 3 4 0 5 6 7 8\n", "1 2 3/4 0 5/6 7 8", "1;2;3\n4;0;5\n6;7;8\n",
        "1 2 3\n\n4 0 5\n\n6 7 8\n", "3\n\n1 2 3\n4 0 5\n6 7 8\n"}) {
    EXPECT_TRUE(looks_like_boards(Source("f", text))) << text;
    const auto boards = read(text);
    ASSERT_EQ(boards.size(), 1) << text;
    EXPECT_EQ(boards[0].value.value(), (Board{3, 3, {1, 2, 3, 4, 0, 5, 6, 7, 8}})) << text;
  }
}

TEST(TileText, TellsRowsFromABoardALine) {
  EXPECT_EQ(read("0 1 2 3\n4 5 6 7\n").at(0).value.value(), blank_first(2, 4));
  EXPECT_EQ(read("0 1 2 3\n1 2 3 0\n").size(), 2);
  EXPECT_EQ(read("first\n0 1\n2 3\n\nsecond\n1 2\n3 0\n").at(1).title, "second");
}

TEST(TileText, OneBadBoardSpoilsNoOther) {
  const auto boards =
      read("1 2 3 4 5 6 7 8 0\n1 2 3 4 5 5 7 8 0\n1 2 3 4 q 6 7 8 0\n0 1 2 3 4 5 6 7 8\n");
  ASSERT_EQ(boards.size(), 4);
  EXPECT_TRUE(boards[0].value.ok() && boards[3].value.ok());
  EXPECT_EQ(boards[1].value.status().message(), "f:2: 5 appears twice, and 6 is missing");
  EXPECT_EQ(boards[2].value.status().message(), "f:3: 'q' is not a tile");
}

TEST(TileText, EveryLineMayBeBad) {
  const auto boards = read("1 2 q 0\n\n1 r 3 0\n");
  ASSERT_EQ(boards.size(), 2);
  EXPECT_EQ(boards[1].value.status().message(), "f:3: 'r' is not a tile");
}

TEST(TileText, NamesTheLineAndTheCause) {
  const auto error = [](const std::string& text) {
    return std::string(read(text).at(0).value.status().message());
  };
  EXPECT_THAT(error("1 2 3\n4 5\n6 7 8 0 9\n"), HasSubstr("f:2: this row has 2 cells"));
  EXPECT_THAT(error("1 2\n3 4\n"), HasSubstr("f:2: there is no tile 4"));
  EXPECT_THAT(error("1 2 3 4\n5 6 0 7\n8 9 A B\nC D E F\n"), HasSubstr("f:3: 'A' is not a tile"));
  EXPECT_THAT(error("1 2 3 4 5 0\n"), HasSubstr("not a square board"));
  EXPECT_THAT(error("4\n1 2 3\n4 0 5\n6 7 8\n"), HasSubstr("says 4×4"));
  EXPECT_THAT(error(write_board(blank_last(33, 33))), HasSubstr("limit of 1024 cells"));
}

TEST(TileText, DoesNotClaimMazes) {
  for (const char* text :
       {"S..2344\n.#.3599#\n.#..233#\n......G\n", "#####\n#S 1#\n#2 G#\n", "S3111\n19191\n1119G\n",
        "version 1\n0\tarena.map\t49\t49\t1\t11\t1\t12\t1\n"}) {
    EXPECT_FALSE(looks_like_boards(Source("f", text))) << text;
  }
}

}  // namespace
}  // namespace lodestar::tiles

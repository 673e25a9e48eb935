#include <string>
#include <utility>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <gmock/gmock.h>

#include <lodestar/puzzles/tiles/text.hpp>

#include "tests/support/random.hpp"

namespace lodestar::tiles {
namespace {

using testing::HasSubstr;

std::string spelt(const Board& board) {
  return absl::StrCat(board.rows, "x", board.columns, ":", absl::StrJoin(board.tiles, " "));
}

/// Each task of a file, or its error.
std::string tasks_in(const std::string& text, std::optional<Shape> shape = {}) {
  const auto tasks = read_tasks(Source("f", text), shape);
  if (!tasks.ok()) return std::string(tasks.status().message());
  return absl::StrJoin(*tasks, "|", [](std::string* out, const Entry<Task>& entry) {
    if (!entry.value.ok()) return absl::StrAppend(out, entry.value.status().message());
    const auto& [start, goal] = *entry.value;
    absl::StrAppend(out, spelt(start), goal ? ">" + spelt(*goal) : "");
  });
}

TEST(BoardForms, AllGiveOneBoard) {
  for (const char* text : {"Board (2 of 3) [draft\n4 1 3\n7 0 6\n2 5 8\n",
                           "413706258",
                           "413/7_6/258",
                           "413\n7x6\n258\n",
                           "3x3\n4 1 3\n7 . 6\n2 5 8",
                           "size: 3\n04 01 03\n07 00 06\n02 05 08\n",
                           "4,1,3;7,X,6;2,5,8",
                           "4 1 3 | 7 * 6 | 2 5 8",
                           "[[4, 1, 3], [7, 0, 6], [2, 5, 8]]",
                           "start = (4, 1, 3, 7, 0, 6, 2, 5, 8)",
                           "{\n  {4, 1, 3},\n  {7, 0, 6},\n  {2, 5, 8}\n};\n",
                           "[[4 1 3]\n [7 0 6]\n [2 5 8]]",
                           "12: 4 1 3 7 - 6 2 5 8",
                           "12 4 1 3 7 0 6 2 5 8",
                           "4 1 3 7 0 6 2 5 8 22",
                           "1. 4 1 3 7 0 6 2 5 8 22 1840",
                           "+---+---+---+\n| 4 | 1 | 3 |\n| 7 | _ | 6 |\n| 2 | 5 | 8 |\n",
                           "Puzzle,,\n,,\n\"4\",\"1\",\"3\"\n7,0,6\n2,5,8\n",
                           "4,1,3\n7,,6\n2,5,8\n",
                           "4\u00A01\u00A03\n7\u00A00\u00A06\n2\u00A05\u00A08\n",
                           "4.0,1.0,3.0\n7.0,0.0,6.0\n2.0,5.0,8.0\n"}) {
    EXPECT_EQ(tasks_in(text), "3x3:4 1 3 7 0 6 2 5 8") << text;
    EXPECT_TRUE(looks_like_boards(Source("f", text))) << text;
  }
}

TEST(BoardForms, ASizeSettlesTheShape) {
  EXPECT_THAT(tasks_in("1 2 3 4 0 5"), HasSubstr("--size"));
  EXPECT_EQ(tasks_in("1 2 3 4 0 5", Shape{3, 2}), "3x2:1 2 3 4 0 5");
  EXPECT_EQ(tasks_in("2 3\n1 2 3 4 0 5"), "2x3:1 2 3 4 0 5");
  EXPECT_THAT(tasks_in("1 2 3\n4 0 5", Shape{3, 2}), HasSubstr("--size says 3×2"));
  // Also a 2×5 board, or a 3×3 one after its index.
  EXPECT_THAT(tasks_in("9 4 1 3 7 0 6 2 5 8"), HasSubstr("--size"));
  EXPECT_THAT(tasks_in("4 1 3 7 0 6 2 5 8 4"), HasSubstr("either the first number or the last"));
}

TEST(BoardForms, NothingIsDroppedQuietly) {
  EXPECT_THAT(tasks_in("1 2 3\n4 0 5\nsix 7 8\n"), HasSubstr("f:3: 'six' is not a tile"));
  EXPECT_THAT(tasks_in("1,NaN,6\n2,123456708,1\n"), HasSubstr("f:1: 'NaN' is not a tile|3x3"));
  EXPECT_THAT(tasks_in("123456708 -> 123456078\n"), HasSubstr("two boards"));
  EXPECT_EQ(tasks_in("2\n2\n1 0\n2 3\n2\n0 1\n2 3\n"), "2x2:1 0 2 3|2x2:0 1 2 3");
}

TEST(BoardForms, AGoalLineSetsTheGoal) {
  EXPECT_EQ(tasks_in("goal: first\n1 0\n2 3\n"), "2x2:1 0 2 3>2x2:0 1 2 3");
  EXPECT_EQ(tasks_in("Start:\n1 0\n2 3\nGoal:\n3 1\n2 0\n"), "2x2:1 0 2 3>2x2:3 1 2 0");
  EXPECT_EQ(tasks_in("goal: 3 1 2 0\n1 0 2 3\n0 1 2 3\n"),
            "2x2:1 0 2 3>2x2:3 1 2 0|2x2:0 1 2 3>2x2:3 1 2 0");
  EXPECT_THAT(tasks_in("goal: 1 2 3/4 5 0\n1 0\n2 3\n"), HasSubstr("the goal is 2×3"));
  EXPECT_THAT(tasks_in("goal: sideways\n1 0\n2 3\n"), HasSubstr("f:1: the goal must be"));
}

TEST(BoardForms, AGoalUnderAnyUsualLabelIsNoSecondBoard) {
  for (const char* text : {
           "1 0\n2 3\nThe goal state:\n3 1\n2 0\n",
           "Goal state (blank last):\n3 1\n2 0\nStart:\n1 0\n2 3\n",
           "The goal configuration is\n3 1\n2 0\nThe start configuration is\n1 0\n2 3\n",
           "Start\n1 0\n2 3\nDesired state\n3 1\n2 0\n",
           "1 0\n2 3\n# goal\n3 1\n2 0\n",
           "1 0 2 3  # start\n3 1 2 0  # goal\n",
           "# goal: 3 1 2 0\n1 0 2 3\n",
           "start1 = [1, 0, 2, 3]\ngoal1 = [3, 1, 2, 0]\n",
           "int[][] start = {{1, 0}, {2, 3}};\nint[][] goal = {{3, 1}, {2, 0}};\n",
       }) {
    EXPECT_EQ(tasks_in(text), "2x2:1 0 2 3>2x2:3 1 2 0") << text;
  }
  for (const char* title : {"Goal in 2 moves", "# goal: as usual", "# Goal\n# 1 2\n# 3 0"})
    EXPECT_EQ(tasks_in(absl::StrCat(title, "\n1 0\n2 3\n")), "2x2:1 0 2 3") << title;
}

TEST(BoardForms, NumberedSetsWithLengthsReadBack) {
  for (int seed = 0; seed < 40; ++seed) {
    test::Random random(seed);
    const int side = random.between(3, 5);
    std::string text;
    std::vector<std::string> expected;
    for (int index = 1; index <= 30; ++index) {
      Board board = blank_first(side, side);
      for (Tile& tile : board.tiles) std::swap(tile, board.tiles[random.below(board.cells())]);
      absl::StrAppend(&text, seed % 2 == 0 ? absl::StrCat(index, " ") : "",
                      absl::StrJoin(board.tiles, " "),
                      seed % 4 < 2 ? absl::StrCat("\t", random.below(60)) : "", "\n");
      expected.push_back(spelt(board));
    }
    EXPECT_EQ(tasks_in(text), absl::StrJoin(expected, "|")) << text;
  }
}

}  // namespace
}  // namespace lodestar::tiles

#include <string>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <gmock/gmock.h>

#include <lodestar/puzzles/sokoban/detail/collection.hpp>
#include <lodestar/puzzles/sokoban/reader.hpp>

#include "tests/puzzles/sokoban/small_levels.hpp"

namespace lodestar::sokoban::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Each level in XSB after its title, or the error.
std::string levels_in(const std::string& text) {
  const auto levels = read_levels(Source("f", text));
  if (!levels.ok()) return std::string(levels.status().message());
  std::string all;
  for (const auto& [title, level] : *levels) {
    absl::StrAppend(&all, title, "\n", level.ok() ? level->to_xsb() : level.status().ToString());
  }
  return all;
}

std::string slc_in(const std::string& encoding, const std::string& title) {
  return absl::StrCat(R"(<?xml version="1.0" encoding=")", encoding,
                      R"("?><SokobanLevels><LevelCollection><Level Id=")", title,
                      R"("><L> ######</L><L>##@$.*#</L><L>#######</L></Level>)",
                      "</LevelCollection></SokobanLevels>");
}

TEST(LevelForms, AllGiveOneLevel) {
  for (const std::string& text : std::vector<std::string>{
           "Склад\n\n_######\n##@$.*#\n#######\n", "-6#|2#@$.*#|7#\nTitle: Склад\n",
           "; Склад\r\n-2(3#)\r\n2#@$.*#\r\n7#", "Склад\n WWWWWW\nWWpb.BW\nWWWWWWW\n",
           "Склад\n ######\n\n##@$.*#\n\n#######\n",
           "Склад\n\t\u00A0######\n\t##@$.*#\n\t#######\n", slc_in("UTF-8", "Склад"),
           slc_in("windows-1251", "\xD1\xEA\xEB\xE0\xE4")}) {
    EXPECT_EQ(levels_in(text), "Склад\n ######\n##@$.*#\n#######\n") << text;
    EXPECT_TRUE(looks_like_levels(Source("f", text))) << text;
  }
  EXPECT_THAT(levels_in(slc_in("ISO-8859-1", "D\xE9p\xF4t &amp; quai")),
              HasSubstr("Dépôt & quai\n"));
}

TEST(LevelForms, APrefaceIsNoTitleWhereTitlesFollowTheirBoards) {
  const std::string board = "#####\n#@$.#\n#####\n";
  EXPECT_EQ(levels_in("My set\n\n" + board + "First\n\n" + board + "Second\n"),
            "First\n" + board + "Second\n" + board);
}

TEST(LevelForms, ARowNeedsNoWall) {
  for (const std::string board :
       {"*****\n#@$.#\n*****\n", "#####\n*@$.*\n#####\n", "#####\n#@$.#\n#####\n-\n#$ .#\n"}) {
    EXPECT_EQ(levels_in(board), "\n" + board);
  }
  EXPECT_EQ(read_levels(Source("f", "#####\n#@$.#\n#####\n*****\n#####\n#@$.#\n#####\n"))->size(),
            2);
}

TEST(LevelForms, HaveLimits) {
  EXPECT_THAT(levels_in("99999(99999#)|#@$.#|5#"), HasSubstr("limit of 128×128"));
  EXPECT_THAT(levels_in(std::string(17, '(') + "5#" + std::string(17, ')') + "|#@$.#|5#"),
              HasSubstr("limit of 16"));
  EXPECT_THAT(levels_in("84#|#@81-#|30(#-40$40.-#|)84#"), HasSubstr("limit of 1024"));
  EXPECT_THAT(levels_in(slc_in("no-such-code", "x")), HasSubstr("encoding 'no-such-code'"));
  EXPECT_THAT(read_moves("9999(9999(lr))").status().message(), HasSubstr("limit"));
}

TEST(LevelForms, SolutionsMayBeWrappedCountedOrInLowerCase) {
  const Level level = level_of({"########", "#@ $  .#", "########"});
  for (const char* text :
       {"rRRR", "rR\r\nRR\n", "r3R", "4r", "2(rr)", "Solution: r 3R ; by hand"}) {
    EXPECT_EQ(absl::StrJoin(read_moves(text, level).value(), ""), "rRRR") << text;
  }
  EXPECT_FALSE(read_moves("r3", level).ok());
}

TEST(LevelForms, ASavedCollectionReadsBack) {
  const std::vector<std::string> titles = {"#####", "lurd", "Solution: rR", "倉庫番 #2", "a; b"};
  std::vector<detail::WrittenLevel> levels;
  std::string text;
  for (unsigned seed = 0; seed < 200; ++seed) {
    levels.push_back({.title = titles[seed % titles.size()],
                      .author = seed % 3 == 0 ? "" : "Us",
                      .number = seed + 1,
                      .board = small_level(seed).to_xsb()});
    for (unsigned i = 0; i < seed % 3; ++i)
      levels.back().solutions.emplace_back(seed + i, "lUrD"[seed % 4]);
    text += detail::write_sok(levels.back());
  }
  const auto again = detail::list_levels(Source("f", text)).value();
  ASSERT_EQ(again.size(), levels.size());
  for (std::size_t i = 0; i < levels.size(); ++i) {
    EXPECT_EQ(std::tie(again[i].title, again[i].author, again[i].board, again[i].solutions),
              std::tie(levels[i].title, levels[i].author, levels[i].board, levels[i].solutions));
  }
}

TEST(LevelForms, OnlyMovesUnderASolutionHeadingAreSolutions) {
  const auto levels = detail::list_levels(Source(
      "f",
      "One\n\n#####\n#@$.#\n#####\n\nBest Solution 1/1\nR\n\nSaved game\nl\n\nSolution: rl\nR\n"));
  EXPECT_THAT(levels->at(0).solutions, ElementsAre("R", " rlR"));
}

}  // namespace
}  // namespace lodestar::sokoban::testing

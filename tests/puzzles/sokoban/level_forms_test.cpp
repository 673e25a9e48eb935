#include <string>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>

#include <lodestar/puzzles/sokoban/detail/collection.hpp>
#include <lodestar/puzzles/sokoban/detail/own_symbols.hpp>
#include <lodestar/puzzles/sokoban/reader.hpp>

#include "tests/puzzles/sokoban/small_levels.hpp"

namespace lodestar::sokoban::testing {
namespace {

using lodestar::detail::parse_symbols;
using lodestar::detail::Symbols;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Each level in XSB after its title, or the error.
std::string levels_in(const std::string& text, const char* symbols = nullptr) {
  const auto levels = detail::read_levels(
      Source("f", text), symbols != nullptr ? parse_symbols(symbols).value() : Symbols{});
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

TEST(LevelForms, BoxesOnGoalsMayBeEveryWallInAnyNotation) {
  for (const char* text :
       {"*****\n*@$.*\n*****\n", "5*\n*@$.*\n5*\n", "5*|*@$.*|5*", "BBBBB\nBpb.B\nBBBBB\n"})
    EXPECT_EQ(levels_in(text), "\n*****\n*@$.*\n*****\n") << text;
}

TEST(LevelForms, RowsMayBeQuotedOrFields) {
  const std::string closed = "######\n#@ $.#\n######\n";
  for (
      const char* text : {
          "{\n  \"A\": [\n    \"######\",\n    \"#@ $.#\",\n    \"######\"\n  ]\n}\n",
          R"({"A":["######","#@ $.#","######"]})",
          R"([{"id": 7, "name": "A", "width": 6, "map": ["######", "#@ $.#", "######"]}])",
          R"([{"map": "######\n#@ $.#\n######\n", "title": "A"}])",
          "A = ['######',\n     '#@ $.#',\n     '######']\n",
          R"(A = [["#","#","#","#","#","#"], ["#","@"," ","$",".","#"], ["#","#","#","#","#","#"]])",
          "A\n#,#,#,#,#,#\n#,@,,$,.,#\n#,#,#,#,#,#\n",
      }) {
    EXPECT_EQ(levels_in(text), "A\n" + closed) << text;
    EXPECT_TRUE(looks_like_levels(Source("f", text))) << text;
    EXPECT_THAT(read_levels(Source("f", text))->at(0).notes, ElementsAre()) << text;
  }
  for (const char* text : {R"([["######","#@ $.#","######"],["######","#@ $.#","######"]])",
                           R"(["######\n#@ $.#\n######", "######\n#@ $.#\n######"])"})
    EXPECT_EQ(levels_in(text), absl::StrCat("\n", closed, "\n", closed)) << text;
  EXPECT_FALSE(looks_like_levels(Source("f", R"(["#####", "#S.G#", "#####"])")));
}

TEST(LevelForms, OwnSymbolsAreAskedForAndRead) {
  const char* letters = "wall=X,floor=.,player=M,box=J,goal=G";
  const char* digits = "wall=1,floor=0,player=4,box=2,goal=3";
  const std::vector<std::pair<const char*, const char*>> cases = {
      {"XXXXXXX\nXM..JGX\nXXXXXXX\n", letters},
      {"X X X X X X X\nX M . . J G X\nX X X X X X X\n", letters},
      {R"(["XXXXXXX", "XM..JGX", "XXXXXXX"])", letters},
      {"#######\n#&  B.#\n#######\n", "player=&,box=B"},
      {"# # # # # # #\n# &     B . #\n# # # # # # #\n", "player=&,box=B"},
      {"🧱🧱🧱🧱🧱🧱🧱\n🧱🙂⬜⬜📦🎯🧱\n🧱🧱🧱🧱🧱🧱🧱\n",
       "wall=🧱,floor=⬜,player=🙂,box=📦,goal=🎯"},
      {"1111111\n1400231\n1111111\n", digits},
      {"1,1,1,1,1,1,1\n1,4,0,0,2,3,1\n1,1,1,1,1,1,1\n", digits},
      {"[[1, 1, 1, 1, 1, 1, 1],\n [1, 4, 0, 0, 2, 3, 1],\n [1, 1, 1, 1, 1, 1, 1]]", digits},
      {"-1 -1 -1 -1 -1 -1 -1\n-1 10  0  0  2  3 -1\n-1 -1 -1 -1 -1 -1 -1\n",
       "wall=-1,floor=0,start=10,box=2,goal=3"}};
  for (const auto& [text, symbols] : cases) {
    EXPECT_EQ(levels_in(text, symbols), "\n#######\n#@  $.#\n#######\n") << text;
    EXPECT_TRUE(detail::symbols_to_name(Source("f", text))) << text;
  }
  EXPECT_THAT(levels_in(cases[0].first),
              HasSubstr("--symbols wall=X,floor=.,player=?,box=?,goal=?, choosing from M J G"));
  EXPECT_THAT(levels_in("wwwwwwwx\nwkeebswx\nwwwwwwwx\n"), HasSubstr("wall=w,floor=x,floor=e,"));
  EXPECT_THAT(levels_in("XXXXXXX\nXM..JGX\nXXXXXXX\n", "wall=X,player=M,box=J,goal=G"),
              HasSubstr("f:2: '.' has no role"));
  EXPECT_THAT(levels_in("#######\n#@..$G#\n#######\n#######"), HasSubstr("--symbols"));
  EXPECT_THAT(levels_in("XXXXXX\nXMKKKX\nXXXXXX\n", letters), HasSubstr("f:2: 'K' has no role"));
  EXPECT_THAT(levels_in("1,1,1,1,1\n1,4,2,3,1\n1,NaN,1,1,1\n", digits),
              HasSubstr("f:3: 'NaN' has no role"));
  for (const char* wide :
       {"[][][][][][]\n[]P   B X []\n[][][][][][]\n", "WWWWWWWWWW\nWWPPBBTTWW\nWWWWWWWWWW\n"})
    EXPECT_THAT(levels_in(wide), HasSubstr("one character a cell")) << wide;
  EXPECT_FALSE(detail::symbols_to_name(Source("f", "######\n#S..G#\n######\n")));
}

TEST(LevelForms, WhatIsNotUsedGetsANote) {
  const auto notes_on = [](const std::string& text) {
    const std::string full = absl::StrReplaceAll(text, {{"BOARD", "#######\n#@$$..#\n#######"}});
    return absl::StrJoin(read_levels(Source("f", full)).value().at(0).notes, "|");
  };
  EXPECT_THAT(notes_on("3 20\nBOARD"), HasSubstr("line 1, '3 20', is not used"));
  EXPECT_THAT(notes_on("BOARD\n\nweights: 3, 20"),
              HasSubstr("line 5, 'weights: 3, 20', is not used"));
  EXPECT_THAT(notes_on("5\n#####\n#@$.#\n#####"), HasSubstr("line 1, '5', is not used"));
  EXPECT_THAT(notes_on(R"({"w": [3, 20], "map": ["#######", "#@$$..#", "#######"]})"),
              HasSubstr("'w: 3,20'"));
  EXPECT_THAT(notes_on("########\n#@$.#$.#\n########"), HasSubstr("row 2, column 6"));
  for (const char* text : {"3 7\nBOARD", "12\nBOARD", "; 1\nBOARD\nMoves: 12\nDate: 2020-01-02\n"})
    EXPECT_EQ(notes_on(text), "") << text;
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

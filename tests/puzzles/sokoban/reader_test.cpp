#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>

#include <lodestar/puzzles/sokoban/reader.hpp>

#include "tests/puzzles/sokoban/small_levels.hpp"

namespace lodestar::sokoban::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::vector<Entry<Level>> read(const std::string& text) {
  const std::string with_boards = absl::StrReplaceAll(text, {{"BOARD", "#####\n#@$.#\n#####"}});
  return read_levels(Source("f", with_boards)).value();
}

std::vector<std::string> titles(const std::string& text) {
  std::vector<std::string> titles;
  for (const Entry<Level>& entry : read(text)) {
    EXPECT_TRUE(entry.value.ok()) << entry.value.status();
    titles.push_back(entry.title);
  }
  return titles;
}

TEST(SokobanReader, FindsTitlesBeforeOrAfterABoard) {
  EXPECT_THAT(titles("A preface\n\n; one\n\nBOARD\n\n; #2\n'a remark'\n\nBOARD"),
              ElementsAre("one", "#2"));
  EXPECT_THAT(titles(";1\nBOARD\n;2\nBOARD\n"), ElementsAre("1", "2"));
  EXPECT_THAT(titles("BOARD\n; 1\nBOARD\n; 2\n"), ElementsAre("1", "2"));
  EXPECT_THAT(titles("BOARD\n\n; 1\n\nBOARD\n\n; 2\n"), ElementsAre("1", "2"));
  EXPECT_THAT(titles(";x\nBOARD\nAuthor: A\nTitle: No. #1\n\nBOARD\nAuthor: B\n"),
              ElementsAre("No. #1", ""));
  EXPECT_THAT(titles("##########\n\n# Level 1\nBOARD\n-----\n#2\nBOARD\n"),
              ElementsAre("# Level 1", "#2"));
}

TEST(SokobanReader, TakesWindowsFilesAndDashesForFloor) {
  EXPECT_EQ(read("\xEF\xBB\xBF-#####\r\n##@$.#  \r\n######")[0].value->to_xsb(),
            " #####\n##@$.#\n######\n");
}

TEST(SokobanReader, ABadLevelNamesItsCauseAndSparesTheOthers) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"#####\n# $.#\n#####", "no player"},
      {"######\n#@$.@#\n######", "second player at row 2, column 5"},
      {"#######\n#@$ $.#\n#######", "2 boxes but 1 goal"},
      {"#######\n#@$ #.#\n#######", "1 box but 0 goals"},
      {"######\n#@#$.#\n######", "walls keep the player from every box"},
      {"####\n#@ #\n####", "no box"},
      {"## ##\n#@$.#\n#####", "gap in the wall lets the player out at row 1, column 3"},
      {"#####\n#@$.\n#####", "gap in the wall"},
      {"#####\n#@q.#\n#####", "unknown symbol 'q' at row 2, column 3"},
      {"######\n#@\t$.#\n######", "unknown symbol '\\t'"},
      {"5#|#@$.#|2(5#", "never closed"},
      {"#####\n#@$.#\n" + std::string(129, '#'), "limit of 128×128"}};
  for (const auto& [board, cause] : cases) {
    const auto entries = read(absl::StrCat("BOARD\n\n", board, "\n\nBOARD\n"));
    ASSERT_EQ(entries.size(), 3) << board;
    EXPECT_TRUE(entries[0].value.ok() && entries[2].value.ok());
    const std::string message(entries[1].value.status().message());
    EXPECT_THAT(message, ::testing::StartsWith("f:5: level 2: "));
    EXPECT_THAT(message, HasSubstr(cause));
  }
}

TEST(SokobanReader, DecorationIsNotInPlay) {
  EXPECT_EQ(read("########\n#@$.#$*#\n########")[0].value->box_count(), 1);
  EXPECT_EQ(read("#**##\n#@$.#\n#####")[0].value->box_count(), 1);
  EXPECT_EQ(read("####\n#@*#\n####")[0].value->box_count(), 0);
}

TEST(SokobanReader, ReadsBackWhatItWrites) {
  for (unsigned seed = 0; seed < 300; ++seed) {
    const Level level = small_level(seed);
    EXPECT_EQ(read(level.to_xsb())[0].value.value(), level);
  }
}

TEST(SokobanReader, RecognisesBrokenLevelsButNoOtherPuzzle) {
  for (const char* text : {"#####\n# $.#\n#####", "#####\n#@ .#\n#####", "5#|#@$.#|5#"}) {
    EXPECT_TRUE(looks_like_levels(Source("-", text))) << text;
  }
  for (const char* text : {"#####\n#S.G#\n#...#\n#####", "type octile\nmap\n@@@\n@.T\n@@@",
                           "# costs $5\n1 2\n3 0", "digraph { a -> b }", "+--+\n|  |\n+--+"}) {
    EXPECT_FALSE(looks_like_levels(Source("-", text))) << text;
  }
  EXPECT_FALSE(read_levels(Source("f", "<SokobanLevels>\n<L>###</L>")).ok());
  EXPECT_FALSE(read_levels(Source("f", "only words")).ok());
}

TEST(SokobanReplay, CountsEitherMetricAndFindsTheFirstBadMove) {
  const Level level = level_of({"#######", "#@ $ .#", "#######"});
  const auto play = [&](const char* moves, Metric metric = Metric::pushes) {
    return replay(level, metric, read_moves(moves).value());
  };
  EXPECT_TRUE(play("r R\nR").valid());
  EXPECT_EQ(play("rRR").cost, 2);
  EXPECT_EQ(play("rRRl", Metric::moves).cost, 4);
  EXPECT_THAT(play("rR").problem, HasSubstr("short"));
  EXPECT_EQ(play("u").bad_move, 1);
  EXPECT_EQ(play("R").bad_move, 1);
  EXPECT_EQ(play("rr").bad_move, 2);
  EXPECT_EQ(play("rRRR").bad_move, 4);
  EXPECT_FALSE(read_moves("r2Q").ok());
}

}  // namespace
}  // namespace lodestar::sokoban::testing

// Costs that are no digits, a user's own symbols, and the notes on how a maze was read.

#include <string>

#include <absl/strings/str_join.h>
#include <gmock/gmock.h>

#include <lodestar/puzzles/grid/detail/reach.hpp>
#include <lodestar/puzzles/grid/maze_text.hpp>

namespace lodestar::grid {
namespace {

using lodestar::detail::parse_symbols;
using lodestar::detail::Symbols;
using testing::ElementsAre;
using testing::HasSubstr;

Entry<Maze> entry_of(const std::string& text, const std::string& symbols = "",
                     const WallSymbols& walls = {}) {
  return detail::read_mazes(Source("f", text), walls,
                            symbols.empty() ? Symbols() : parse_symbols(symbols).value())
      ->at(0);
}

/// The maze in the plainest form or the error, and then the notes.
std::string reading_of(const std::string& text, const std::string& symbols = "",
                       const WallSymbols& walls = {}) {
  const Entry<Maze> maze = entry_of(text, symbols, walls);
  return (maze.value.ok() ? write_maze(*maze.value) : std::string(maze.value.status().message())) +
         absl::StrJoin(maze.notes, "\n");
}

TEST(MazeCosts, AreExactHoweverTheyAreSaved) {
  for (const char* text : {"S,0.25,12\n#,3,G\n", "S 2.5e-01 1.2e+01\ninf 3.0 G\n",
                           "S;0,25;12\n-1;3;G\n", "S\t0,25\t12\n#\t3\tG\n",
                           "[[S, .25, 12.], [inf, 3, G]]", ",0,1,2\n0,S,0.250,12\n1,#,3,G\n"}) {
    EXPECT_EQ(reading_of(text), "S,0.25,12\n#,3,G\n") << text;
    EXPECT_THAT(entry_of(text).value->map.costs, ElementsAre(100, 25, 1200, 0, 300, 100));
  }
  EXPECT_EQ(cost_scale(entry_of("1,0.5\n").value->map, Moves::eight), 10 * kStraightTicks);
  EXPECT_TRUE(entry_of("1.0,9.0\n").value->map.costs.empty());
}

TEST(MazeCosts, AreRoundedToWhatFitsOrRefused) {
  EXPECT_EQ(reading_of("0.1234567891234,2\n"),
            "0.123456789,2\nthe costs were rounded to 9 decimal places, and the guarantee is for "
            "the rounded costs");
  EXPECT_THAT(reading_of("0.123456,1000000000.5\n"),
              HasSubstr("0.1235,1000000000.5\nthe costs were rounded to 4"));
  EXPECT_THAT(reading_of("1,1e18\n"), HasSubstr("past the limit"));
  EXPECT_THAT(reading_of("1,-2\n"), HasSubstr("--symbols wall=-2"));
  EXPECT_THAT(reading_of("1,4\n3,nan\n"), HasSubstr("f:2: 'nan'"));
}

TEST(MazeSymbols, SayWhatEachStandsFor) {
  const std::string plain = "S#.\n..G\n";
  EXPECT_EQ(reading_of("@*_\n__$\n", "start=@,wall=*,floor=_,goal=$"), plain);
  EXPECT_EQ(reading_of("SHF\nFFG\n", "wall=H,floor=F"), plain);
  EXPECT_EQ(reading_of("O# \n  X\n", "player=O,goal=X"), plain);
  EXPECT_EQ(reading_of("2 1 0\n0 0 3\n", "start=2,goal=3"), plain);
  EXPECT_EQ(reading_of("210\n003\n", "wall=1,start=2,goal=3"), plain);
  EXPECT_EQ(reading_of("S,1,0\n0,0,G\n", "floor=0"), plain);
  EXPECT_EQ(reading_of("S,0,1\n1,1,G\n", "floor=1"), plain);
  EXPECT_EQ(reading_of("-1,0,255.0\n255,255,99\n", "start=-1,wall=0,floor=255,goal=99"), plain);
  EXPECT_EQ(reading_of("S .\n..G\n", "wall=space"), plain);
  EXPECT_EQ(reading_of("🐭🌲.\n..🧀\n", "start=🐭,wall=🌲,goal=🧀"), plain);
  EXPECT_EQ(reading_of("S=G\n---\n===\n", "wall==,floor=-"), "S#G\n...\n###\n");
  EXPECT_EQ(reading_of("+--+--+\n|@   $|\n+--+--+\n", "start=@,goal=$"),
            "+---+---+\n| S   G |\n+---+---+\n");
  EXPECT_THAT(reading_of("SF.\n..T\n", "goal=T"), HasSubstr("--symbols ROLE=F"));
  EXPECT_THAT(reading_of("0,255\n0,0\n", "", "255"), HasSubstr("--symbols wall=255"));
  EXPECT_FALSE(detail::read_mazes(Source("f", plain), {}, *parse_symbols("box=J")).ok());
}

TEST(MazeSymbols, RunsOfOneDigitAreNoNumbers) {
  EXPECT_EQ(reading_of("000 0\n0   0\n0 000\n", "", "0"), "###S#\n#...#\n#G###\n");
  EXPECT_EQ(reading_of("111 1\n1   1\n1 111\n", "wall=1"), "###S#\n#...#\n#G###\n");
  EXPECT_THAT(reading_of("111 111\n1     1\n111 111\n"), HasSubstr("--walls"));
}

TEST(MazeNotes, NameWhatWasNotUsedAndTheOtherReading) {
  for (const auto& [text, note] : std::vector<std::pair<std::string, std::string>>{
           {"2 0 1\n1 0 0\n1 0 3\n", "--walls 1"},
           {"1.5,0\n2,3\n", "--walls 0"},
           {"1,999\n2,3\n", "--symbols wall=999"},
           {"1;1.500\n2;3\n", "'1.500' was read as a decimal"},
           {"1,2,3,4,5\n7,7,7,7,7\n", "line 1 was read as cells"},
           {"SFF\n#FG\n", "--symbols floor=F"},
           {"S.X\n#.G\n", "--symbols goal=X"},
           {"%%%%%\n%P.G%\n%%%%%\n", "ghost"},
           {"start: 1,1\nS..\n#.G\n", "line 1, 'start: 1,1', was not used"},
           {"S..\n#.G\nmud slows you\nso does ice\n",
            "line 3, 'mud slows you', was not used, nor 1 other"},
           {"S..\n#.G\n17\n", "line 3, '17', was not used"},
           {"17\nS..\n#.G\n", "line 1, '17', was not used"}}) {
    EXPECT_THAT(entry_of(text).notes, ElementsAre(HasSubstr(note))) << text;
  }
  EXPECT_THAT(entry_of("2 0 1\n1 0 3\n", "", "1").notes, ElementsAre(HasSubstr("start=2")));
}

TEST(MazeNotes, EndsUnderTheSizeAreNoRows) {
  EXPECT_THAT(reading_of("3 2\n0 0\n2 1\n0 1 0\n0 0 0\n"),
              testing::StartsWith(".#.\n...\nline 2, '0 0', was not used"));
}

TEST(MazeNotes, CleanFilesGetNone) {
  for (const char* text : {"Maze 2\n2 3\nS.#\n..G\n# the end\n", "0 1\n0 0\n", "S29\n#1G\n",
                           "costs = [[1, 10, 2], [3, 8, 2.5]]", ",0,1,2\n0,S,1,0\n1,0,0,G\n",
                           "%%%%%\n%P. %\n%%%%%\n"}) {
    EXPECT_THAT(entry_of(text).notes, testing::IsEmpty()) << text;
  }
  EXPECT_THAT(entry_of("S03\n12G\n", "", "").notes, testing::IsEmpty());
}

TEST(MazeNotes, ABinaryMazeCanBeTurnedRound) {
  const auto swapped = [](const std::string& text) {
    const Maze maze = entry_of(text).value.value();
    return maze.is_binary ? write_maze(detail::with_walls_swapped(maze)) : "";
  };
  EXPECT_EQ(swapped("S10\n01G\n"), "S.#\n#.G\n");
  EXPECT_EQ(swapped("0100\n0110\n0010\n"), "#S##\n#..#\n##G#\n");
  EXPECT_EQ(swapped("S1#\n01G\n"), "");
}

}  // namespace
}  // namespace lodestar::grid

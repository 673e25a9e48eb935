#include <string>
#include <vector>

#include <gmock/gmock.h>

#include <lodestar/puzzles/grid/maze_text.hpp>
#include <lodestar/puzzles/grid/moving_ai.hpp>
#include <lodestar/puzzles/grid/replay.hpp>

#include "tests/support/random_map.hpp"

namespace lodestar::grid {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

absl::StatusOr<Maze> maze_of(const std::string& text) {
  const auto mazes = read_mazes(Source("f", text));
  return mazes.ok() ? mazes->at(0).value : mazes.status();
}

std::string message(const auto& result) { return std::string(result.status().message()); }

TEST(MazeText, ReadsBackWhatItWrote) {
  for (int seed = 0; seed < 200; ++seed) {
    test::RandomMap world(seed, 12, 9, true);
    if (world.query.start == world.query.goals[0] || world.map.cells.size() < 12) continue;
    for (const Point p : {world.query.start, world.query.goals[0]})
      world.map.cells[p.y * world.map.width + p.x] = 1;
    const Maze maze{world.map, {world.query.start}, {world.query.goals[0]}};
    EXPECT_EQ(maze_of(write_maze(maze)).value(), maze) << write_maze(maze);
  }
}

TEST(MazeText, GivesOneMazeHoweverItIsTyped) {
  const Maze expected = maze_of("S.#.\n#...\n#.#G\n").value();
  EXPECT_THAT(expected.map.cells, ElementsAre(1, 1, kWall, 1, kWall, 1, 1, 1, kWall, 1, kWall, 1));
  for (const char* text : {"S.#. \r\n#...\r\n#.#G\r\n\r\n", "A #\n#\n# #B", "s.%.\n%...\n%.%e\n",
                           "SOXO\nXOOO\nXOXF\n", "My first maze\n\nS.#.\n#...\n#.#G\n",
                           "S 0 1 0\n1 0 0 0\n1 0 1 G\n", "S,.,#,.\n#,.,.,.\n#,.,#,G\n",
                           "  S010\n  1000\n  101G\n", "# A comment\nS010\n1000\n101G\n"}) {
    const Maze maze = maze_of(text).value();
    EXPECT_EQ(maze.map, expected.map) << text;
    EXPECT_EQ(maze.starts, expected.starts);
    EXPECT_EQ(maze.goals, expected.goals);
  }
}

TEST(MazeText, ReadsPacmansDotsAsGoalsAndIgnoresGhosts) {
  const Maze maze = maze_of("%%%%%%%%\n%.PG. o%\n%%%%%%%%\n").value();
  EXPECT_TRUE(maze.is_pacman);
  EXPECT_THAT(maze.goals, ElementsAre(Point{1, 1}, Point{4, 1}));
}

TEST(MazeText, ReadsSeveralMazesAndRefusesWhatIsUnclear) {
  EXPECT_EQ(read_mazes(Source("f", "S.G\n\nSecond\nS#G\n\nS..G\n"))->size(), 3);
  EXPECT_THAT(message(maze_of("...\n..#\n\n...\n..G\n")), HasSubstr("f:3: this empty line"));
  EXPECT_THAT(message(maze_of("S...\n..\n...G\n")), HasSubstr("f:2: this row has 2 cells"));
  EXPECT_THAT(message(maze_of("S...\n..?.\n...G\n")), HasSubstr("f:2: '?' in column 3"));
  EXPECT_THAT(message(maze_of(std::string(40'000, '.'))), HasSubstr("limit"));
}

TEST(MazeText, NeitherDropsARowNorInventsOne) {
  EXPECT_THAT(message(maze_of("S.#.G\n..#..\n~~~~~\n")), HasSubstr("f:3: '~'"));
  EXPECT_THAT(message(maze_of(".***.\nS.#.G\n")), HasSubstr("f:1: '*'"));
  EXPECT_THAT(message(maze_of("#S.#.G#\n#.www.#\n#..#..#\n")), HasSubstr("f:2: 'w'"));
  EXPECT_EQ(maze_of("   \nS#G\n")->map.height, 2);
  EXPECT_THAT(message(maze_of("3 4\n0010\n0010\n")), HasSubstr("f:1: this line is neither"));
  EXPECT_THAT(message(maze_of("S#G\n.#.\n0 0\n")), HasSubstr("f:3: it is unclear"));
  EXPECT_THAT(message(maze_of("2 4\nS # G\n  #  \n")), HasSubstr("f:1: this line is neither"));
  EXPECT_THAT(message(maze_of("1 12 1\n1 1 1\n")), HasSubstr("f:1: the cost '12'"));
}

TEST(MovingAi, ReadsGroundAndWalls) {
  const Map map{3, 2, {1, kWall, 1, 1, 1, kWall}};
  EXPECT_EQ(read_map(Source("f", "type octile\nheight 2\nwidth 3\nmap\n.@.\n..@\n")).value(), map);
  EXPECT_EQ(
      read_map(Source("f", "type octile\r\nwidth 3\r\nheight 2\r\nmap\r\nGTS\r\n..W")).value(),
      map);
}

TEST(MovingAi, KeepsWaterAndNotesAnUnusualHeader) {
  const Entry<Map> lake =
      detail::read_map_with_water(Source("f", "type octile\nheight 1\nwidth 3\nmap\n.W@\n"));
  EXPECT_THAT(lake.value->cells, ElementsAre(1, 1, kWall));
  EXPECT_THAT(lake.value->water, ElementsAre(false, true, false));
  EXPECT_THAT(lake.notes, testing::IsEmpty());
  EXPECT_THAT(
      detail::read_map_with_water(Source("f", "type hex\nheight 1\nwidth 1\nmap\n.\n")).notes,
      ElementsAre(HasSubstr("line 1, 'type hex', was not used")));
}

TEST(MovingAi, NamesWhatIsWrongWithAMap) {
  const auto error = [](const std::string& rest) {
    return message(read_map(Source("f", "type octile\n" + rest)));
  };
  EXPECT_THAT(error("height 3\nwidth 2\nmap\n..\n..\n"), HasSubstr("f:6: the map has 2 rows"));
  EXPECT_THAT(error("height 1\nwidth 2\nmap\n...\n"), HasSubstr("f:5: this row has 3 cells"));
  EXPECT_THAT(error("height 1\nwidth 2\nmap\n.?\n"), HasSubstr("f:5: '?'"));
  EXPECT_THAT(error("height 2000000000\nwidth 2\nmap\n"), HasSubstr("limit"));
  EXPECT_THAT(error("height 32768\nwidth 32768\nmap\n"), HasSubstr("limit"));
  EXPECT_THAT(error("height 2\n..\n"), HasSubstr("header"));
}

TEST(MovingAi, OneBadRowSpoilsNoOther) {
  const auto rows =
      read_scenario(Source("f",
                           "version 1\n0\tmy map.map\t3\t2\t0\t0\t2\t1\t2.4\n0 m.map 3 2\n"
                           "0 m.map 3 2 0 q 1 1 1\n"))
          .value();
  ASSERT_EQ(rows.size(), 3);
  EXPECT_EQ(rows[0].value->map_path, "my map.map");
  EXPECT_EQ(rows[0].value->goal, (Point{2, 1}));
  EXPECT_THAT(message(rows[1].value), HasSubstr("f:3: a scenario row has 9 fields"));
  EXPECT_THAT(message(rows[2].value), HasSubstr("f:4: 'q'"));
}

TEST(GridReplay, PaysForTheCellEnteredAndCutsNoCorner) {
  const Map map = maze_of("S3#\n.52\n").value().map;
  const auto walk = [&](Moves moves, const std::vector<std::string>& labels) {
    return replay(map, moves, {{0, 0}, {{2, 1}}}, labels);
  };
  EXPECT_EQ(walk(Moves::four, {"R", "D", "R"}).cost, 10);
  EXPECT_EQ(walk(Moves::eight, {"DR", "R"}).cost, 5 * kDiagonalTicks + 2 * kStraightTicks);
  EXPECT_THAT(walk(Moves::eight, {"R", "DR"}).problem, HasSubstr("cuts a corner"));
  EXPECT_THAT(walk(Moves::four, {"DR"}).problem, HasSubstr("--moves 8"));
  EXPECT_EQ(walk(Moves::four, {"R", "R"}).bad_move, 2);
  EXPECT_THAT(walk(Moves::four, {"U"}).problem, HasSubstr("off the map"));
  EXPECT_FALSE(walk(Moves::four, {"D"}).valid());
  const std::vector<std::string> labels = {"D", "R", "R"};
  EXPECT_FALSE(replay(map, Moves::four, {{0, 0}, {{2, 1}, {1, 0}}, true}, labels).valid());
  EXPECT_TRUE(replay(map, Moves::four, {{0, 0}, {{2, 1}, {0, 1}}, true}, labels).valid());
}

}  // namespace
}  // namespace lodestar::grid

#include <algorithm>
#include <string>
#include <vector>

#include <absl/strings/str_join.h>
#include <gmock/gmock.h>

#include <lodestar/puzzles/grid/detail/picture/draw.hpp>
#include <lodestar/puzzles/grid/detail/picture/read.hpp>
#include <lodestar/puzzles/grid/picture.hpp>

namespace lodestar::grid {
namespace {

using detail::Colour;
using lodestar::detail::parse_symbols;
using lodestar::detail::Symbols;
using testing::HasSubstr;
using PixelRows = std::vector<std::string>;

/// `#` is ink, `+` halfway to the paper, `g` green, `r` red, and all else paper.
std::string png_of(const PixelRows& rows, Colour ink = {}, Colour paper = {255, 255, 255}) {
  const Colour blend{(ink.red + paper.red) / 2, (ink.green + paper.green) / 2,
                     (ink.blue + paper.blue) / 2};
  detail::Pixels pixels{static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), 3};
  const std::vector<Colour> palette = {ink, blend, {0, 128, 0}, {200, 0, 0}, paper};
  for (const char cell : absl::StrJoin(rows, "")) {
    const Colour colour = palette[std::min<std::size_t>(std::string("#+gr").find(cell), 4)];
    for (const int sample : {colour.red, colour.green, colour.blue})
      pixels.samples.push_back(sample);
  }
  return detail::png_of(pixels);
}

/// The maze as it is solved or the error, and then the notes.
std::string drawn_from(const std::string& bytes, const Symbols& symbols = {}) {
  Entry<detail::Picture> entry = detail::read_picture(Source("f", bytes), symbols);
  if (!entry.value.ok()) return std::string(entry.value.status().message());
  Maze& maze = entry.value->maze;
  if (entry.value->encloses(maze.goals)) entry.value->outside->fill_with_wall(maze.map);
  return write_maze(maze) + absl::StrJoin(entry.notes, "\n");
}

std::string bytes_of(const std::string& name) {
  return std::string(
      Source::load(LODESTAR_SOURCE_DIR "/tests/puzzles/grid/pictures/" + name)->text());
}

const PixelRows kSmallMaze = {"#.#######", "#.#.....#", "#.#.###.#", "#...#....", "#########"};
constexpr const char* kSmallMazeRead = "#S#######\n#.#.....#\n#.#.###.#\n#...#...G\n#########\n";

// Other programs wrote these files.
TEST(Picture, EveryFormatGivesOneMazeAndIsRefusedIfCutShort) {
  for (const char* name : {"baseline.jpg", "progressive.jpg", "colour.bmp", "one_bit.bmp",
                           "palette.gif", "palette.png", "interlaced_16_bit.png"}) {
    const std::string bytes = bytes_of(name);
    EXPECT_TRUE(detail::is_picture(Source("f", bytes))) << name;
    EXPECT_EQ(write_maze(read_png(Source("f", bytes)).value()), kSmallMazeRead) << name;
    EXPECT_THAT(drawn_from(bytes.substr(0, bytes.size() - 14)), HasSubstr("cut short")) << name;
  }
}

TEST(Picture, ReadsEachKindOfNetpbm) {
  using std::string_literals::operator""s;
  for (const std::string& bytes :
       {"P1\n# plain\n3 1\n101\n"s, "P2 3 1 1\n0 1 0\n"s, "P3\n3 1\n9\n0 0 5 9 9 8 0 0 5\n"s,
        "P4\n3 1\n\xA0"s, "P5\n3 1\n255\n\n\xF0\n"s, "P5\n3 1\n65535\n\x10\xF0\xF0\x10\x10\xF0"s,
        "P6\n3 1\n3\n\0\0\0\3\3\3\0\0\0"s}) {
    EXPECT_THAT(drawn_from(bytes), testing::StartsWith("#.#\n")) << bytes;
  }
  EXPECT_THAT(detail::pixels_of(Source("f.pgm", "P5 3 1 255 ab")).status().message(),
              HasSubstr("missing"));
  EXPECT_FALSE(detail::is_picture(Source("f", "P1 3 4\nP2 5 6\nP3 7 8\n")));
}

TEST(Picture, ChoosesTheThreshold) {
  for (const auto& [ink, paper] :
       std::vector<std::pair<Colour, Colour>>{{{0, 0, 160}, {255, 250, 200}},
                                              {{255, 0, 0}, {255, 255, 255}},
                                              {{0, 200, 0}, {255, 255, 255}},
                                              {{190, 190, 190}, {255, 255, 255}},
                                              {{10, 10, 10}, {90, 90, 90}}}) {
    EXPECT_EQ(drawn_from(png_of(kSmallMaze, ink, paper)), kSmallMazeRead) << ink.red;
  }
  const detail::Pixels on_nothing{3, 1, 2, {0, 255, 0, 0, 0, 255}};
  EXPECT_THAT(drawn_from(detail::png_of(on_nothing)), testing::StartsWith("#.#\n"));
}

TEST(Picture, AnotherReadingIsNamedAndCanBeChosen) {
  const std::string grey = png_of({"#.###", "#.+.#", "###.#"});
  EXPECT_THAT(drawn_from(grey),
              HasSubstr("#.#.#\n###G#\nthe pixels of lightness 127, as at 2,1, were read as wall"));
  EXPECT_EQ(drawn_from(grey, *parse_symbols("wall=0,floor=127,floor=255")),
            "#S###\n#...#\n###G#\n");
  EXPECT_EQ(drawn_from(png_of(kSmallMaze, {255, 255, 255}, {}), *parse_symbols("wall=255")),
            kSmallMazeRead);
  EXPECT_THAT(drawn_from(png_of({"#####", "##.##", "#####"})), HasSubstr("--symbols wall=255"));
  EXPECT_THAT(drawn_from(png_of({"#.#", "..#", "#.#"})), HasSubstr("this one has 3 openings"));
}

TEST(Picture, APaintedSolutionIsFloor) {
  const PixelRows solved = {"#g#######", "#g#ggggg#", "#g#g###g#", "#ggg#..gg", "#########"};
  EXPECT_THAT(drawn_from(png_of(solved)),
              testing::StartsWith(std::string(kSmallMazeRead) + "dark colours were read as floor"));
  EXPECT_THAT(drawn_from(png_of(solved), *parse_symbols("wall=128,floor=255")),
              HasSubstr("#####..##"));
  // Walls of one colour are no paint, even if they leave no way.
  EXPECT_EQ(drawn_from(png_of({"#.###", "#.#.#", "###.#"}, {0, 0, 160})), "#S###\n#.#.#\n###G#\n");
}

TEST(Picture, TheEndsAreMarksBeforeOpenings) {
  EXPECT_EQ(drawn_from(png_of({"#...#", "#...#", "##..#"})), "#.S.#\n#...#\n##G.#\n");
  EXPECT_EQ(drawn_from(png_of({"#.###", "#r.g#", "###.#"})), "#.###\n#G.S#\n###.#\n");
  EXPECT_EQ(drawn_from(png_of({"#.###", "#..r#", "#####"})), "#S###\n#..G#\n#####\n");
  EXPECT_THAT(drawn_from(png_of({"#.###", "#.r.#", "###.#"})), HasSubstr("the lone mark at 2,1"));
}

const PixelRows kInMargin = {"...........", ".#.#######.", ".#.#.....#.", ".#.#.###.#.",
                             ".#...#.....", ".#########.", "...........", "....#.#...."};
constexpr const char* kInMarginRead =
    "###########\n##S########\n##.#.....##\n##.#.###.##\n##...#...G#\n###########\n###########\n###"
    "########\n";

TEST(Picture, AMarginIsWallAndKeepsTheCoordinates) {
  EXPECT_EQ(drawn_from(png_of(kInMargin)), kInMarginRead);
  PixelRows marked = kInMargin;
  marked[0][2] = 'g';
  marked[4][10] = 'r';
  EXPECT_EQ(drawn_from(png_of(marked)), kInMarginRead);
  PixelRows framed = {std::string(13, '#')};
  for (std::size_t y = 0; y < 7; ++y) framed.push_back('#' + kInMargin[y] + '#');
  framed.push_back(framed[0]);
  EXPECT_THAT(drawn_from(png_of(framed)), HasSubstr("\n###S#########\n###.#.....###\n"));
}

TEST(Picture, AHollowInTheOuterWallIsNoOpening) {
  EXPECT_THAT(drawn_from(png_of({"...........", ".###...###.", ".#.#####.#.", ".#.......#.",
                                 ".#..r....#.", ".#########.", "..........."})),
              HasSubstr("this one has 0 openings"));
}

TEST(Picture, ObstaclesOnOpenGroundHaveNoOutside) {
  EXPECT_EQ(drawn_from(png_of({".......", ".#####.", "..g.#..", "....#r.", "....#..", "......."})),
            ".......\n.#####.\n..S.#..\n....#G.\n....#..\n.......\n");
}

TEST(Picture, TellsAPathRoundTheOutsideFromOneThatOnlyEndsThere) {
  const detail::Outside outside =
      *detail::read_picture(Source("f", png_of(kInMargin))).value->outside;
  const auto goes_round = [&](const std::vector<Point>& path) {
    return outside.is_gone_round_by(path);
  };
  EXPECT_FALSE(goes_round({{1, 0}, {2, 0}, {2, 1}, {9, 4}, {10, 4}, {10, 5}}));
  EXPECT_TRUE(goes_round({{2, 1}, {2, 0}, {10, 0}, {10, 4}, {9, 4}}));
  EXPECT_TRUE(goes_round({{0, 0}, {0, 1}}));
}

TEST(Picture, RefusesDamageAndExpansion) {
  std::string flipped = png_of(kSmallMaze);
  flipped[flipped.size() - 20] ^= 1;
  EXPECT_THAT(drawn_from(flipped), HasSubstr("checksum"));
  EXPECT_THAT(drawn_from(png_of({std::string(40'000, '.')})), HasSubstr("limit of 32768"));
  std::string vast = bytes_of("palette.gif");
  vast[7] = vast[9] = 32;
  EXPECT_THAT(drawn_from(vast), HasSubstr("cells a byte"));
  std::string overrun = bytes_of("baseline.jpg");
  overrun.replace(overrun.find("\xFF\xC4") + 5, 16, 16, '\x7F');
  EXPECT_THAT(drawn_from(overrun), HasSubstr("Huffman"));
}

TEST(Picture, APathChangesOnlyItsOwnPixels) {
  const Source source("f", png_of(kSmallMaze, {0, 0, 160}));
  const detail::Pixels before = detail::pixels_of(source).value();
  const std::vector<Point> path = {{1, 0}, {1, 1}, {1, 2}};
  const detail::Pixels after =
      detail::path_on_picture(before, read_png(source)->map, {path[0], {path[2]}}, path);
  std::vector<std::size_t> changed;
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (before[i].blue != after[i].blue) changed.push_back(i);
  }
  EXPECT_THAT(changed, testing::ElementsAre(1, 10, 19));
}

}  // namespace
}  // namespace lodestar::grid

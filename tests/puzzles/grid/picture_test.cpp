#include <cstdint>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <png.h>

#include <lodestar/puzzles/grid/picture.hpp>

namespace lodestar::grid {
namespace {

using testing::HasSubstr;
using Pixel = std::vector<std::uint8_t>;

std::string png_of(const std::vector<std::string>& rows, std::uint32_t format, const Pixel& wall,
                   const Pixel& floor) {
  Pixel pixels;
  for (const std::string& row : rows) {
    for (const char cell : row) {
      const Pixel& pixel = cell == '#' ? wall : floor;
      pixels.insert(pixels.end(), pixel.begin(), pixel.end());
    }
  }
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(rows[0].size()),
                  .height = static_cast<png_uint_32>(rows.size()),
                  .format = format};
  std::string bytes(PNG_IMAGE_PNG_SIZE_MAX(image), '\0');
  png_alloc_size_t size = bytes.size();
  EXPECT_NE(png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0, nullptr),
            0);
  return bytes.substr(0, size);
}

std::string drawn_from(const std::string& png) {
  const absl::StatusOr<Maze> maze = read_png(Source("f", png));
  return maze.ok() ? write_maze(*maze) : std::string(maze.status().message());
}

TEST(Picture, DarkIsWallInAnyFormat) {
  const std::vector<std::string> rows = {"#.###", "#...#", "#.#..", "#####"};
  for (const std::string& png :
       {png_of(rows, PNG_FORMAT_GRAY, {0}, {255}), png_of(rows, PNG_FORMAT_GRAY, {90}, {170}),
        png_of(rows, PNG_FORMAT_RGB, {0, 0, 160}, {255, 250, 200}),
        png_of(rows, PNG_FORMAT_RGBA, {0, 0, 0, 255}, {0, 0, 0, 0}),
        png_of(rows, PNG_FORMAT_LINEAR_Y, {0, 0}, {255, 255})}) {
    EXPECT_TRUE(looks_like_png(Source("f", png)));
    EXPECT_EQ(drawn_from(png), "#S###\n#...#\n#.#.G\n#####\n");
  }
}

TEST(Picture, OnlyTwoOpeningsAreTheEnds) {
  EXPECT_EQ(drawn_from(png_of({"#...#", "#...#", "##..#"}, PNG_FORMAT_GRAY, {0}, {255})),
            "#.S.#\n#...#\n##G.#\n");
  EXPECT_EQ(drawn_from(png_of({"#.#", "..#", "#.#"}, PNG_FORMAT_GRAY, {0}, {255})),
            "#.#\n..#\n#.#\n");
}

TEST(Picture, RefusesGreyDamageAndExpansion) {
  EXPECT_THAT(drawn_from(png_of({"#."}, PNG_FORMAT_RGB, {0, 0, 0}, {255, 0, 0})),
              HasSubstr("pixel at 1,0 is neither"));
  const std::string whole = png_of({"#.#", "#.#"}, PNG_FORMAT_GRAY, {0}, {255});
  EXPECT_THAT(drawn_from(whole.substr(0, whole.size() - 25)), HasSubstr("not a valid PNG"));
  EXPECT_THAT(drawn_from(png_of({std::string(40'000, '.')}, PNG_FORMAT_GRAY, {0}, {255})),
              HasSubstr("limit of 32768"));
}

}  // namespace
}  // namespace lodestar::grid

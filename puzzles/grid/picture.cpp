#include <memory>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <png.h>

#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/grid/detail/outline.hpp>
#include <lodestar/puzzles/grid/picture.hpp>

namespace lodestar::grid {
namespace {

// Between these lie mid-grey and pure red, in which people draw a path as often as a wall.
constexpr int kLightestWall = 111;
constexpr int kDarkestFloor = 144;

struct PngDecoding {
  explicit PngDecoding(absl::string_view text) : bytes(text) { image.version = PNG_IMAGE_VERSION; }
  PngDecoding(const PngDecoding&) = delete;
  PngDecoding& operator=(const PngDecoding&) = delete;
  ~PngDecoding() { png_image_free(&image); }

  std::string bytes;
  png_image image{};
  std::vector<Terrain> greys;
  bool succeeded = false;
};

}  // namespace

bool looks_like_png(const Source& source) { return absl::StartsWith(source.text(), "\x89PNG"); }

absl::StatusOr<Maze> read_png(const Source& source) {
  const auto refusal = [&](const auto&... cause) {
    return absl::InvalidArgumentError(absl::StrCat(source.name(), ": ", cause...));
  };
  const auto png = std::make_shared<PngDecoding>(source.text());
  png_image& image = png->image;
  const auto damaged = [&] { return refusal("this is not a valid PNG: ", image.message); };
  if (png_image_begin_read_from_memory(&image, png->bytes.data(), png->bytes.size()) == 0)
    return damaged();
  if (const auto excess = detail::excess_of(image.width, image.height, png->bytes.size()))
    return refusal(*excess);

  image.format = PNG_FORMAT_GRAY;
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // So that grey is the same at any depth.
  lodestar::detail::run_watched(PNG_IMAGE_SIZE(image), [png] {
    constexpr png_color kWhite{255, 255, 255};
    png->greys.resize(PNG_IMAGE_SIZE(png->image));
    png->succeeded =
        png_image_finish_read(&png->image, &kWhite, png->greys.data(), 0, nullptr) != 0;
  });
  if (!png->succeeded) return damaged();

  Maze maze{.read_as = "picture, dark is wall"};
  maze.map = {static_cast<int>(image.width), static_cast<int>(image.height), std::move(png->greys)};
  Terrain* cell = maze.map.cells.data();
  for (int y = 0; y < maze.map.height; ++y) {
    lodestar::detail::checkpoint(maze.map.width);
    for (int x = 0; x < maze.map.width; ++x, ++cell) {
      if (*cell > kLightestWall && *cell < kDarkestFloor) {
        return refusal("the pixel at ", x, ",", y,
                       " is neither dark nor light; save the maze in black and white");
      }
      *cell = *cell <= kLightestWall ? kWall : 1;
    }
  }
  detail::take_gaps_as_ends(maze, detail::gaps_in_border(maze.map, kMaxSide));
  return maze;
}

}  // namespace lodestar::grid

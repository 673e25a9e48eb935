#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/kinds/grid_generators.hpp>
#include <lodestar/puzzles/grid/generate.hpp>

namespace lodestar::cli::detail {
namespace {

/// `make(random, width, height)` gives a Maze.
absl::StatusOr<Maker> maze_maker(const Settings& settings, Shape usual, auto make) {
  constexpr int kLongestSide = 4096;
  const Shape size = settings.size.value_or(usual);
  if (std::max(size.rows, size.columns) > kLongestSide || size.rows * size.columns < 2) {
    return absl::InvalidArgumentError(
        absl::StrCat("--size: a map has at least two cells, and sides of at most ", kLongestSide));
  }
  return [=](Random& random) {
    return specimen_of(make(random, size.columns, size.rows), grid::write_maze, grid::smaller_than);
  };
}

absl::StatusOr<Maker> prepare_grid(const Settings& settings, const Limits& /*limits*/) {
  return maze_maker(settings, {20, 40}, [&](Random& random, int width, int height) {
    return grid::random_grid(random, width, height, settings.density.value_or(Fraction(1, 5)),
                             *settings.roughness);
  });
}

absl::StatusOr<Maker> prepare_terrain(const Settings& settings, const Limits& /*limits*/) {
  return maze_maker(settings, {20, 40}, [&](Random& random, int width, int height) {
    return grid::random_grid(random, width, height, settings.density.value_or(0),
                             *settings.roughness);
  });
}

// A maze with one way through is no counterexample to anything.
absl::StatusOr<Maker> prepare_maze(const Settings& settings, const Limits& /*limits*/) {
  return maze_maker(settings, {21, 41}, [&](Random& random, int width, int height) {
    return grid::random_maze(
        random, width, height,
        settings.density.value_or(settings.counterexample ? Fraction(4, 5) : 1));
  });
}

}  // namespace

std::vector<Generator> grid_generators() {
  return {{"grid", {"--count", "--size", "--density", "--roughness"}, prepare_grid},
          {"terrain", {"--count", "--size", "--density", "--roughness"}, prepare_terrain, {1, 2}},
          {"maze", {"--count", "--size", "--density"}, prepare_maze}};
}

}  // namespace lodestar::cli::detail

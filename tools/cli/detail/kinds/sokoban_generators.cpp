#include <algorithm>
#include <functional>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/kinds/sokoban_generators.hpp>
#include <lodestar/puzzles/sokoban/generate.hpp>

namespace lodestar::cli::detail {
namespace {

absl::StatusOr<Maker> prepare_sokoban(const Settings& settings, const Limits& /*limits*/) {
  constexpr int kLongestSide = 64;
  constexpr std::uint64_t kMostBoxes = 100;
  constexpr std::uint64_t kMostPulls = 5000;
  constexpr std::uint64_t kPullsPerBox = 20;
  sokoban::LevelRecipe recipe;
  const Shape size = settings.size.value_or(Shape{recipe.height, recipe.width});
  const std::uint64_t boxes = settings.boxes.value_or(recipe.boxes);
  const std::uint64_t pulls = settings.depth.value_or(kPullsPerBox * boxes);
  if (std::max(size.rows, size.columns) > kLongestSide || boxes > kMostBoxes ||
      pulls > kMostPulls || pulls == 0) {
    return absl::InvalidArgumentError(absl::StrCat("a generated level has sides of at most ",
                                                   kLongestSide, ", at most ", kMostBoxes,
                                                   " boxes, and a --depth from 1 to ", kMostPulls));
  }
  recipe = {size.columns, size.rows, static_cast<int>(boxes),
            settings.density.value_or(recipe.density), static_cast<int>(pulls)};
  return [recipe](Random& random) -> absl::StatusOr<Specimen> {
    absl::StatusOr<sokoban::Level> level = sokoban::random_level(random, recipe);
    if (!level.ok()) return level.status();
    return specimen_of(*std::move(level), std::mem_fn(&sokoban::Level::to_xsb),
                       sokoban::smaller_than);
  };
}

}  // namespace

std::vector<Generator> sokoban_generators() {
  return {{"sokoban", {"--count", "--size", "--density", "--boxes", "--depth"}, prepare_sokoban}};
}

}  // namespace lodestar::cli::detail

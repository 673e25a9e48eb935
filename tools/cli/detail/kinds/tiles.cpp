#include <utility>

#include <lodestar/cli/detail/kinds/tiles.hpp>
#include <lodestar/cli/detail/kinds/tiles_generators.hpp>
#include <lodestar/cli/detail/kinds/tiles_instance.hpp>
#include <lodestar/puzzles/tiles/text.hpp>

namespace lodestar::cli::detail {
namespace {

using tiles::Board;

bool holds_tiles(const Source& source, const Settings& settings) {
  return !settings.start && tiles::looks_like_boards(source);
}

absl::StatusOr<std::vector<Listing>> list_tiles(const Source& source, const Settings& settings) {
  const auto solver = std::make_shared<TileSolver>();
  return listings_of(tiles::read_boards(source), [&settings, solver](const Board& start) -> Opened {
    absl::StatusOr<Board> goal = goal_for(start, settings.goal.value_or("last"));
    if (!goal.ok()) return goal.status();
    return open_board(start, *std::move(goal), solver);
  });
}

}  // namespace

PuzzleKind tiles_kind() {
  return {.name = "tiles",
          .summary = "sliding tiles of any rectangular shape",
          .heuristics = {{"misplaced", "consistent", "The tiles that are not home"},
                         {"manhattan", "consistent", "Each tile's rows and columns from home"},
                         {"linear-conflict", "consistent",
                          "Manhattan, plus 2 for each tile that must give way"},
                         {"pdb", "consistent", "Additive, zero-aware pattern databases"},
                         {"misplaced-with-blank", "none",
                          "A classic mistake: misplaced, counting the blank too"},
                         {"manhattan-with-blank", "none",
                          "A classic mistake: manhattan, counting the blank too"}},
          .flags = {"--goal", "--size"},
          .generators = tiles_generators(),
          .recognises = holds_tiles,
          .read = list_tiles};
}

}  // namespace lodestar::cli::detail

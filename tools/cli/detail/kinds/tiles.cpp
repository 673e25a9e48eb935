#include <utility>

#include <lodestar/cli/detail/kinds/tiles.hpp>
#include <lodestar/cli/detail/kinds/tiles_generators.hpp>
#include <lodestar/cli/detail/kinds/tiles_instance.hpp>
#include <lodestar/cli/detail/plan.hpp>
#include <lodestar/cli/detail/tables/table_cache.hpp>
#include <lodestar/puzzles/tiles/text.hpp>

namespace lodestar::cli::detail {
namespace {

using tiles::Board;

std::optional<tiles::Shape> given_shape(const Settings& settings) {
  if (!settings.size) return std::nullopt;
  return tiles::Shape{settings.size->rows, settings.size->columns};
}

bool recognises_boards(const Source& source, const Settings& settings) {
  return !settings.start && !settings.walls &&
         tiles::looks_like_boards(source, given_shape(settings));
}

absl::StatusOr<std::vector<Listing>> list_boards(const Source& source, const Settings& settings) {
  const absl::StatusOr<std::vector<std::string>> off =
      rules_switched_off("tile rule", settings, {"move-pruning"});
  if (!off.ok()) return off.status();
  auto tasks = tiles::read_tasks(source, given_shape(settings));
  const auto file =
      std::make_shared<TileFile>(settings.cache, tasks.ok() ? tasks->size() : 0, off->empty());
  const auto open = [&settings, file](const tiles::Task& task) -> Opened {
    absl::StatusOr<Board> goal = task.goal && !settings.goal
                                     ? *task.goal
                                     : goal_for(task.start, settings.goal.value_or("last"));
    if (!goal.ok()) return goal.status();
    return open_board(task.start, *std::move(goal), file);
  };
  return listings_of(std::move(tasks), open);
}

}  // namespace

PuzzleKind tiles_kind() {
  return {.name = "tiles",
          .summary = "sliding tiles of any rectangular shape",
          .heuristics = {{"misplaced", "consistent", "The tiles that are not home"},
                         {"manhattan", "consistent", "Each tile's rows and columns from home"},
                         {"linear-conflict", "consistent",
                          "Manhattan, plus 2 for each tile that must give way"},
                         {"pdb", "consistent",
                          "Additive, zero-aware pattern databases, such as pdb(7-8)", "GROUPS"},
                         {"misplaced-with-blank", "none",
                          "A classic mistake: misplaced, counting the blank too"},
                         {"manhattan-with-blank", "none",
                          "A classic mistake: manhattan, counting the blank too"}},
          .flags = {"--goal", "--size", "--without"},
          .generators = tiles_generators(),
          .recognises = recognises_boards,
          .read = list_boards};
}

}  // namespace lodestar::cli::detail

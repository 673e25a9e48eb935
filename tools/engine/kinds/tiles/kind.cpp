

#include <lodestar/engine/kinds/tiles/tiles.hpp>
#include <lodestar/puzzles/tiles/text.hpp>

namespace lodestar::engine::detail {
namespace {

constexpr OptionOf<Shape> kBoardSize{"--size", "RxC", kInstancesHeading,
                                     "Tiles: the rows and columns of a board", parse_shape};

std::optional<tiles::Shape> given_shape(const Arguments& options) {
  const std::optional<Shape> size = options.get(kBoardSize);
  return size ? std::optional<tiles::Shape>({size->rows, size->columns}) : std::nullopt;
}

bool comes_in_pairs(const Arguments& options) { return options.get(kGoal) == "second"; }

/// With a start, queries, walls or symbols, rows of numbers are a map.
bool recognises_boards(const Source& source, const Arguments& options) {
  return !options.has(kStart) && !options.has(kQueries) && !options.has("--walls") &&
         !options.has(kSymbols) && tiles::looks_like_boards(source, given_shape(options));
}

Listings list_boards(const Source& source, const Reading& reading) {
  const auto off = rules_switched_off("tile rule", reading.options, {"move-pruning"});
  if (!off.ok()) return off.status();
  const Rows goals = reading.options.all(kGoal);
  if (goals.size() > 1) return source.error(1, "a board has one goal; give --goal once");
  const tiles::detail::Goals mode = goals.empty() ? tiles::detail::Goals::labelled
                                    : comes_in_pairs(reading.options)
                                        ? tiles::detail::Goals::second
                                        : tiles::detail::Goals::replaced;
  auto tasks = tiles::detail::read_tasks(source, given_shape(reading.options), mode);
  const auto tables = std::make_shared<TileTables>(reading.host.tables,
                                                   tasks.ok() ? tasks->size() : 0, off->empty());
  return listings_of(std::move(tasks), [&reading, tables, mode](const tiles::Task& task) -> Opened {
    absl::StatusOr<tiles::Board> goal =
        task.goal && mode != tiles::detail::Goals::replaced
            ? *task.goal
            : goal_for(task.start, reading.options.get(kGoal).value_or("last"), {"second"});
    if (!goal.ok()) return goal.status();
    return open_board({task.start, *std::move(goal), tables}, reading.host);
  });
}

}  // namespace

PuzzleKind tiles_kind() {
  return {.name = "tiles",
          .summary = "sliding tiles of any rectangular shape",
          .heuristics = {tile_heuristics().begin(), tile_heuristics().end()},
          .options = {kGoal, kBoardSize, kWithout},
          .generators = tile_generators(),
          .recognises = recognises_boards,
          .is_implied =
              [](const Source& /*source*/, const Arguments& options) {
                return options.has(kBoardSize) || comes_in_pairs(options);
              },
          .read = list_boards};
}

}  // namespace lodestar::engine::detail

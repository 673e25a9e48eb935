#include <algorithm>

#include <lodestar/puzzles/tiles/text.hpp>

#include "tests/fuzz/fuzz.hpp"

void lodestar::test::fuzz(const Source& source) {
  tiles::looks_like_boards(source);
  const auto shape =
      source.text().size() % 4 == 0 ? std::optional(tiles::Shape{2, 3}) : std::nullopt;
  const auto tasks =
      tiles::detail::read_tasks(source, shape,
                                source.text().size() % 3 == 0 ? tiles::detail::Goals::second
                                                              : tiles::detail::Goals::labelled);
  if (!tasks.ok()) return;
  for (const auto& [title, task] : *tasks) {
    if (!task.ok()) continue;
    const tiles::Board& board = task->start;
    require(std::ranges::is_permutation(board.tiles,
                                        tiles::blank_first(board.rows, board.columns).tiles),
            "a board has each tile once");
    require(!shape || tiles::Shape{board.rows, board.columns} == shape, "a given shape holds");
    require(!task->goal || (task->goal->rows == board.rows &&
                            std::ranges::is_permutation(task->goal->tiles, board.tiles)),
            "a goal has its board's shape and tiles");
    const auto again = tiles::read_boards(Source("again", tiles::write_board(board)));
    require(
        again.ok() && again->size() == 1 && again->at(0).value.value_or(tiles::Board{}) == board,
        "a written board reads back");
  }
}

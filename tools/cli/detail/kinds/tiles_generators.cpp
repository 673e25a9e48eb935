#include <memory>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/kinds/tiles_generators.hpp>
#include <lodestar/cli/detail/kinds/tiles_instance.hpp>
#include <lodestar/puzzles/tiles/generate.hpp>
#include <lodestar/puzzles/tiles/text.hpp>

namespace lodestar::cli::detail {
namespace {

absl::StatusOr<Maker> prepare_tiles(const Settings& settings, const Limits& limits) {
  constexpr std::uint64_t kDeepest = 1000;
  constexpr std::size_t kBoardsToSolve = 100;  // About as many as one deep board takes.
  const Shape size = settings.size.value_or(Shape{3, 3});
  const std::int64_t cells = std::int64_t{size.rows} * size.columns;
  if (cells < 2 || cells > tiles::kMaxCells) {
    return absl::InvalidArgumentError(
        absl::StrCat("--size: a board has from 2 to ", tiles::kMaxCells, " cells"));
  }
  if (settings.depth > kDeepest)
    return absl::InvalidArgumentError(absl::StrCat("--depth: at most ", kDeepest));
  const absl::StatusOr<tiles::Board> goal =
      goal_for({size.rows, size.columns}, settings.goal.value_or("last"));
  if (!goal.ok()) return goal.status();
  const auto specimen = [goal = *goal](tiles::Board board) {
    return specimen_of(std::move(board), tiles::write_board,
                       [goal](const tiles::Board& from) { return tiles::nearer_than(from, goal); });
  };
  if (!settings.depth)
    return [=](Random& random) { return specimen(tiles::random_board(random, *goal)); };

  const auto length = [goal = *goal, &limits,
                       file = std::make_shared<TileFile>(settings.cache, kBoardsToSolve, true)](
                          const tiles::Board& board) -> absl::StatusOr<int> {
    const absl::StatusOr<Answer> answer =
        solve_board(board, goal, *file, {.optimal = true}, limits, nullptr);
    if (!answer.ok()) return answer.status();
    if (answer->limit) return status_of(*answer->limit);
    return static_cast<int>(answer->cost);
  };
  return [=, boards = tiles::BoardsAtDepth(*goal, static_cast<int>(*settings.depth))](
             Random& random) -> absl::StatusOr<Specimen> {
    absl::StatusOr<tiles::Board> board = boards.pick(random, length);
    if (!board.ok()) return board.status();
    return specimen(*std::move(board));
  };
}

}  // namespace

std::vector<Generator> tiles_generators() {
  return {{"tiles", {"--count", "--size", "--depth", "--goal"}, prepare_tiles}};
}

}  // namespace lodestar::cli::detail

#include <algorithm>
#include <set>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>

#include <lodestar/puzzles/detail/lists.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/tiles/detail/tasks.hpp>
#include <lodestar/puzzles/tiles/text.hpp>

namespace lodestar::tiles {
namespace {

using detail::Rows;
using detail::Section;
using detail::TaskReader;

/// Whether most of these numbers are different tiles, as in a board with a slip and in no map.
bool is_nearly_a_board(Rows rows) {
  std::size_t cells = 0;
  for (const detail::Row& row : rows) cells += row.numbers.size();
  std::set<int> tiles;
  for (const detail::Row& row : rows) {
    if (absl::EqualsIgnoreCase(row.stranger, "S")) return false;  // A maze's start.
    for (const int number : row.numbers) {
      if (number >= 0 && static_cast<std::size_t>(number) <= cells) tiles.insert(number);
    }
  }
  return cells >= 4 && 10 * tiles.size() >= 7 * cells;
}

}  // namespace

bool looks_like_boards(const Source& source, std::optional<Shape> shape) {
  const auto lines = lodestar::detail::unfold_lists(source, source.head());
  // Its brackets are wrong, which either reader of lists would say.
  if (!lines.ok()) return true;
  TaskReader reader(source, *lines, shape, detail::Goals::replaced);
  const std::vector<Entry<Task>> tasks = reader.read();
  const auto valid = std::ranges::count_if(tasks, [](const auto& task) { return task.value.ok(); });
  if (valid > 0 && 2 * valid >= std::ssize(tasks)) return true;

  const auto section = std::ranges::find_if(reader.sections(),
                                            [](const Section& some) { return !some.rows.empty(); });
  if (section == reader.sections().end()) return false;
  const Rows rows = section->rows;
  const Rows block(rows.begin(),
                   std::find_if(rows.begin() + 1, rows.end(),
                                [](const detail::Row& row) { return row.after_gap; }));
  // A map's row may be nearly a board by chance, but seldom most of its rows.
  const auto whole = std::ranges::count_if(block, [](const detail::Row& row) {
    return row.numbers.size() > 5 && is_nearly_a_board({&row, 1}) &&
           std::ranges::count(row.numbers, kBlank) > 0;
  });
  return block[0].has_second_board || is_nearly_a_board(block) || 4 * whole > 3 * std::ssize(block);
}

absl::StatusOr<std::vector<Entry<Task>>> read_tasks(const Source& source,
                                                    std::optional<Shape> shape) {
  return detail::read_tasks(source, shape, detail::Goals::labelled);
}

absl::StatusOr<std::vector<Entry<Task>>> detail::read_tasks(const Source& source,
                                                            std::optional<Shape> shape,
                                                            Goals goals) {
  lodestar::detail::note_collection();
  const auto lines = lodestar::detail::unfold_lists(source, source.lines());
  if (!lines.ok()) return lines.status();
  std::vector<Entry<Task>> tasks = TaskReader(source, *lines, shape, goals).read();
  if (tasks.empty()) return source.error(1, "there is no puzzle: expected rows of numbers");
  return tasks;
}

absl::StatusOr<std::vector<Entry<Board>>> read_boards(const Source& source) {
  absl::StatusOr<std::vector<Entry<Task>>> tasks = read_tasks(source);
  if (!tasks.ok()) return tasks.status();
  std::vector<Entry<Board>> boards;
  for (Entry<Task>& entry : *tasks) {
    const absl::StatusOr<Task>& task = entry.value;
    if (task.ok() && task->goal) return source.error(1, "the file has a goal; use read_tasks");
    lodestar::detail::make_room(boards);
    boards.push_back({std::move(entry.title),
                      task.ok() ? absl::StatusOr<Board>(task->start) : task.status(),
                      std::move(entry.notes)});
  }
  return boards;
}

absl::StatusOr<Board> parse_board(absl::string_view text, int rows, int columns) {
  const detail::Row row = detail::row_of(text);
  if (std::ssize(row.numbers) != rows * columns) {
    return absl::InvalidArgumentError(absl::StrCat("a ", detail::shape_text({rows, columns}),
                                                   " board has ", rows * columns, " cells, not ",
                                                   row.numbers.size()));
  }
  if (const auto fault = detail::fault_in(row.numbers, row.stranger)) {
    return absl::InvalidArgumentError(fault->problem);
  }
  return Board{rows, columns, {row.numbers.begin(), row.numbers.end()}};
}

std::string write_board(const Board& board) {
  const bool is_a_line = board.rows == 1 || board.columns == 1;
  std::string text = is_a_line ? absl::StrCat(board.rows, "x", board.columns, "\n") : "";
  const int width = static_cast<int>(absl::StrCat(board.cells() - 1).size());
  for (int cell = 0; cell < board.cells(); ++cell) {
    absl::StrAppendFormat(&text, "%*d%c", width, board.tiles[cell],
                          (cell + 1) % board.columns == 0 ? '\n' : ' ');
  }
  return text;
}

}  // namespace lodestar::tiles

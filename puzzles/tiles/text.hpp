// Tile boards as text: a row a line, or one board a line. docs/formats.md shows every form.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include <lodestar/puzzles/source.hpp>
#include <lodestar/puzzles/tiles/board.hpp>

namespace lodestar::tiles {

struct Shape {
  int rows = 0;
  int columns = 0;

  bool operator==(const Shape&) const = default;
};

struct Task {
  Board start;
  std::optional<Board> goal;  ///< Empty unless the file gives one.
};

/// Whether the file's numbers are meant as tiles, and not as a map's costs.
bool looks_like_boards(const Source& source, std::optional<Shape> shape = {});

/// `shape`, if given, is that of every board.
absl::StatusOr<std::vector<Entry<Task>>> read_tasks(const Source& source,
                                                    std::optional<Shape> shape = {});

/// For a file that gives no goal. One that does is refused.
absl::StatusOr<std::vector<Entry<Board>>> read_boards(const Source& source);

/// A board of a known shape, from its tiles in reading order.
absl::StatusOr<Board> parse_board(absl::string_view text, int rows, int columns);

/// A size line, if the rows alone would not show the shape, and then a row a line.
std::string write_board(const Board& board);

namespace detail {

/// Where a board's goal comes from.
enum class Goals {
  labelled,  ///< A board or a name under a label such as "Goal:", if the file has one.
  second,    ///< Boards come in pairs: a start, and then its goal.
  replaced,  ///< As `labelled`, but the caller has a goal of its own, which the notes reflect.
};

absl::StatusOr<std::vector<Entry<Task>>> read_tasks(const Source& source,
                                                    std::optional<Shape> shape, Goals goals);

}  // namespace detail
}  // namespace lodestar::tiles

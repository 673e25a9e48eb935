// Tile boards as text: a row a line with an empty line between boards, or one board a line.

#pragma once

#include <string>
#include <vector>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include <lodestar/puzzles/source.hpp>
#include <lodestar/puzzles/tiles/board.hpp>

namespace lodestar::tiles {

/// Whether the file is mostly rows of separate numbers.
bool looks_like_boards(const Source& source);

absl::StatusOr<std::vector<Entry<Board>>> read_boards(const Source& source);

/// A board of a known shape, from its tiles in reading order.
absl::StatusOr<Board> parse_board(absl::string_view text, int rows, int columns);

/// A size line, if the rows alone would not show the shape, and then a row a line.
std::string write_board(const Board& board);

}  // namespace lodestar::tiles

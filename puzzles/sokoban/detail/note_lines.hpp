// What a line between two boards is.

#pragma once

#include <cstddef>
#include <span>

#include <lodestar/puzzles/sokoban/detail/board_lines.hpp>
#include <lodestar/puzzles/sokoban/detail/collection.hpp>

namespace lodestar::sokoban::detail {

/// Empty, a rule of dashes or the like, or a comment of SOK's, which starts with "::".
bool is_blank(const Line& line);

absl::string_view without_comment_mark(const Line& line);

/// "Author: Name", or another key that Sokoban programs write. "Level: 3" is a title.
bool is_property(const Line& line);

/// Moves the solutions and saved games of `gap` into `level`, and leaves their lines empty. Returns
/// where the first began. With `ends_in_title`, a last line such as "Lulu" is not moves.
std::size_t take_moves(std::span<Line> gap, bool ends_in_title, WrittenLevel& level);

/// Adds a note on the lines that may pose another puzzle than the board alone does: numbers, such
/// as the boxes' weights, and rows that are in no board.
void add_doubts(Lines lines, bool is_only_level, WrittenLevel& level);

}  // namespace lodestar::sokoban::detail

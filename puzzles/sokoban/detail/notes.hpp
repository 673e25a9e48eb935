// The text between the boards of an XSB or SOK file.

#pragma once

#include <span>

#include <lodestar/puzzles/sokoban/detail/board_lines.hpp>
#include <lodestar/puzzles/sokoban/detail/collection.hpp>

namespace lodestar::sokoban::detail {

/// Gives each of `levels` the text and the moves around its one of `boards`, which are parts of
/// `lines`. A level owns all that follows its board, up to the heading of the next. In SOK that is
/// one line; other files may have a paragraph, or put titles under boards. The lines of moves are
/// left empty.
void read_notes(std::span<Line> lines, std::span<const Lines> boards, bool is_sok,
                std::span<WrittenLevel> levels);

}  // namespace lodestar::sokoban::detail

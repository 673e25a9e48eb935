// The text between the boards of an XSB or SOK file.

#pragma once

#include <span>
#include <vector>

#include <lodestar/puzzles/sokoban/detail/board_lines.hpp>
#include <lodestar/puzzles/sokoban/detail/collection.hpp>

namespace lodestar::sokoban::detail {

/// Gives each of `levels` the title, author and solutions around its one of `boards`, which are
/// parts of `lines`. A `Title:` line comes first, then the text above the board, then the text
/// below it. The lines of solutions are left empty.
void read_notes(std::span<Line> lines, std::span<const Lines> boards,
                std::span<WrittenLevel> levels);

}  // namespace lodestar::sokoban::detail

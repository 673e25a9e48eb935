// Tells the boards of an XSB or SOK file from the text between them.

#pragma once

#include <span>
#include <string>
#include <vector>

#include <lodestar/puzzles/source.hpp>

namespace lodestar::sokoban::detail {

using Lines = std::span<const Line>;

/// Parts of `lines`, in order.
std::vector<Lines> find_boards(Lines lines);

/// A board's rows without comments and empty lines, each ended by a newline.
std::string board_text(Lines board);

/// Whether a board shows what only a Sokoban level would, and no maze.
bool shows_boxes(Lines board);

}  // namespace lodestar::sokoban::detail

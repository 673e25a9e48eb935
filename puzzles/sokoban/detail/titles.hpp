#pragma once

#include <span>
#include <string>
#include <vector>

#include <lodestar/puzzles/source.hpp>

namespace lodestar::sokoban::detail {

/// A title for each of `boards`, which are parts of `lines`, or an empty one. A `Title:` line comes
/// first, then the text above the board, then the text below it.
std::vector<std::string> find_titles(std::span<const Line> lines,
                                     std::span<const std::span<const Line>> boards);

}  // namespace lodestar::sokoban::detail

#pragma once

#include <lodestar/cli/detail/puzzle_kind.hpp>

namespace lodestar::cli::detail {

PuzzleKind sokoban_kind();

}  // namespace lodestar::cli::detail

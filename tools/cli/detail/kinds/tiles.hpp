#pragma once

#include <lodestar/cli/detail/puzzle_kind.hpp>

namespace lodestar::cli::detail {

PuzzleKind tiles_kind();

}  // namespace lodestar::cli::detail

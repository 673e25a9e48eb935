#pragma once

#include <lodestar/cli/detail/puzzle_kind.hpp>

namespace lodestar::cli::detail {

PuzzleKind graph_kind();

}  // namespace lodestar::cli::detail

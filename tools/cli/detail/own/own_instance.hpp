#pragma once

#include <lodestar/cli/detail/own/erased.hpp>
#include <lodestar/cli/detail/puzzle_kind.hpp>

namespace lodestar::cli::detail {

/// It must not outlive the puzzle.
Opened open_own_problem(SharedProblem problem, const ErasedPuzzle& puzzle);

}  // namespace lodestar::cli::detail

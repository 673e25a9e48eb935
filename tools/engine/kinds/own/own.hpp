// A user's own puzzle, as one more kind. Nothing that is made from it may outlive it.

#pragma once

#include <lodestar/engine/detail/reading/puzzle_kind.hpp>
#include <lodestar/engine/kinds/own/rules.hpp>

namespace lodestar::engine::detail {

/// Finds the mistakes of the puzzle's author.
absl::Status check_own_puzzle(const ErasedPuzzle& puzzle);
PuzzleKind own_kind(const ErasedPuzzle& puzzle);

Opened open_own_problem(SharedProblem problem, const ErasedPuzzle& puzzle, const Host& host);
std::unique_ptr<SearchSpace> own_space(const OwnRules& rules, const ErasedPuzzle& puzzle,
                                       const Host& host);

}  // namespace lodestar::engine::detail

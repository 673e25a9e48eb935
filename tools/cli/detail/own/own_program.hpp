// The command as it is for a user's own puzzle.

#pragma once

#include <absl/status/status.h>

#include <lodestar/cli/detail/grammar.hpp>
#include <lodestar/cli/detail/own/erased.hpp>
#include <lodestar/cli/detail/puzzle_kind.hpp>

namespace lodestar::cli::detail {

struct OwnProgram {
  /// It must not outlive the puzzle.
  explicit OwnProgram(const ErasedPuzzle& erased);

  /// Finds the mistakes of the puzzle's author.
  absl::Status check() const;
  /// Turns `lodestar`'s commands and flags into those that this puzzle's hooks allow.
  void adapt(CommandForm& program) const;

  const ErasedPuzzle& puzzle;
  PuzzleKind kind;
};

}  // namespace lodestar::cli::detail

// Decides which puzzle a file holds.

#pragma once

#include <optional>
#include <string>

#include <absl/status/statusor.h>

#include <lodestar/engine/detail/reading/puzzle_kind.hpp>

namespace lodestar::engine::detail {

/// For a file that the user named: `--puzzle`, else the first puzzle that claims it, else the one
/// that the options point to.
absl::StatusOr<const PuzzleKind*> recognise(const Source& source, Kinds kinds,
                                            const Arguments& options);

/// `status` is why `kind` refused the file. This adds what else the file seems to be, if anything.
absl::Status explained(const absl::Status& status, const Source& source, const PuzzleKind& kind,
                       Kinds kinds, const Arguments& options);

/// A note if a file that `kind` has read could be another puzzle.
std::optional<std::string> other_reading(const Source& source, const PuzzleKind& kind, Kinds kinds,
                                         const Arguments& options);

/// Whether a file found in a folder, of which `head` is the beginning, is to be solved.
bool holds_a_puzzle(const Source& head, Kinds kinds, const Arguments& options);

}  // namespace lodestar::engine::detail

// Everything that the command knows by name.

#pragma once

#include <span>
#include <string>
#include <vector>

#include <absl/status/status.h>

#include <lodestar/cli/detail/puzzle_kind.hpp>

namespace lodestar::cli::detail {

/// In the order in which they may claim a file.
const std::vector<PuzzleKind>& puzzle_kinds();
/// Those, or the one of a user's own program.
std::span<const PuzzleKind> kinds_of(const Settings& settings);

/// Those that every puzzle has.
const std::vector<Named>& common_algorithms();
const std::vector<Named>& common_heuristics();

/// It must be one of the puzzles' names.
const PuzzleKind& kind_named(absl::string_view name);

std::vector<std::string> puzzle_names();
std::vector<std::string> algorithm_names(const Settings& settings);
std::vector<std::string> heuristic_names(const Settings& settings);

/// Whether this puzzle has the algorithm and the heuristic that the user named.
absl::Status check_names(const PuzzleKind& kind, const Settings& settings);

/// Like `parse_expression`, and also points at a part that is none of the `names`.
absl::StatusOr<Expression> parse_heuristic(absl::string_view text,
                                           const std::vector<std::string>& names);

}  // namespace lodestar::cli::detail

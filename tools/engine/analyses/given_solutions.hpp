// The solutions that a user gives to a command, or that a file stores.

#pragma once

#include <map>

#include <lodestar/engine/detail/reading/puzzle_file.hpp>

namespace lodestar::engine::detail {

/// With neither member, they are those that the file itself stores.
struct GivenSolutions {
  std::optional<Source> only;  ///< For the one instance that is selected.
  /// Those that another file stores, by their instance's transcript's key.
  std::map<std::string, Rows> elsewhere{};

  /// As written.
  Rows of(const Listing& listing) const;
};

/// As --solution and --solution-file say. A FailedPrecondition is about the options of the
/// `command`, and no file.
absl::StatusOr<GivenSolutions> given_solutions(const PuzzleFile& file, absl::string_view command);

/// Notes that so many selected instances have no stored solution. It is an error if none has one.
absl::Status note_unsolved(const PuzzleFile& file, std::size_t unsolved, Rows& notes);

/// A record's `solution` array is taken as it is, and anything else as the puzzle's own notation.
absl::StatusOr<Rows> moves_in(const Problem& problem, const std::string& text);
/// What their replay has found wrong. Empty if nothing.
std::string fault_in(const Rows& moves, const Replay& replay);

}  // namespace lodestar::engine::detail

// Decides which puzzle a file holds, and which files of a folder hold one.

#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/cli/detail/puzzle_kind.hpp>

namespace lodestar::cli::detail {

/// For a file that the user named: `--puzzle`, else the first puzzle in the registry that claims
/// it, else the one that the flags point to.
absl::StatusOr<const PuzzleKind*> recognise(const Source& source, const Settings& settings);

/// The files at any depth under a folder, in the order of their paths. Hidden ones are left out,
/// and links to folders are not followed.
absl::StatusOr<std::vector<std::string>> files_under(const std::string& folder);

/// Whether a file found in a folder is to be solved. Only its beginning is read.
bool holds_a_puzzle(const std::string& path, const Settings& settings);

}  // namespace lodestar::cli::detail

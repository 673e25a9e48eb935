// Files and folders that the user names.

#pragma once

#include <filesystem>

#include <lodestar/engine/detail/reading/puzzle_kind.hpp>
#include <lodestar/host/console.hpp>

namespace lodestar::host::detail {

bool is_ordinary_file(const std::string& path);

/// Equal for two names of one file, which need not exist.
std::filesystem::path place_of(const std::string& path);

/// The files at any depth under a folder, in the order of their paths. Hidden ones are left out,
/// and links to folders are not followed.
absl::StatusOr<Rows> files_under(const std::string& folder);

/// Whether a file found in a folder is to be solved. Only its beginning is read.
bool file_holds_a_puzzle(const std::string& path, const Reading& reading);

}  // namespace lodestar::host::detail

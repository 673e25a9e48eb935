#pragma once

#include <cstddef>
#include <filesystem>

namespace lodestar::cli::detail {

/// The machine's memory, or the tightest cap among the process's control groups if that is less.
/// `root` is where /proc and /sys are found.
std::size_t available_memory(const std::filesystem::path& root = "/");

/// Hands freed memory back to the system, so that one search's leavings do not count against the
/// next one's limit.
void release_freed_memory();

}  // namespace lodestar::cli::detail

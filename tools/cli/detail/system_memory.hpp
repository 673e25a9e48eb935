#pragma once

#include <cstddef>
#include <filesystem>
#include <mutex>

#include <sys/resource.h>

namespace lodestar::cli::detail {

/// The machine's memory, or the tightest cap among the process's control groups if that is less.
/// `root` is where /proc and /sys are found.
std::size_t available_memory(const std::filesystem::path& root = "/");

/// While one lives, allocations that would take the process past `bytes` throw std::bad_alloc, on
/// Linux. It is for code that watches no limit itself, such as the readers.
class AllocationCap {
 public:
  explicit AllocationCap(std::size_t bytes);
  AllocationCap(const AllocationCap&) = delete;
  AllocationCap& operator=(const AllocationCap&) = delete;
  ~AllocationCap();

 private:
  static inline std::mutex one_at_a_time;

  std::lock_guard<std::mutex> lock_{one_at_a_time};
  rlimit previous_{};
};

/// Hands freed memory back to the system, so that one search's leavings do not count against the
/// next one's limit.
void release_freed_memory();

}  // namespace lodestar::cli::detail

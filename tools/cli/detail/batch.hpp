// The walk over files and instances that the commands share.

#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

#include <lodestar/cli/detail/puzzle_file.hpp>

namespace lodestar::cli::detail {

/// One instance's turn in a batch.
struct Job {
  const PuzzleFile& file;
  std::size_t index;  ///< Into the file's listings.
  const std::atomic<bool>& interrupted;

  Identity identity() const { return file.identity(index); }
  Opened open() const { return file.listings[index].open(); }
  /// The user's limits, with the time counted from now.
  Limits limits(const Settings& settings) const;
};

/// Calls `work` for each selected instance of each file, until an interrupt or a failed write.
/// A file that cannot be read is reported and passed over.
void for_each_job(const Settings& settings, Console& console,
                  const std::function<void(const Job&)>& work);

/// Runs `work`, and gives the `status_of` the memory limit if it cannot allocate.
absl::Status within_memory(const std::function<absl::Status()>& work);

/// Reports an error that is not a limit, and returns its message.
std::string complain_about(const Identity& identity, const absl::Status& status, Console& console);

}  // namespace lodestar::cli::detail

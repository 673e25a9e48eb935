// The walk over files and instances that the commands share.

#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

#include <lodestar/cli/detail/puzzle_file.hpp>
#include <lodestar/cli/detail/show/progress_line.hpp>

namespace lodestar::cli::detail {

/// One instance's turn in a batch.
struct Job {
  const PuzzleFile& file;
  std::size_t index;  ///< Into the file's listings.
  const std::atomic<bool>& interrupted;
  ProgressLine& progress;
  bool in_batch = false;  ///< The run has a folder, several files or several instances.

  Identity identity() const { return file.identity(index); }
  Opened open() const { return file.listings[index].open(); }
  /// The same, but stopped by the limits if it has another file to read, such as a map.
  Opened open(const Limits& limits) const;
  /// The user's limits, with the time counted from now, less what reading took if the file is this
  /// instance alone.
  Limits limits(const Settings& settings) const;
};

/// What a walk met besides its jobs.
struct Walk {
  bool is_batch = false;
  std::size_t refused = 0;  ///< Files that are missing or invalid as a whole.
  std::size_t skipped = 0;  ///< Files in folders that hold no puzzle.

  std::string skipped_text() const;
};

/// Calls `work` for each selected instance of each file, and of each puzzle file under a folder,
/// until an interrupt or a failed write. A file that cannot be read is reported and passed over.
Walk walk_jobs(const Settings& settings, Console& console,
               const std::function<void(const Job&)>& work);

/// The same, and says how many files it skipped.
void for_each_job(const Settings& settings, Console& console,
                  const std::function<void(const Job&)>& work);

/// Runs `work`, and gives the `status_of` the memory limit if it cannot allocate.
absl::Status within_memory(const std::function<absl::Status()>& work);

/// Reports an error that is not a limit, and returns its message.
std::string complain_about(const Identity& identity, const absl::Status& status, Console& console);

}  // namespace lodestar::cli::detail

// The walk over files and instances that the commands share.

#pragma once

#include <cstddef>
#include <string>

#include <lodestar/cli/detail/console.hpp>
#include <lodestar/cli/detail/job.hpp>

namespace lodestar::cli::detail {

/// What a walk met besides its jobs.
struct Walk {
  bool is_batch = false;
  std::size_t refused = 0;  ///< Files that are missing or invalid as a whole.
  std::size_t skipped = 0;  ///< Files in folders that hold no puzzle.

  std::string skipped_text() const;
};

/// Does a job for each selected instance of each file, and of each puzzle file under a folder,
/// until an interrupt or a failed write. A file that cannot be read is reported and passed over.
Walk walk_jobs(const Settings& settings, Console& console, const Workload& workload);

/// The same, and says how many files it skipped.
void for_each_job(const Settings& settings, Console& console, const Workload& workload);

}  // namespace lodestar::cli::detail

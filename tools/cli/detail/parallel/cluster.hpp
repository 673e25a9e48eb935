// What lodestar-mpi adds to a run. Every rank runs the same command, and they differ in where a
// batch gets its jobs.

#pragma once

#include <cstddef>
#include <memory>

#include <lodestar/cli/detail/job.hpp>
#include <lodestar/solver/detail/slices.hpp>

namespace lodestar::cli::detail {

using lodestar::detail::Dispatcher;

class Schedule;

/// A job as the schedule names it to others.
struct Errand {
  std::size_t ticket;
  std::shared_ptr<const PuzzleFile> file;
  std::size_t index;
};

/// The rank that reads and prints. It lends jobs to the others.
class Leader {
 public:
  virtual ~Leader() = default;

  /// It may call the schedule from any thread, until it is given null.
  virtual void lend_from(Schedule* schedule) = 0;
  /// Wraps the dispatcher of a job that runs here, so that idle ranks walk some of its slices.
  virtual std::unique_ptr<Dispatcher> share(const Errand& errand, Dispatcher& own) = 0;
};

/// Any other rank.
class Follower {
 public:
  virtual ~Follower() = default;

  /// Does the jobs that the leader gives it, until the run ends. It delivers none.
  virtual void serve(const Settings& settings, const Workload& workload) = 0;
};

}  // namespace lodestar::cli::detail

#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <utility>

#include <absl/status/status.h>

namespace lodestar {

using Clock = std::chrono::steady_clock;

/// What can stop a search short. `depth` is Options::depth_limit, and `width` a beam's.
enum class Limit { time, memory, nodes, interrupt, depth, width };

constexpr const char* name_of(Limit limit) {
  return std::array{
      "time", "memory", "nodes", "interrupt", "depth", "width"}[static_cast<int>(limit)];
}

/// How far a search has come.
struct Progress {
  std::uint64_t expanded = 0;
  std::optional<std::int64_t> lower_bound;  ///< In ticks.
  /// From 0 to 1. If it is set, there is no search yet: so much of a large table has been built.
  std::optional<double> share_built{};
};

/// Is told the progress, or nothing while a table is being built that cannot tell its own.
using ProgressListener = std::function<void(const std::optional<Progress>&)>;

class Executor;

/// What a search or a table's building may use.
struct Limits {
  /// Expansions.
  std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
  /// A point in time, so that set-up and several searches can share one allowance.
  Clock::time_point deadline = Clock::time_point::max();
  /// Resident memory of the whole process.
  std::size_t memory_bytes = std::numeric_limits<std::size_t>::max();
  /// Another thread or a signal handler sets this to cancel.
  const std::atomic<bool>* cancel = nullptr;
  /// Called about ten times a second, on the caller's thread.
  const ProgressListener* progress = nullptr;
  /// More threads. Without one, all work is done on the caller's.
  Executor* executor = nullptr;
};

/// Watches time, memory and cancellation for one loop. It learns how long a step takes and looks
/// about once a millisecond, so loops with steps of very different lengths each need their own.
class Watchdog {
 public:
  explicit Watchdog(const Limits& limits);

  /// Call once a step. True when a limit has been reached, and from then on.
  bool should_stop() { return --countdown_ <= 0 && look(); }

  /// Call before touching many bytes at once. False, and stopped, if they would pass the limit.
  bool allows(std::size_t bytes);

  /// Makes the loop a search, whose progress `gauge` gives.
  void report(std::function<Progress()> gauge) { gauge_ = std::move(gauge); }

  std::optional<Limit> reached() const { return reached_; }

  /// What set-up code returns once it has been stopped; `limit_of` reads it back.
  absl::Status status() const;

 private:
  bool look();

  Limits limits_;
  int countdown_ = 1;
  int stride_ = 1;
  Clock::time_point last_look_;
  Clock::time_point last_weighing_;
  Clock::time_point last_report_;
  std::optional<Limit> reached_;
  std::function<Progress()> gauge_;
};

/// The status that stands for a limit which stopped set-up, and the limit that a status stands for.
absl::Status status_of(Limit limit);
std::optional<Limit> limit_of(const absl::Status& status);

/// The process's resident memory, or 0 on a system that does not tell.
std::size_t resident_bytes();

namespace detail {

/// Such as "1.5 GB", in the binary units of `--memory-limit`.
std::string bytes_text(double bytes);

/// Hands freed memory back to the system, so that what one search leaves does not count against the
/// next one's limit.
void release_freed_memory();

}  // namespace detail
}  // namespace lodestar

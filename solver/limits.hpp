#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

#include <absl/status/status.h>

namespace lodestar {

using Clock = std::chrono::steady_clock;

/// What can stop a search short.
enum class Limit { time, memory, nodes, interrupt };

struct Limits {
  /// Expansions.
  std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
  /// A point in time, so that set-up and several searches can share one allowance.
  Clock::time_point deadline = Clock::time_point::max();
  /// Resident memory of the whole process.
  std::size_t memory_bytes = std::numeric_limits<std::size_t>::max();
  /// Another thread or a signal handler sets this to cancel.
  const std::atomic<bool>* cancel = nullptr;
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
  std::optional<Limit> reached_;
};

/// The status that stands for a limit which stopped set-up, and the limit that a status stands for.
absl::Status status_of(Limit limit);
std::optional<Limit> limit_of(const absl::Status& status);

/// The process's resident memory, or 0 on a system that does not tell.
std::size_t resident_bytes();

}  // namespace lodestar

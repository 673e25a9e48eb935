#pragma once

#include <functional>

#include <lodestar/solver/limits.hpp>

namespace lodestar {

/// Lends threads to IDA* and to the building of tables; the library starts none for them itself.
/// Results and counts are the same with any executor as with none. The puzzle and the heuristic of
/// a search that has one are called from several threads at once.
class Executor {
 public:
  virtual ~Executor() = default;

  /// Calls `work` on this thread and on any number of others, and returns when all have returned.
  /// The calls share out one pile of work, so none need wait for another to start. It never throws.
  virtual void run(const std::function<void()>& work) = 0;
};

namespace detail {

/// Runs `work` through the executor of `limits`, or alone. This thread is given `watchdog`, and
/// each other thread one of its own that reports no progress. The first exception is passed on.
void run_shared(const Limits& limits, Watchdog& watchdog,
                const std::function<void(Watchdog&)>& work);

}  // namespace detail
}  // namespace lodestar

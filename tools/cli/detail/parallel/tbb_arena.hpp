#pragma once

#include <functional>
#include <memory>

namespace lodestar::cli::detail {

/// All that the command uses of oneTBB. The thread sanitizer cannot see the order that the library
/// keeps, so this one class is built without it, and ThreadPool states that order itself.
class TbbArena {
 public:
  /// It starts no thread before one is needed.
  explicit TbbArena(int threads);
  ~TbbArena();

  /// The cores that this process may run on.
  static int cores();

  /// Calls `work` here, and offers as many more calls to idle threads as there may be. While it
  /// waits for them, this thread takes on nothing else.
  void share(const std::function<void()>& work);
  /// Has `work` called on another thread, once one is idle. It must live until that call returns.
  void enqueue(const std::function<void()>& work);

 private:
  struct Parts;
  int threads_;
  std::unique_ptr<Parts> parts_;
};

}  // namespace lodestar::cli::detail

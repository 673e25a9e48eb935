#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>

#include <lodestar/solver/executor.hpp>

namespace lodestar::cli::detail {

/// The threads of `--threads`, which start when they are first needed. This is all that the command
/// uses of oneTBB.
class ThreadPool final : public Executor {
 public:
  /// By default, one for each core.
  explicit ThreadPool(std::optional<std::uint64_t> threads);
  ~ThreadPool() override;

  /// Those that this process may run on.
  static int cores();

  int size() const { return size_; }
  /// Null for one thread.
  Executor* executor() { return size_ > 1 ? this : nullptr; }

  /// The other calls go to threads that are idle, or become so. While it waits for them, this
  /// thread takes on nothing else.
  void run(const std::function<void()>& work) override;
  /// Has `work` called on another thread, once one is idle. It must not throw.
  void enqueue(std::function<void()> work);

 private:
  struct Arena;

  Arena& arena();

  int size_;
  std::mutex mutex_;
  std::unique_ptr<Arena> arena_;
};

}  // namespace lodestar::cli::detail

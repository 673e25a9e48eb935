#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include <lodestar/cli/detail/parallel/tbb_arena.hpp>
#include <lodestar/solver/executor.hpp>

namespace lodestar::cli::detail {

/// The threads of `--threads`.
class ThreadPool final : public Executor {
 public:
  /// By default, one for each core.
  explicit ThreadPool(std::optional<std::uint64_t> threads);

  int size() const { return size_; }

  void run(const std::function<void()>& work) override;

 private:
  int size_;
  std::unique_ptr<TbbArena> arena_;  // Null for one thread.
};

}  // namespace lodestar::cli::detail

#include <algorithm>

#include <lodestar/cli/detail/parallel/thread_pool.hpp>

namespace lodestar::cli::detail {

ThreadPool::ThreadPool(std::optional<std::uint64_t> threads) {
  constexpr int kMostBeyondTheCores = 256;
  const int cores = TbbArena::cores();
  size_ = static_cast<int>(
      std::min<std::uint64_t>(threads.value_or(cores), std::max(cores, kMostBeyondTheCores)));
  if (size_ > 1) arena_ = std::make_unique<TbbArena>(size_);
}

void ThreadPool::run(const std::function<void()>& work) { arena_ ? arena_->share(work) : work(); }

}  // namespace lodestar::cli::detail

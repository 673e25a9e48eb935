// The thread sanitizer cannot see the order that oneTBB keeps, so this file is built without it. It
// does see mutexes, and `pass_gate` shows it that order.

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <utility>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <lodestar/cli/detail/parallel/thread_pool.hpp>

namespace lodestar::cli::detail {
namespace {

void pass_gate() {
  static std::mutex gate;
  gate.lock();
  gate.unlock();
}

}  // namespace

// In a batch the calling thread only prints, so every place in the arena is open to a worker.
struct ThreadPool::Arena {
  explicit Arena(int threads)
      : parallelism(tbb::global_control::max_allowed_parallelism, threads + 1), places(threads, 0) {
    // A thread that started later might do so under an AllocationCap, with no room for its stack.
    struct Muster {
      std::mutex mutex;
      std::condition_variable grown;
      int present = 0;
    };
    const auto muster = std::make_shared<Muster>();
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    const auto attend = [=] {
      std::unique_lock lock(muster->mutex);
      if (++muster->present > threads) muster->grown.notify_all();
      muster->grown.wait_until(lock, deadline, [&] { return muster->present > threads; });
    };
    pass_gate();
    for (int i = 0; i < threads; ++i) places.enqueue([attend] { pass_gate(), attend(); });
    attend();
  }

  tbb::global_control parallelism;
  tbb::global_control stack{tbb::global_control::thread_stack_size, 8 << 20};
  tbb::task_arena places;
};

ThreadPool::ThreadPool(std::optional<std::uint64_t> threads) {
  constexpr int kMostBeyondTheCores = 256;
  size_ = static_cast<int>(
      std::min<std::uint64_t>(threads.value_or(cores()), std::max(cores(), kMostBeyondTheCores)));
}

ThreadPool::~ThreadPool() = default;

int ThreadPool::cores() { return tbb::info::default_concurrency(); }

ThreadPool::Arena& ThreadPool::arena() {
  const std::lock_guard lock(mutex_);
  if (!arena_) arena_ = std::make_unique<Arena>(size_);
  return *arena_;
}

void ThreadPool::run(const std::function<void()>& work) {
  if (size_ == 1) return work();
  const auto gated = [&work] { pass_gate(), work(), pass_gate(); };
  tbb::task_arena& places = arena().places;
  const auto share = [&] {
    tbb::task_group helpers;
    for (int i = 1; i < size_; ++i) helpers.run(gated);
    gated();
    helpers.wait();
  };
  pass_gate();
  places.execute([&] { tbb::this_task_arena::isolate(share); });
  pass_gate();
}

void ThreadPool::enqueue(std::function<void()> work) {
  tbb::task_arena& places = arena().places;
  auto* task = new std::function<void()>(std::move(work));
  pass_gate();
  places.enqueue([task] {
    pass_gate();
    (*std::unique_ptr<std::function<void()>>(task))();
  });
}

}  // namespace lodestar::cli::detail

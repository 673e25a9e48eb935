#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <lodestar/cli/detail/parallel/tbb_arena.hpp>

namespace lodestar::cli::detail {

// In a batch the calling thread only prints, so every place in the arena is open to a worker.
struct TbbArena::Parts {
  explicit Parts(int threads)
      : parallelism(tbb::global_control::max_allowed_parallelism, threads + 1), arena(threads, 0) {}

  tbb::global_control parallelism;
  tbb::global_control stack{tbb::global_control::thread_stack_size, 8 << 20};
  tbb::task_arena arena;
};

TbbArena::TbbArena(int threads) : threads_(threads), parts_(std::make_unique<Parts>(threads)) {}
TbbArena::~TbbArena() = default;

int TbbArena::cores() { return tbb::info::default_concurrency(); }

void TbbArena::share(const std::function<void()>& work) {
  parts_->arena.execute([&] {
    tbb::this_task_arena::isolate([&] {
      tbb::task_group helpers;
      for (int i = 1; i < threads_; ++i) helpers.run([&work] { work(); });
      work();
      helpers.wait();
    });
  });
}

void TbbArena::enqueue(const std::function<void()>& work) {
  parts_->arena.enqueue([&work] { work(); });
}

}  // namespace lodestar::cli::detail

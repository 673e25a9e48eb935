#include <future>
#include <new>
#include <system_error>
#include <thread>
#include <utility>

#include <lodestar/puzzles/detail/watch.hpp>

namespace lodestar::detail {
namespace {

constexpr std::size_t kBytesBetweenLooks = 1 << 16;

thread_local ReadingWatch* current_watch = nullptr;

}  // namespace

ReadingWatch::ReadingWatch(const Limits& limits)
    : limits_(limits), outer_(std::exchange(current_watch, this)) {}

ReadingWatch::~ReadingWatch() { current_watch = outer_; }

void checkpoint(std::size_t bytes) {
  ReadingWatch* watch = current_watch;
  if (watch == nullptr) return;
  watch->unwatched_bytes_ += bytes + 1;
  if (watch->unwatched_bytes_ < kBytesBetweenLooks) return;
  watch->unwatched_bytes_ = 0;
  const Limits& limits = watch->limits_;
  if (limits.cancel != nullptr && *limits.cancel) throw ReadingStopped{Limit::interrupt};
  if (Clock::now() >= limits.deadline) throw ReadingStopped{Limit::time};
}

void note_collection() {
  if (current_watch != nullptr) current_watch->limits_.deadline = Clock::time_point::max();
}

void run_watched(std::size_t bytes, std::function<void()> call) {
  if (current_watch == nullptr || bytes < kBytesBetweenLooks) return call();
  std::packaged_task<void()> task(std::move(call));
  std::future<void> done = task.get_future();
  try {
    std::thread(std::move(task)).detach();
  } catch (const std::system_error&) {
    throw std::bad_alloc();  // The memory limit leaves no room for a stack.
  }
  while (done.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready) {
    checkpoint(kBytesBetweenLooks);
  }
  done.get();
}

}  // namespace lodestar::detail

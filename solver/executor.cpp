#include <exception>
#include <mutex>
#include <thread>

#include <lodestar/solver/executor.hpp>

namespace lodestar::detail {

void run_shared(const Limits& limits, Watchdog& watchdog,
                const std::function<void(Watchdog&)>& work) {
  if (limits.executor == nullptr) return work(watchdog);
  Limits silent = limits;
  silent.progress = nullptr;
  const std::thread::id caller = std::this_thread::get_id();
  std::mutex mutex;
  std::exception_ptr error;
  limits.executor->run([&] {
    try {
      Watchdog own(silent);
      work(std::this_thread::get_id() == caller ? watchdog : own);
    } catch (...) {
      const std::lock_guard lock(mutex);
      if (!error) error = std::current_exception();
    }
  });
  if (error) std::rethrow_exception(error);
}

}  // namespace lodestar::detail

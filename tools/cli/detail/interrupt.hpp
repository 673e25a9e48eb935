#pragma once

#include <atomic>
#include <csignal>

namespace lodestar::cli::detail {

/// While one lives, Ctrl-C and SIGTERM set a flag instead of ending the process, so that the
/// search in hand can stop and have its record printed whole.
class InterruptGuard {
 public:
  InterruptGuard()
      : on_interrupt_(std::signal(SIGINT, raise_flag)),
        on_terminate_(std::signal(SIGTERM, raise_flag)) {}
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard() {
    std::signal(SIGINT, on_interrupt_);
    std::signal(SIGTERM, on_terminate_);
    raised = false;
  }

  const std::atomic<bool>& flag() const { return raised; }

 private:
  static void raise_flag(int /*signal*/) { raised = true; }

  static inline std::atomic<bool> raised = false;
  void (*on_interrupt_)(int);
  void (*on_terminate_)(int);
};

}  // namespace lodestar::cli::detail

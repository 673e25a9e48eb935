#pragma once

namespace lodestar::detail {

/// Starts to bring an address into the cache. Without the empty statement, g++ takes a function
/// that only prefetches for one that has no effect, and may drop the calls to it.
inline void prefetch_address(const void* address) {
  __builtin_prefetch(address);
  asm volatile("");
}

#if defined(__x86_64__) && !defined(__BMI2__)

/// Inlines all that `work` calls, so that it too is compiled for these instructions.
template <typename Work>
[[gnu::target("popcnt,bmi,bmi2"), gnu::flatten]] void call_with_bit_instructions(Work& work) {
  work();
}

/// Calls a copy of `work` that uses the bit instructions of processors since 2013, if there are
/// any.
template <typename Work>
void with_best_instructions(Work work) {
  if (__builtin_cpu_supports("bmi2")) return call_with_bit_instructions(work);
  work();
}

#else

template <typename Work>
[[gnu::flatten]] void with_best_instructions(Work work) {
  work();
}

#endif

}  // namespace lodestar::detail

#pragma once

#include <cstdint>
#include <random>
#include <ranges>
#include <utility>

#include <lodestar/solver/fraction.hpp>

namespace lodestar {

/// Seeded, and the same on every platform. The standard fixes the engine and the seed sequence, but
/// not its distributions or `std::shuffle`, so those are not used.
class Random {
 public:
  /// The streams of one seed are independent of each other.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) {
    constexpr std::uint64_t kLow = 0xFFFFFFFF;
    std::seed_seq words{seed & kLow, seed >> 32, stream & kLow, stream >> 32};
    engine_.seed(words);
  }

  /// From 0 to `end` - 1.
  template <std::integral T>
  T below(T end) {
    return static_cast<T>(engine_() % static_cast<std::uint64_t>(end));
  }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool chance(Fraction share) { return below(share.denominator()) < share.numerator(); }

  auto pick(const std::ranges::random_access_range auto& items) {
    return items[below(items.size())];
  }
  void shuffle(std::ranges::random_access_range auto& items) {
    for (auto left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace lodestar

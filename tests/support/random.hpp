#pragma once

#include <cstdint>
#include <random>

namespace lodestar::test {

/// Seeded, and the same with every standard library.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  int below(int end) { return static_cast<int>(engine_() % end); }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool percent(int chance) { return below(100) < chance; }

 private:
  std::mt19937_64 engine_;
};

}  // namespace lodestar::test

#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>

namespace lodestar::sokoban::detail {

struct RankField {
  int value;
  int bits;
};

/// Packs numbers into one that compares as they do, the first foremost. Each is clamped to its
/// bits.
inline std::uint64_t rank_of(std::initializer_list<RankField> fields) {
  std::uint64_t rank = 0;
  for (const auto [value, bits] : fields) {
    const int largest = (1 << bits) - 1;
    rank = (rank << bits) | std::clamp(value, 0, largest);
  }
  return rank;
}

}  // namespace lodestar::sokoban::detail

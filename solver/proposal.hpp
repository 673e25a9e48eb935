#pragma once

#include <cstdint>

namespace lodestar {

/// A move that feature-space search may try.
template <typename Move>
struct Proposal {
  Move move;
  /// Among moves whose paths weigh the same, the least goes first.
  std::uint64_t rank = 0;
  /// 0 for an advised move.
  std::int32_t weight = 1;
};

}  // namespace lodestar

#pragma once

#include <cstddef>

#include <lodestar/heuristics/sokoban/detail/bounds/patterns.hpp>
#include <lodestar/heuristics/sokoban/detail/bounds/priced_distances.hpp>

namespace lodestar::sokoban::detail {

/// How many ways there are to choose `size` of `count`, for a size up to kLargestPattern.
constexpr std::size_t combinations(std::size_t count, std::size_t size) {
  if (size == 0) return 1;
  return count < size ? 0 : combinations(count - 1, size - 1) * count / size;
}

/// Solves every position of `size` boxes exactly, by playing backward from all ways to put them on
/// goals, each at its price. Adds those that cost more than `priced` and the smaller patterns
/// explain. Takes four bytes for each group of live squares, and stops when the watchdog does.
void add_patterns(const Board& board, const PricedDistances& priced, std::size_t size,
                  Patterns& patterns, Watchdog& watchdog);

}  // namespace lodestar::sokoban::detail

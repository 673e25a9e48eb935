// Counts the positions of the 2×2×2 cube by their distance from the solved one.

#include <iostream>

#include <lodestar/solver/analysis/census.hpp>

#include "cube.hpp"

int main() {
  const lodestar::Census census = lodestar::census(Cube{}).value();
  for (const std::uint64_t count : census.by_depth) std::cout << count << ' ';
  std::cout << '\n' << census.states << " states, depth " << census.by_depth.size() - 1 << '\n';
}

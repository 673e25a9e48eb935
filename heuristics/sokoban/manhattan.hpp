#pragma once

#include <vector>

#include <lodestar/puzzles/sokoban/puzzle.hpp>
#include <lodestar/solver/heuristic.hpp>

namespace lodestar::sokoban {

/// The sum of each box's Manhattan distance to the nearest goal. A push moves one box by one
/// square, so it is consistent.
class Manhattan {
 public:
  explicit Manhattan(const Puzzle& puzzle);

  int operator()(const Position& position) const {
    int sum = 0;
    for (const Square box : position.boxes) sum += nearest_[box];
    return sum;
  }
  static constexpr Declaration declaration() { return kConsistent; }

 private:
  std::vector<int> nearest_;
};

}  // namespace lodestar::sokoban

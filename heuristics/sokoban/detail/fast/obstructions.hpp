#pragma once

#include <cstdint>
#include <vector>

#include <lodestar/puzzles/sokoban/board.hpp>
#include <lodestar/solver/limits.hpp>

namespace lodestar::sokoban::detail {

/// Which boxes are in each other's way, judged on the empty board.
class Obstructions {
 public:
  /// Not to be used if the watchdog has stopped.
  Obstructions(const Board& board, Watchdog& watchdog);

  /// For each square: 1 if a box there keeps one on `box` from some goal, and 1 if it is so kept.
  /// Empty on a level too large for the table.
  std::span<const std::uint8_t> clashes(Square box) const {
    return std::span(clashes_).subspan(box * width_, width_);
  }

 private:
  std::size_t width_ = 0;
  std::vector<std::uint8_t> clashes_;
};

}  // namespace lodestar::sokoban::detail

// Seeded boards that can be solved.

#pragma once

#include <functional>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/random.hpp>
#include <lodestar/puzzles/tiles/board.hpp>

namespace lodestar::tiles {

/// Each of the boards that can reach `goal` is as likely as any other.
Board random_board(Random& random, const Board& goal);

/// Boards whose optimal solution has exactly so many moves.
class BoardsAtDepth {
 public:
  /// The length of a board's optimal solution.
  using Solver = std::function<absl::StatusOr<int>(const Board&)>;

  BoardsAtDepth(const Board& goal, int depth);

  /// Uniform as deep as every board can be listed, which is all of the 8-puzzle. Beyond that it
  /// walks on away from the goal, and asks `solve` about each step.
  absl::StatusOr<Board> pick(Random& random, const Solver& solve) const;

 private:
  int depth_;
  int listed_depth_ = 0;
  std::vector<Board> listed_;  // All at that depth.
  bool is_deepest_ = false;    // No board is deeper than those.
};

/// Boards like this one that are nearer to `goal` by Manhattan distance, and of the same parity.
std::vector<Board> nearer_than(const Board& board, const Board& goal);

}  // namespace lodestar::tiles

#include <algorithm>
#include <cstdlib>

#include <lodestar/heuristics/sokoban/manhattan.hpp>

namespace lodestar::sokoban {

Manhattan::Manhattan(const Puzzle& puzzle) : nearest_(puzzle.board().size(), 2 * kMaxSide) {
  const Board& board = puzzle.board();
  for (const Square goal : board.goals()) {
    for (Square square = 1; square < board.size(); ++square) {
      const int distance =
          std::abs(board.x(square) - board.x(goal)) + std::abs(board.y(square) - board.y(goal));
      nearest_[square] = std::min(nearest_[square], distance);
    }
  }
}

}  // namespace lodestar::sokoban

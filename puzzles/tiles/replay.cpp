#include <utility>

#include <lodestar/puzzles/tiles/replay.hpp>

namespace lodestar::tiles {

Replay replay(Board board, const Board& goal, std::span<const std::string> moves,
              std::vector<Tile>* slid) {
  int blank = board.cells_by_tile()[kBlank];
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const auto cost = static_cast<Ticks>(i);
    int x = blank % board.columns;
    int y = blank / board.columns;
    if (moves[i] == "U") {
      --y;
    } else if (moves[i] == "D") {
      ++y;
    } else if (moves[i] == "L") {
      --x;
    } else if (moves[i] == "R") {
      ++x;
    } else {
      return Replay::illegal(cost, i, "a move is U, D, L or R");
    }
    if (x < 0 || x >= board.columns || y < 0 || y >= board.rows) {
      return Replay::illegal(cost, i, "the blank would leave the board");
    }
    const int from = y * board.columns + x;
    if (slid != nullptr) slid->push_back(board.tiles[from]);
    std::swap(board.tiles[blank], board.tiles[from]);
    blank = from;
  }
  return Replay::finished(std::ssize(moves), board == goal);
}

}  // namespace lodestar::tiles

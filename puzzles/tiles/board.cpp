#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include <lodestar/puzzles/tiles/board.hpp>

namespace lodestar::tiles {

std::vector<int> Board::cells_by_tile() const {
  std::vector<int> cell_of(tiles.size());
  for (int cell = 0; cell < cells(); ++cell) cell_of[tiles[cell]] = cell;
  return cell_of;
}

int Board::distance(int from, int to) const {
  return std::abs(from / columns - to / columns) + std::abs(from % columns - to % columns);
}

Board blank_first(int rows, int columns) {
  Board board{rows, columns, std::vector<Tile>(rows * columns)};
  std::iota(board.tiles.begin(), board.tiles.end(), kBlank);
  return board;
}

Board blank_last(int rows, int columns) {
  Board board = blank_first(rows, columns);
  std::ranges::rotate(board.tiles, board.tiles.begin() + 1);
  return board;
}

Board snail(int rows, int columns) {
  Board board{rows, columns, std::vector<Tile>(rows * columns, kBlank)};
  const auto is_free = [&](int x, int y) {
    return x >= 0 && x < columns && y >= 0 && y < rows && board.tiles[y * columns + x] == kBlank;
  };
  for (int tile = 1, x = 0, y = 0, dx = 1, dy = 0; tile < board.cells(); ++tile) {
    board.tiles[y * columns + x] = static_cast<Tile>(tile);
    if (!is_free(x + dx, y + dy)) dx = -std::exchange(dy, dx);
    x += dx;
    y += dy;
  }
  return board;
}

// A move swaps two cells and takes the blank one step, so it flips both the parity of the
// permutation and that of the blank's distance from home. On a board of at least 2×2 nothing else
// stands in the way; in a single line, no tile can pass another.
bool is_solvable(const Board& start, const Board& goal) {
  std::vector<Tile> tiles = start.tiles;
  if (start.rows == 1 || start.columns == 1) {
    std::vector<Tile> wanted = goal.tiles;
    std::erase(tiles, kBlank);
    std::erase(wanted, kBlank);
    return tiles == wanted;
  }
  const std::vector<int> home = goal.cells_by_tile();
  int swaps = 0;
  for (int cell = 0; cell < start.cells(); ++cell) {
    for (; home[tiles[cell]] != cell; ++swaps) std::swap(tiles[cell], tiles[home[tiles[cell]]]);
  }
  return swaps % 2 == start.distance(start.cells_by_tile()[kBlank], home[kBlank]) % 2;
}

}  // namespace lodestar::tiles

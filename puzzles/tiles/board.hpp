#pragma once

#include <cstdint>
#include <vector>

namespace lodestar::tiles {

using Tile = std::uint16_t;
inline constexpr Tile kBlank = 0;
inline constexpr int kMaxCells = 1024;

/// The tiles 0 to rows × columns - 1, once each, in reading order.
struct Board {
  int rows = 0;
  int columns = 0;
  std::vector<Tile> tiles;

  int cells() const { return rows * columns; }
  /// For each tile, the cell that it is on.
  std::vector<int> cells_by_tile() const;
  /// The steps from one cell to another.
  int distance(int from, int to) const;

  bool operator==(const Board&) const = default;
};

/// 1 2 3 ... with the blank in the last cell.
Board blank_last(int rows, int columns);
/// The blank, then 1 2 3 ...
Board blank_first(int rows, int columns);
/// 1 2 3 ... in a clockwise spiral from the top left, with the blank at its end.
Board snail(int rows, int columns);

/// Whether moves lead from one board to another of the same shape.
bool is_solvable(const Board& start, const Board& goal);

}  // namespace lodestar::tiles

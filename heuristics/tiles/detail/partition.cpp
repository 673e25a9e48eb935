#include <algorithm>
#include <array>
#include <cstdint>

#include <lodestar/heuristics/tiles/detail/partition.hpp>

namespace lodestar::tiles::detail {
namespace {

/// The best 6-6-3 split known for 4×4, turned so that its free corner is the one nearest the blank.
Partition six_six_three(const Board& goal) {
  constexpr std::array<int, 16> kGroups = {0, 0, 1, 1,  //
                                           0, 0, 1, 1,  //
                                           0, 0, 1, 1,  //
                                           0, 2, 2, 2};
  const int blank = goal.cells_by_tile()[kBlank];
  const int flip = (blank / 4 >= 2 ? 0b1100 : 0) | (blank % 4 >= 2 ? 0b0011 : 0);
  Partition partition(3);
  for (int cell = 0; cell < 16; ++cell) {
    if (cell != blank) partition[kGroups[cell ^ flip]].push_back(goal.tiles[cell]);
  }
  return partition;
}

int largest_group(int cells) {
  constexpr std::int64_t kMostPlacements = 8'000'000;
  int size = 0;
  for (std::int64_t placements = cells; placements <= kMostPlacements && size < cells / 2;) {
    placements *= cells - ++size;
  }
  return size;
}

/// The tiles in the order of a walk that sweeps bands two cells thick, to and fro.
std::vector<Tile> in_bands(const Board& goal) {
  std::vector<Tile> tiles;
  for (int top = 0; top < goal.rows; top += 2) {
    for (int i = 0; i < goal.columns; ++i) {
      const int column = top % 4 == 0 ? i : goal.columns - 1 - i;
      for (int row = top; row < std::min(top + 2, goal.rows); ++row) {
        tiles.push_back(goal.tiles[row * goal.columns + column]);
      }
    }
  }
  std::erase(tiles, kBlank);
  return tiles;
}

}  // namespace

Partition default_partition(const Board& goal) {
  if (goal.rows == 4 && goal.columns == 4) return six_six_three(goal);
  const int size = largest_group(goal.cells());
  Partition partition;
  for (const Tile tile : in_bands(goal)) {
    if (partition.empty() || std::ssize(partition.back()) == size) partition.emplace_back();
    partition.back().push_back(tile);
  }
  return partition;
}

}  // namespace lodestar::tiles::detail

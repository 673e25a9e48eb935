#include <algorithm>

#include <lodestar/heuristics/tiles/tile_sums.hpp>

namespace lodestar::tiles {

TileSum TileSum::manhattan(const Board& goal) { return {goal, kMaxCells}; }

TileSum TileSum::misplaced(const Board& goal) { return {goal, 1}; }

TileSum::TileSum(const Board& goal, int cap)
    : cells_(goal.cells()), offsets_(goal.columns), figures_(cells_ * cells_) {
  const std::vector<int> home = goal.cells_by_tile();
  for (int cell = 0; cell < cells_; ++cell) {
    for (int tile = 1; tile < cells_; ++tile) {
      figures_[cell * cells_ + tile] = std::min(goal.distance(cell, home[tile]), cap);
    }
  }
}

WithBlank::WithBlank(TileSum tiles, const Board& goal, int cap) : tiles_(std::move(tiles)) {
  const int home = goal.cells_by_tile()[kBlank];
  for (int cell = 0; cell < goal.cells(); ++cell)
    blank_.push_back(std::min(goal.distance(cell, home), cap));
}

}  // namespace lodestar::tiles

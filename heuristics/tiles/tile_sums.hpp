#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include <lodestar/puzzles/tiles/puzzle.hpp>
#include <lodestar/solver/heuristic.hpp>

namespace lodestar::tiles {

/// A heuristic that adds up a figure for each tile from its cell alone. A move shifts one tile, so
/// the sum is consistent if a step changes a tile's figure by at most 1 and the blank counts
/// nothing.
class TileSum {
 public:
  using Memo = int;
  using Probe = int;

  /// The rows and columns between each tile and its home.
  static TileSum manhattan(const Board& goal);
  /// The number of tiles that are not home.
  static TileSum misplaced(const Board& goal);

  int operator()(const auto& position) const {
    int sum = 0;
    for (int cell = 0; cell < cells_; ++cell) sum += figure(position.tile(cell), cell);
    return sum;
  }
  static constexpr Declaration declaration() { return kConsistent; }

  int evaluate(const auto& position, Memo& sum) const { return sum = (*this)(position); }
  int advance(Memo parent, Direction move, const auto& child, Memo& sum) const {
    return sum = parent + change(offsets_.slide_that_made(child, move));
  }

  void probe(Memo sum, const auto& parent, Direction move, Probe& child) const {
    child = sum + change(offsets_.slide_from(parent, move));
  }
  static int read(Memo /*sum*/, Probe child) { return child; }
  static void exchange(Memo& sum, Probe& child) { std::swap(sum, child); }

 private:
  /// A tile's figure is its distance from home, up to `cap`.
  TileSum(const Board& goal, int cap);

  int figure(Tile tile, int cell) const { return figures_[cell * cells_ + tile]; }
  int change(Slide slide) const {
    return figure(slide.tile, slide.to) - figure(slide.tile, slide.from);
  }

  int cells_;
  Offsets offsets_;
  std::vector<std::uint16_t> figures_;
};

/// The classic mistakes, which count the blank as a tile. One move can then bring two of them home,
/// so they overestimate, and declare nothing.
class WithBlank {
 public:
  static WithBlank manhattan(const Board& goal) {
    return {TileSum::manhattan(goal), goal, kMaxCells};
  }
  static WithBlank misplaced(const Board& goal) { return {TileSum::misplaced(goal), goal, 1}; }

  int operator()(const auto& position) const { return tiles_(position) + blank_[position.blank()]; }

 private:
  WithBlank(TileSum tiles, const Board& goal, int cap);

  TileSum tiles_;
  std::vector<int> blank_;  // Its figure, by cell.
};

}  // namespace lodestar::tiles

#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include <lodestar/puzzles/tiles/board.hpp>
#include <lodestar/solver/cost.hpp>

namespace lodestar::tiles {

/// A bit for each cell.
using CellSet = std::uint64_t;

/// The abstraction that tells only some tiles apart and charges only for their moves, so that the
/// distances of disjoint patterns add up. The blank roams its region of other cells for free.
/// Keeping that region in the state, being "zero-aware", is what makes the sum consistent.
///
/// A state's index is zone × k! + order. A zone is the k occupied cells and the blank's region;
/// the order ranks the sequence in which the tiles appear when the board is read.
class Pattern {
 public:
  static constexpr int kMaxBoardCells = 64;
  static constexpr int kMaxTiles = 8;

  struct Placement {
    CellSet occupied = 0;
    std::uint32_t order = 0;
  };

  /// A slide of one of the pattern's tiles. It takes the tile from one place in the sequence to
  /// another, whatever the order.
  struct Shift {
    std::uint32_t zone;
    int from_place;
    int to_place;
  };

  /// `tiles` are 1 to kMaxTiles of the tiles of a goal of at most kMaxBoardCells.
  Pattern(const Board& goal, std::span<const Tile> tiles);

  std::size_t size() const { return zones_.size() * orders_; }
  std::size_t index(const auto& position) const { return index(place(position), position.blank()); }
  std::vector<std::size_t> goals() const { return {goal_index_}; }
  void predecessors(std::size_t index, const std::function<void(std::size_t, Ticks)>& emit) const;

  int tile_count() const { return tile_count_; }
  std::size_t orders() const { return orders_; }
  std::vector<Shift> shifts(std::size_t zone) const;
  std::uint32_t reorder(std::uint32_t order, int from_place, int to_place) const;

  Placement place(const auto& position) const {
    Placement placement;
    unsigned seen = 0;
    for (int cell = 0, left = tile_count_; left > 0; ++cell) {
      const int slot = slots_[position.tile(cell)];
      if (slot < 0) continue;
      placement.occupied |= CellSet{1} << cell;
      placement.order = placement.order * left-- + std::popcount(~seen & ((1U << slot) - 1));
      seen |= 1U << slot;
    }
    return placement;
  }

  std::size_t index(Placement placement, int blank) const {
    return zone_of_[rank(placement.occupied) * cells_ + blank] * orders_ + placement.order;
  }

  /// How many of the occupied cells come before `cell`.
  static int place_of(CellSet occupied, int cell) {
    return std::popcount(occupied & ((CellSet{1} << cell) - 1));
  }

 private:
  struct Zone {
    CellSet occupied;
    CellSet region;
  };

  /// Numbers the sets of k cells in the order of their bit patterns.
  std::size_t rank(CellSet occupied) const {
    std::size_t rank = 0;
    for (int i = 0; occupied != 0; occupied &= occupied - 1, i += cells_) {
      rank += binomials_[i + std::countr_zero(occupied)];
    }
    return rank;
  }

  void add_zones(CellSet occupied);

  int cells_;
  int tile_count_;
  std::size_t orders_ = 1;
  std::size_t goal_index_;
  std::vector<int> slots_;                // By tile: its place in the goal's sequence, or -1.
  std::vector<CellSet> neighbours_;       // By cell.
  std::vector<std::uint32_t> binomials_;  // [i][cell] is `cell` choose i + 1.
  std::vector<Zone> zones_;
  std::vector<std::uint32_t> zone_of_;  // [rank of the occupied cells][blank].
};

}  // namespace lodestar::tiles

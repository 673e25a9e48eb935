#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include <lodestar/heuristics/tiles/tile_sums.hpp>

namespace lodestar::tiles {

/// Manhattan distance, plus 2 for each tile that must step out of its home row or column and back
/// to let others pass. Those that may stay are the longest subsequence already in order; charging
/// each reversed pair instead would overestimate on the row 3 1 2.
///
/// It is consistent: a tile that enters its home line lowers Manhattan by 1 and adds at most 2.
class LinearConflict {
 public:
  explicit LinearConflict(const Board& goal)
      : manhattan_(TileSum::manhattan(goal)), rows_(goal.rows), columns_(goal.columns) {
    for (const int home : goal.cells_by_tile())
      homes_.push_back({home / columns_, home % columns_});
    homes_[kBlank] = {-1, -1};
  }

  int operator()(const auto& position) const {
    int leavers = 0;
    for (int row = 0; row < rows_; ++row) {
      leavers += must_leave(columns_, [&](int column) {
        const Home home = homes_[position.tile(row * columns_ + column)];
        return home.row == row ? home.column : -1;
      });
    }
    for (int column = 0; column < columns_; ++column) {
      leavers += must_leave(rows_, [&](int row) {
        const Home home = homes_[position.tile(row * columns_ + column)];
        return home.column == column ? home.row : -1;
      });
    }
    return manhattan_(position) + 2 * leavers;
  }
  static constexpr Declaration declaration() { return kConsistent; }

 private:
  struct Home {
    int row;
    int column;
  };

  /// `wanted_at(i)` is where in this line the tile at i belongs, or -1 if it belongs elsewhere.
  static int must_leave(int length, auto&& wanted_at) {
    std::array<std::int16_t, kMaxCells> tails;  // The least end of a rising run of each length.
    int longest = 0;
    int members = 0;
    for (int i = 0; i < length; ++i) {
      const int wanted = wanted_at(i);
      if (wanted < 0) continue;
      int run = longest;
      while (run > 0 && tails[run - 1] > wanted) --run;
      tails[run] = static_cast<std::int16_t>(wanted);
      longest = std::max(longest, run + 1);
      ++members;
    }
    return members - longest;
  }

  TileSum manhattan_;
  int rows_;
  int columns_;
  std::vector<Home> homes_;  // By tile.
};

}  // namespace lodestar::tiles

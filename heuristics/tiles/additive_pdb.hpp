#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/heuristics/tiles/detail/pattern_table.hpp>
#include <lodestar/solver/heuristic.hpp>

namespace lodestar::tiles {

/// The sum of zero-aware pattern databases over a partition of the tiles. A move is charged to one
/// pattern only, so the sum is consistent. Copies share the tables.
///
/// If the goal is square with its blank on the main diagonal, a board's reflection in that diagonal
/// is exactly as far from the goal, and the larger of the two sums is taken.
class AdditivePdb {
 public:
  struct Part {
    Pattern::Placement placement;
    int distance = 0;
  };
  struct Memo {
    std::vector<Part> parts;  // By view, then by pattern.
    std::array<int, 2> sums{};
  };

  /// Refuses a board of more than Pattern::kMaxBoardCells.
  static absl::StatusOr<AdditivePdb> build(const Board& goal, const Limits& limits = {});

  int operator()(const auto& position) const {
    Memo memo;
    return evaluate(position, memo);
  }
  static constexpr Declaration declaration() { return kConsistent; }

  template <typename Position>
  int evaluate(const Position& position, Memo& memo) const {
    memo.parts.clear();
    memo.sums = {};
    for (std::size_t v = 0; v < views_.size(); ++v) {
      const Seen<Position> seen{position, views_[v]};
      const int blank = views_[v].cells[position.blank()];
      for (const detail::PatternTable& table : *tables_) {
        const Pattern::Placement placement = table.pattern().place(seen);
        memo.parts.push_back({placement, table.distance(placement, blank)});
        memo.sums[v] += memo.parts.back().distance;
      }
    }
    return std::max(memo.sums[0], memo.sums[1]);
  }

  int advance(const Memo& parent, Direction move, const auto& child, Memo& memo) const {
    const Slide slide = offsets_.slide_that_made(child, move);
    memo = parent;
    Part* parts = memo.parts.data();
    for (std::size_t v = 0; v < views_.size(); ++v, parts += tables_->size()) {
      const View& view = views_[v];
      const int p = pattern_of_[view.tiles[slide.tile]];
      const detail::PatternTable& table = (*tables_)[p];
      const int from = view.cells[slide.from];
      parts[p].placement = table.after(parts[p].placement, from, view.cells[slide.to]);
      const int distance = table.distance(parts[p].placement, from);
      memo.sums[v] += distance - std::exchange(parts[p].distance, distance);
    }
    return std::max(memo.sums[0], memo.sums[1]);
  }

 private:
  /// A symmetry of the goal, as what it does to cells and to tiles. It is its own inverse.
  struct View {
    std::vector<int> cells;
    std::vector<Tile> tiles;
  };

  template <typename Position>
  struct Seen {
    const Position& position;
    const View& view;

    Tile tile(int cell) const { return view.tiles[position.tile(view.cells[cell])]; }
  };

  explicit AdditivePdb(const Board& goal);

  Offsets offsets_;
  std::vector<View> views_;
  std::vector<int> pattern_of_;  // By tile.
  std::shared_ptr<const std::vector<detail::PatternTable>> tables_;
};

}  // namespace lodestar::tiles

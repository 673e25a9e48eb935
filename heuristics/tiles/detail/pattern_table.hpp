#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/tiles/pattern.hpp>
#include <lodestar/puzzles/tiles/puzzle.hpp>
#include <lodestar/solver/detail/pages.hpp>
#include <lodestar/solver/limits.hpp>

namespace lodestar::tiles::detail {

/// One pattern's distances, a byte each. It holds what the generic PatternDatabase would, but is
/// built a zone at a time and follows a slide without ranking the tiles again.
class PatternTable {
 public:
  static absl::StatusOr<PatternTable> build(const Board& goal, std::span<const Tile> tiles,
                                            const Limits& limits);

  const Pattern& pattern() const { return pattern_; }
  std::span<const std::uint8_t> entries() const { return entries_; }

  int distance(Pattern::Placement placement, int blank) const {
    return entries_[pattern_.index(placement, blank)];
  }

  Pattern::Placement after(Pattern::Placement placement, int from, int to) const {
    const CellSet others = placement.occupied ^ CellSet { 1 } << from;
    return {others | CellSet{1} << to, reordering(Pattern::place_of(others, from),
                                                  Pattern::place_of(others, to))[placement.order]};
  }

 private:
  explicit PatternTable(Pattern pattern);

  /// For each order, the order after the tile at one place in it moves to another.
  const std::uint16_t* reordering(int from_place, int to_place) const {
    return &reorderings_[(from_place * pattern_.tile_count() + to_place) * pattern_.orders()];
  }

  absl::Status fill(Watchdog& watchdog);

  Pattern pattern_;
  std::vector<std::uint16_t> reorderings_;
  lodestar::detail::PageArray<std::uint8_t> entries_;
};

}  // namespace lodestar::tiles::detail

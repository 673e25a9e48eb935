#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <boost/container/static_vector.hpp>

#include <lodestar/heuristics/sokoban/detail/bounds/push_distances.hpp>

namespace lodestar::sokoban::detail {

inline constexpr std::size_t kLargestPattern = 4;

/// A few boxes, in ascending order.
using Group = boost::container::static_vector<Square, kLargestPattern>;

/// Groups of boxes that get in each other's way, and how many extra pushes that costs.
class Patterns {
 public:
  explicit Patterns(const Board& board);

  /// Boxes on live squares, numbered from 0.
  std::size_t live_count() const { return live_count_; }
  std::size_t live_number(Square square) const { return live_numbers_[square]; }

  /// The penalty holds while the player is in the region that `layout` marks. kUnreachable stands
  /// for a deadlock.
  void add(const Group& boxes, const Layout& layout, std::int32_t penalty);

  /// The sum over patterns that are present and share no box, chosen greedily, or kUnreachable.
  /// `boxes` are on live squares, in ascending order.
  std::int32_t penalty(std::span<const Square> boxes, Square player) const;

 private:
  struct Pattern {
    std::array<Square, kLargestPattern> boxes;  // Filled up with the first.
    std::int32_t penalty;
    std::uint32_t region;  // Its first bit in regions_.
  };

  std::size_t pair_number(Square first, Square second) const {
    return live_number(second) * (live_number(second) - 1) / 2 + live_number(first);
  }

  std::vector<std::uint16_t> live_numbers_;
  std::size_t live_count_ = 0;
  std::vector<std::vector<Pattern>> by_first_pair_;
  std::vector<bool> regions_;
  mutable std::vector<const Pattern*> present_;
};

}  // namespace lodestar::sokoban::detail

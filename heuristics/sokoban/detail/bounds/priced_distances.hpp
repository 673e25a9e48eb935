#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <lodestar/heuristics/sokoban/detail/bounds/push_distances.hpp>

namespace lodestar::sokoban::detail {

/// Lets each box choose its goal freely, but charges it that goal's price. A solution pays every
/// price once, so the boxes' costs less the sum of all prices bound its pushes, whatever the
/// prices. With those that prove the start's matching optimal, the bound there is that matching's.
class PricedDistances {
 public:
  /// Incomplete if the watchdog has stopped.
  PricedDistances(const Board& board, Watchdog& watchdog);

  /// Never negative.
  std::int32_t price(Square goal) const { return prices_[goal]; }
  std::int64_t sum_of_prices() const { return sum_of_prices_; }

  /// A box's least distance plus price, or kUnreachable.
  std::int32_t cost(Square box, Square player) const {
    return costs_[box][sides_.side_of(box, player)];
  }

  /// The sum for all boxes. kUnreachable or more if one has no goal.
  std::int64_t cost(std::span<const Square> boxes, Square player) const {
    std::int64_t sum = 0;
    for (const Square box : boxes) sum += cost(box, player);
    return sum;
  }

 private:
  Sides sides_;
  std::vector<std::int32_t> prices_;
  std::int64_t sum_of_prices_ = 0;
  std::vector<std::array<std::int32_t, 4>> costs_;  // By square and side.
};

}  // namespace lodestar::sokoban::detail

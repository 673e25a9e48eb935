#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <lodestar/puzzles/sokoban/detail/sides.hpp>
#include <lodestar/solver/detail/pages.hpp>
#include <lodestar/solver/limits.hpp>

namespace lodestar::sokoban::detail {

/// More than any sum of real distances, and small enough to be summed for every box.
inline constexpr std::int32_t kUnreachable = 1 << 27;

/// How many pushes a lone box needs to each of some targets. That depends on its square and on the
/// player's side of it, which he cannot change without moving that box. Four bytes for each square,
/// side and target.
class PushDistances {
 public:
  /// A distance for each target, in their order.
  using Row = const std::int32_t*;

  /// Boxes stand for good on `fixed`. The table is incomplete if the watchdog has stopped.
  PushDistances(const Board& board, std::span<const Square> targets, std::span<const Square> fixed,
                Watchdog& watchdog);

  /// Rows lie in memory in the order of their squares.
  Row row(Square box, Square player) const { return &table_[place(box, player) * width_]; }
  std::size_t bytes() const { return table_.size() * sizeof(std::int32_t); }

 private:
  std::uint32_t place(Square box, Square player) const {
    return first_place_[box] + sides_.side_of(box, player);
  }

  Sides sides_;
  std::vector<std::uint32_t> first_place_;  // By square, and one more at the end.
  std::size_t width_;
  lodestar::detail::PageArray<std::int32_t> table_;
};

}  // namespace lodestar::sokoban::detail

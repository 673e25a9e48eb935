// Jump point search, as a puzzle whose moves are many steps long.
//
// On a map of uniform cost, most cheapest paths are reorderings of each other. It is enough to
// search those that take their "sweep" steps as early as they can and their "ray" steps after:
// with eight moves sweeps are diagonal and rays straight, and with four, sweeps are horizontal and
// rays vertical. Such a path turns off a ray only just past the corner of a wall. Those cells, the
// jump points, and the goals are the only ones that become nodes.

#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <boost/container/small_vector.hpp>

#include <lodestar/puzzles/grid/route.hpp>
#include <lodestar/solver/detail/prefetching.hpp>

namespace lodestar::grid {

/// Where rays stop, as a bit a cell for each straight direction, so that a ray crosses 64 cells at
/// a time. All queries on a map share it.
class JumpPoints {
 public:
  /// The grid must suit jumps, and outlive this.
  explicit JumpPoints(const Grid& grid);

  /// The number of pairs of a cell and a direction at which a ray may turn.
  std::size_t count() const { return count_; }

  /// The steps from `from` to the next wall or jump point in a straight direction.
  template <Direction Way>
  int ray_length(Point from) const {
    constexpr bool kVertical = Way == Direction::up || Way == Direction::down;
    const std::uint64_t* stops = stops_[static_cast<int>(Way)].data();
    const std::size_t origin = kVertical ? by_column(from) : by_row(from);
    if constexpr (Way == Direction::down || Way == Direction::right) {
      std::size_t word = origin / 64;
      std::uint64_t bits = stops[word] & ~std::uint64_t{1} << origin % 64;
      while (bits == 0) bits = stops[++word];
      return static_cast<int>(word * 64 + std::countr_zero(bits) - origin);
    } else {
      std::size_t word = origin / 64;
      std::uint64_t bits = stops[word] & ((std::uint64_t{1} << origin % 64) - 1);
      while (bits == 0) bits = stops[--word];
      return static_cast<int>(origin - (word * 64 + 63 - std::countl_zero(bits)));
    }
  }

 private:
  std::size_t by_row(Point p) const { return (p.y * row_words_ + 1) * 64 + p.x; }
  std::size_t by_column(Point p) const { return (p.x * column_words_ + 1) * 64 + p.y; }

  std::size_t row_words_;
  std::size_t column_words_;
  std::size_t count_ = 0;
  std::array<std::vector<std::uint64_t>, 4>
      stops_;  // By Direction. Each line has wall at both ends.
};

/// A Route in jumps. A move is a sweep of zero or more steps and then a ray, and is known by the
/// direction in which it ends. Searches must reopen, or else expand in order of cost.
class Jumps : public Route {
 public:
  /// `points` must be those of the route's grid, and outlive this.
  Jumps(const Route& route, const JumpPoints& points);

  void successors(Cell cell, std::optional<Direction> arrival, auto&& emit) const {
    for (const Arc& arc : arcs_from(cell, arrival)) emit(arc.state, arc.move, arc.cost);
  }

  void predecessors() const = delete;  // A Route's are steps.

  Ticks typical_arc_cost() const { return 8 * straight_cost_; }
  static bool has_unit_costs() { return false; }
  std::vector<std::string> spell(std::span<const Cell> cells,
                                 std::span<const Direction> moves) const;

 private:
  friend lodestar::detail::ArcList<Jumps>;

  struct Arc {
    Cell state;
    Direction move;
    Ticks cost;
  };
  using Arcs = boost::container::small_vector<Arc, 32>;

  Arcs arcs_from(Cell cell, std::optional<Direction> arrival) const;

  /// A bit for each direction in which a path that arrived so may go on.
  unsigned ways_on(Cell cell, std::optional<Direction> arrival) const;

  template <Direction Way>
  void ray(Cell cell, Point from, Ticks cost, Arcs& arcs) const;
  template <Direction Way, Direction FirstRay, Direction SecondRay>
  void sweep(Cell cell, Point at, Arcs& arcs) const;

  const JumpPoints* points_;
  bool diagonal_;
  Ticks straight_cost_;
  Ticks sweep_cost_;
  std::vector<Point> goal_points_;
};

}  // namespace lodestar::grid

template <>
struct lodestar::detail::ArcList<lodestar::grid::Jumps> {
  static auto of(const grid::Jumps& jumps, grid::Cell cell,
                 std::optional<grid::Direction> arrival) {
    return jumps.arcs_from(cell, arrival);
  }
};

#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <absl/numeric/int128.h>

#include <lodestar/puzzles/grid/map.hpp>
#include <lodestar/solver/puzzle.hpp>

namespace lodestar::grid {

/// In the order of successors.
enum class Direction : std::uint8_t {
  up,
  down,
  left,
  right,
  up_left,
  up_right,
  down_left,
  down_right
};

inline constexpr int kDirections = 8;
inline constexpr std::array<Point, kDirections> kSteps = {
    {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

inline const std::array<std::string, kDirections> kLabels = {"U",  "D",  "L",  "R",
                                                             "UL", "UR", "DL", "DR"};

inline const std::string& label_of(Direction direction) {
  return kLabels[static_cast<int>(direction)];
}

using Cell = NodeId;

/// A map as searches read it: numbered cells inside a border of wall, each with its legal steps
/// worked out. It takes two bytes a cell, or ten if costs are no digits. All queries share it.
class Grid {
 public:
  Grid(const Map& map, Moves moves, Corners corners = Corners::avoid);

  int width() const { return width_; }
  int height() const { return height_; }
  Moves moves() const { return moves_; }
  /// The least that entering a cell costs, on a map of digits.
  Terrain cheapest() const { return static_cast<Terrain>(least_cost_); }
  /// The least and the most that entering a cell costs, as `Map::cost` gives them.
  Ticks least_cost() const { return least_cost_; }
  Ticks most_cost() const { return most_cost_; }
  /// Ticks in one unit of cost.
  Ticks cost_scale() const { return cost_scale_; }
  /// Whether every open cell costs the same.
  bool is_uniform() const { return most_cost_ <= least_cost_; }
  /// Whether walls stand between open cells.
  bool has_thin_walls() const { return has_thin_walls_; }
  /// Whether jump point search finds the cheapest paths here.
  bool suits_jumps() const {
    return is_uniform() && least_cost_ > 0 && !has_thin_walls_ && !has_water_ &&
           corners_ == Corners::avoid;
  }

  Cell cell(Point p) const { return (p.y + 1) * stride_ + p.x + 1; }
  Point point(Cell cell) const {
    const auto row = static_cast<Cell>(absl::Uint128High64(absl::uint128{reciprocal_} * cell));
    return {static_cast<int>(cell - row * stride_) - 1, static_cast<int>(row) - 1};
  }
  bool is_open(Cell cell) const { return terrain_[cell] != kWall; }

  /// A bit for each Direction in which a step is legal.
  unsigned exits(Cell cell) const { return exits_[cell]; }
  /// The exits that are worth taking after `arrival`: not back, and not to a cell that the previous
  /// one reaches directly for no more.
  unsigned exits_after(Direction arrival, Cell cell) const {
    return exits_[cell] & onward_[static_cast<int>(arrival)][exits_[cell - offset(arrival)]];
  }
  int offset(Direction direction) const { return offsets_[static_cast<int>(direction)]; }
  Ticks cost(Direction direction, Cell entered) const {
    const Ticks length = lengths_[static_cast<int>(direction)];
    if (costs_are_ == Costs::one) return length;
    if (costs_are_ < Costs::one) [[unlikely]]
      return length * costs_[entered];
    return length * terrain_[entered];
  }

  /// Calls `emit(neighbour, direction, cost)` for the given exits of a cell.
  void take_exits(Cell cell, unsigned exits, auto&& emit) const {
    for (; exits != 0; exits &= exits - 1) {
      const auto direction = static_cast<Direction>(std::countr_zero(exits));
      const Cell next = cell + offset(direction);
      emit(next, direction, cost(direction, next));
    }
  }

  // As a numbered graph. Terrain makes it directed, since a step pays for the cell that it enters.
  // So does water, which can only be left.
  std::size_t size() const { return terrain_.size(); }
  bool is_symmetric() const { return is_uniform() && !has_water_; }
  void arcs_from(Cell cell, auto&& emit) const {
    take_exits(cell, exits(cell), [&](Cell next, Direction, Ticks ticks) { emit(next, ticks); });
  }
  void arcs_to(Cell cell, auto&& emit) const {
    take_exits(cell, has_water_ ? entrances(cell) : exits(cell),
               [&](Cell next, Direction way, Ticks) { emit(next, cost(way, cell)); });
  }

 private:
  // Signed, so that one comparison tells all three apart.
  enum class Costs : std::int8_t { any = -1, one = 0, digits = 1 };

  /// A bit for each Direction from which a step to `cell` is legal.
  unsigned entrances(Cell cell) const;
  void copy_costs(const Map& map);
  void find_exits();
  void close_exits_at_barriers(const Map& map);
  void tabulate_onward_exits();

  int width_;
  int height_;
  Moves moves_;
  Corners corners_;
  Cell stride_;
  std::uint64_t reciprocal_;  // 2^64 / stride, rounded up: a division costs as much as a step.
  Ticks cost_scale_;
  Ticks least_cost_ = 0;
  Ticks most_cost_ = 0;
  bool has_thin_walls_;
  bool has_water_;
  Costs costs_are_ = Costs::digits;
  std::array<int, kDirections> offsets_{};
  std::array<Ticks, kDirections> lengths_{};
  std::vector<Terrain> terrain_;
  std::vector<Ticks> costs_;  // Empty unless they are Costs::any.
  std::vector<std::uint8_t> exits_;
  std::array<std::array<std::uint8_t, 256>, kDirections> onward_{};  // [arrival][previous exits]
};

}  // namespace lodestar::grid

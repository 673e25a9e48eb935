// Lengths on an empty map. A metric's `length(dx, dy)` is in ticks times its `denominator`. It
// gives a consistent heuristic if it is a norm under which no legal step is longer than it costs.

#pragma once

#include <algorithm>
#include <cmath>

#include <lodestar/puzzles/grid/map.hpp>

namespace lodestar::grid {

/// The cheapest mix of straight and diagonal steps, at a given length for each.
struct StepMetric {
  /// Straight steps only. It overestimates when diagonal steps are legal.
  static StepMetric manhattan(Moves moves) {
    return {cost_scale(moves), 2 * cost_scale(moves), 1, moves == Moves::four};
  }
  static StepMetric octile(Moves moves) {
    return {kStraightTicks, kDiagonalTicks, kStraightTicks / cost_scale(moves)};
  }
  static StepMetric chebyshev(Moves moves) { return {cost_scale(moves), cost_scale(moves)}; }
  /// The one that is exact on an empty map.
  static StepMetric exact(Moves moves) {
    return moves == Moves::four ? manhattan(moves) : octile(moves);
  }

  StepMetric times(Ticks factor) const {
    return {straight * factor, diagonal * factor, denominator, consistent};
  }
  Ticks length(Ticks dx, Ticks dy) const {
    return (dx + dy) * straight - std::min(dx, dy) * (2 * straight - diagonal);
  }

  Ticks straight;
  Ticks diagonal;
  Ticks denominator = 1;
  bool consistent = true;
};

/// The straight line, rounded down. Costs are whole ticks, so rounding keeps it consistent.
struct EuclideanMetric {
  // A diagonal step's ticks are a shade under √2 straight ones, so they set the unit.
  explicit EuclideanMetric(Moves moves)
      : denominator(moves == Moves::four ? 1000 : 1),
        squared_diagonal(moves == Moves::four ? 2 * denominator * denominator
                                              : kDiagonalTicks * kDiagonalTicks) {}

  EuclideanMetric times(Ticks more) const {
    EuclideanMetric scaled = *this;
    scaled.factor *= more;
    return scaled;
  }
  Ticks length(Ticks dx, Ticks dy) const {
    const Ticks square = (dx * dx + dy * dy) * squared_diagonal / 2;
    auto root = static_cast<Ticks>(std::sqrt(static_cast<double>(square)));
    if (root * root > square) --root;  // Past 53 bits, a double may be off by one.
    if ((root + 1) * (root + 1) <= square) ++root;
    return root * factor;
  }

  Ticks denominator;
  Ticks squared_diagonal;
  Ticks factor = 1;
  bool consistent = true;
};

}  // namespace lodestar::grid

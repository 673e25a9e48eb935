// Distances on an empty map. Each is scaled by the cheapest terrain and taken to the nearest goal.

#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include <lodestar/puzzles/grid/route.hpp>
#include <lodestar/solver/heuristic.hpp>

namespace lodestar::grid {

// A metric gives `length(dx, dy)` in ticks times its `denominator`. It is consistent if it is a
// norm under which no legal step is longer than it costs.

/// Straight steps only. It overestimates when diagonal steps are legal.
struct Manhattan {
  explicit Manhattan(Moves moves) : step(cost_scale(moves)), consistent(moves == Moves::four) {}
  Ticks length(Ticks dx, Ticks dy) const { return (dx + dy) * step; }

  Ticks step;
  bool consistent;
  Ticks denominator = 1;
};

template <typename Metric>
class Distance {
 public:
  explicit Distance(const Route& route)
      : grid_(&route.grid()), metric_(grid_->moves()), first_goal_(grid_->point(route.goals()[0])) {
    for (const Cell goal : route.goals().subspan(1)) other_goals_.push_back(grid_->point(goal));
  }

  Ticks operator()(Cell cell) const {
    const Point from = grid_->point(cell);
    Ticks least = length(from, first_goal_);
    for (const Point goal : other_goals_) least = std::min(least, length(from, goal));
    return least * grid_->cheapest();
  }

  Declaration declaration() const { return metric_.consistent ? kConsistent : kUndeclared; }
  Ticks denominator() const { return metric_.denominator; }

 private:
  Ticks length(Point a, Point b) const {
    return metric_.length(std::abs(a.x - b.x), std::abs(a.y - b.y));
  }

  const Grid* grid_;
  Metric metric_;
  Point first_goal_;
  std::vector<Point> other_goals_;
};

}  // namespace lodestar::grid

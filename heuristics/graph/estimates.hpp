// Graph heuristics that come from the user's data. They declare nothing until `check_estimates` has
// tried them against the graph.

#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/graph/graph_file.hpp>
#include <lodestar/solver/heuristic.hpp>

namespace lodestar::graph {
namespace detail {

inline double squared_distance(Position a, Position b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// Just under the least ratio of an arc's cost to the distance between its ends, or 0. With this
/// `unit_cost`, a StraightLine is consistent.
double consistent_unit_cost(const Graph& graph, std::span<const Position> positions);

}  // namespace detail

/// A value for each node, kept exact, or rounded down to whole ticks if that takes too many digits.
/// A node without one gets 0. Copies share the values.
class Table {
 public:
  static absl::StatusOr<Table> build(const Graph& graph, const Estimates& estimates);

  std::optional<Ticks> operator()(NodeId node) const { return (*values_)[node]; }
  Ticks denominator() const { return denominator_; }

 private:
  std::shared_ptr<const std::vector<std::optional<Ticks>>> values_;
  Ticks denominator_ = 1;
};

/// The straight line to the nearest goal, rounded down. The positions must outlive it.
class StraightLine {
 public:
  /// Takes the positions to be in the units of the costs.
  StraightLine(const Graph& graph, std::span<const Position> positions, NodeId goal)
      : StraightLine(graph, positions, std::span(&goal, 1), 1) {}

  /// One unit of the positions costs `unit_cost`.
  StraightLine(const Graph& graph, std::span<const Position> positions,
               std::span<const NodeId> goals, double unit_cost);

  Ticks operator()(NodeId node) const {
    constexpr double kLargest = 0x1p62;
    double square = detail::squared_distance(positions_[node], goal_);
    for (const Position goal : more_goals_)
      square = std::min(square, detail::squared_distance(positions_[node], goal));
    return scale_ == 0 ? 0 : static_cast<Ticks>(std::min(kLargest, std::sqrt(square) * scale_));
  }
  Ticks denominator() const { return denominator_; }

 private:
  std::span<const Position> positions_;
  Position goal_;
  std::vector<Position> more_goals_;
  Ticks denominator_;
  double scale_;
};

}  // namespace lodestar::graph

// Graph heuristics that come from the user's data. They declare nothing until `check_estimates` has
// tried them against the graph.

#pragma once

#include <cmath>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/graph/graph_file.hpp>
#include <lodestar/solver/heuristic.hpp>

namespace lodestar::graph {

/// A value for each node, kept exact. A node without one gets 0. Copies share the values.
class Table {
 public:
  static absl::StatusOr<Table> build(const Graph& graph, const Estimates& estimates);

  std::optional<Ticks> operator()(NodeId node) const { return (*values_)[node]; }
  Ticks denominator() const { return denominator_; }

 private:
  std::shared_ptr<const std::vector<std::optional<Ticks>>> values_;
  Ticks denominator_ = 1;
};

/// The straight line to the goal, taken to be in the units of the costs, and rounded down.
class StraightLine {
 public:
  /// The positions must outlive it.
  StraightLine(const Graph& graph, std::span<const Position> positions, NodeId goal)
      : positions_(positions),
        goal_(positions[goal]),
        denominator_(graph.cost_scale() < 1000 ? 1000 : 1),
        scale_(static_cast<double>(graph.cost_scale() * denominator_)) {}

  Ticks operator()(NodeId node) const {
    constexpr double kLargest = 0x1p62;
    const double dx = positions_[node].x - goal_.x;
    const double dy = positions_[node].y - goal_.y;
    return static_cast<Ticks>(std::min(kLargest, std::sqrt(dx * dx + dy * dy) * scale_));
  }
  Ticks denominator() const { return denominator_; }

 private:
  std::span<const Position> positions_;
  Position goal_;
  Ticks denominator_;
  double scale_;
};

}  // namespace lodestar::graph

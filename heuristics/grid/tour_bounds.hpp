// Heuristics for visiting every goal, over true maze distances. A goal that cannot be reached
// makes a dead end.

#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/grid/tour.hpp>
#include <lodestar/solver/heuristic.hpp>
#include <lodestar/solver/limits.hpp>

namespace lodestar::grid {

/// The distance from every cell to every goal, in 8 bytes a pair. Copies share the table.
class GoalDistances {
 public:
  static constexpr Ticks kUnreachable = std::numeric_limits<Ticks>::max();

  static absl::StatusOr<GoalDistances> build(const Tour& tour, const Limits& limits = {});

  Ticks from_cell(Cell cell, std::size_t goal) const {
    return (*table_)[cell * goals_.size() + goal];
  }
  /// Terrain makes the two directions differ; this is the cheaper.
  Ticks between(std::size_t a, std::size_t b) const {
    return std::min(from_cell(goals_[a], b), from_cell(goals_[b], a));
  }

 private:
  std::vector<Cell> goals_;
  std::shared_ptr<const std::vector<Ticks>> table_;
};

/// The way to the farthest unvisited goal.
class FarthestGoal {
 public:
  explicit FarthestGoal(GoalDistances distances) : distances_(std::move(distances)) {}

  std::optional<Ticks> operator()(const TourState& state) const;
  static constexpr Declaration declaration() { return kConsistent; }

 private:
  GoalDistances distances_;
};

/// The way to the nearest unvisited goal, plus a minimum spanning tree of them all: any tour goes
/// to one and then links the rest. It is consistent because visiting a goal shrinks the tree by no
/// more than the way from that goal to its nearest neighbour, which the first term then counts.
class SpanningTree {
 public:
  /// The tree changes only on the steps that visit a goal.
  struct Memo {
    decltype(TourState::unvisited) unvisited;
    Ticks tree = 0;
  };

  explicit SpanningTree(GoalDistances distances) : distances_(std::move(distances)) {}

  std::optional<Ticks> operator()(const TourState& state) const;
  static constexpr Declaration declaration() { return kConsistent; }

  std::optional<Ticks> evaluate(const TourState& state, Memo& memo) const;
  std::optional<Ticks> advance(const Memo& parent, Direction move, const TourState& child,
                               Memo& memo) const;

 private:
  Ticks tree_cost(const TourState& state) const;
  std::optional<Ticks> total(const TourState& state, Ticks tree) const;

  GoalDistances distances_;
};

}  // namespace lodestar::grid

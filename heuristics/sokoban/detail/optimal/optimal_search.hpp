#pragma once

#include <cstdint>

#include <absl/status/status.h>

#include <lodestar/heuristics/sokoban/detail/optimal/perimeter.hpp>
#include <lodestar/heuristics/sokoban/detail/solve_context.hpp>
#include <lodestar/heuristics/sokoban/detail/weights.hpp>

namespace lodestar::sokoban::detail {

/// A* in one direction, to be run again with more nodes and larger tables.
class OptimalSearch {
 public:
  OptimalSearch(SolveContext& context, Play play);

  /// Does nothing once `context.is_over()`. Reaching a limit is no error.
  absl::Status run(std::uint64_t nodes, std::size_t table_effort);

  /// The same with `perimeter` as the only estimate. The tables find dead ends. If `surveyed` is
  /// given, each expanded position is added to it.
  absl::Status run_toward(const Perimeter& perimeter, std::uint64_t nodes, std::size_t table_effort,
                          Perimeter* surveyed = nullptr);

  /// What the tables of its last run say of the start.
  Ticks estimate_of_start() const;

  /// Whether its last run ended nearer to an answer than the other's.
  bool is_ahead_of(const OptimalSearch& other) const;

 private:
  std::optional<Ticks> estimate(const Position& position) const;
  absl::Status prepare(std::size_t table_effort);
  absl::Status run_with_tables(std::size_t table_effort, const auto& search);

  SolveContext& context_;
  Puzzle puzzle_;
  Weights weights_;
  GroupTables& tables_;
  bool needs_filling_order_;
  Ticks lower_bound_ = 0;
  Statistics statistics_;
};

}  // namespace lodestar::sokoban::detail

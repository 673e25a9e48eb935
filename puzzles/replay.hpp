#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include <lodestar/solver/cost.hpp>

namespace lodestar {

/// The verdict on a solution. Each puzzle's `replay` applies the rules on a plain board and shares
/// no code with the search, so that a fault in one cannot hide in the other.
struct Replay {
  /// Of the moves that were legal.
  Ticks cost = 0;
  /// What is wrong, or empty for a valid solution.
  std::string problem;
  /// The first illegal move, counted from 1. Empty also for legal moves that stop short of a goal.
  std::optional<std::size_t> bad_move;

  bool valid() const { return problem.empty(); }

  /// The move at `index`, counted from 0, is illegal.
  static Replay illegal(Ticks cost, std::size_t index, std::string problem) {
    return {cost, std::move(problem), index + 1};
  }
  /// All moves were legal.
  static Replay finished(Ticks cost, bool at_goal) {
    return {cost, at_goal ? "" : "the moves stop short of the goal"};
  }
};

}  // namespace lodestar

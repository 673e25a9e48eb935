// Sokoban with the method left open. Every choice is made from the level and from node counts, so
// the answer is the same on every machine unless time or memory runs out.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/heuristics/answer.hpp>
#include <lodestar/puzzles/sokoban/level.hpp>
#include <lodestar/puzzles/sokoban/rules.hpp>
#include <lodestar/solver/result.hpp>

namespace lodestar::sokoban {

using lodestar::Aim;

struct Request {
  Metric metric = Metric::pushes;
  Aim aim = Aim::optimal_or_fast;
  Rules rules;
  /// For all searches together. If neither time nor nodes are limited, the search for any solution
  /// stops after a node budget worth about a minute. With a deadline, `optimal_or_fast` looks for
  /// any solution early, and gives that if a limit then stops the search for the optimum.
  Limits limits;
};

/// Its Proof says what is proved about `cost`. Under a metric with two counts it is `optimal` only
/// if both are proved, and `bounded` with a bound of 1 if only the first is.
struct Solution : Proof {
  Outcome outcome = Outcome::limit;
  std::optional<Limit> limit;
  Ticks cost = 0;
  std::vector<std::string> lurd;
  std::optional<Ticks> lower_bound;
  Statistics statistics;
  Clock::duration search_time{};  ///< Without that of building tables.

  // The search that had the last word.
  enum class Method { astar, backward_astar, feature_space } method = Method::astar;
  std::size_t group_size = 1;  ///< Of its PatternDatabase.
};

/// Under `Metric::pushes` an optimal solution also has its walks shortened, where that is cheap.
/// That work is not in the statistics, and does not count against a node limit.
absl::StatusOr<Solution> solve(const Level& level, const Request& request = {});

}  // namespace lodestar::sokoban

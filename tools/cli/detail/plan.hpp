#pragma once

#include <string>

#include <absl/status/statusor.h>

#include <lodestar/cli/detail/settings.hpp>
#include <lodestar/solver/heuristic.hpp>
#include <lodestar/solver/options.hpp>

namespace lodestar::cli::detail {

/// One search, with every choice made.
struct Plan {
  std::string algorithm;
  HeuristicCall heuristic;
  Options options;
  bool must_be_optimal = false;
  /// `--fast` takes its guarantee from the lower bound.
  bool judge_by_lower_bound = false;
};

/// What a puzzle picks where the user has not.
struct Defaults {
  std::string algorithm = "astar";  ///< Only if the user leaves the whole method open.
  HeuristicCall heuristic;
  /// Where the optimum can take long, `--fast` is A* at this weight, without reopening.
  std::optional<Fraction> fast_weight;
};

/// The number in `landmarks(8)`, from 1 to `most`, or `usual` if there is none.
absl::StatusOr<int> whole_argument(const HeuristicCall& call, int usual, int most);

/// Refuses flags that contradict each other.
absl::Status check_flags(const Settings& settings);

Plan make_plan(const Settings& settings, const Limits& limits, const Defaults& defaults);

/// Refuses `--optimal` where this heuristic cannot prove an optimum under this plan.
absl::Status check_plan(const Plan& plan, const Declaration& heuristic, bool unit_costs);

}  // namespace lodestar::cli::detail

// What a sweep is asked, and what it finds. Costs are in ticks.

#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <lodestar/solver/result.hpp>

namespace lodestar {

struct SweepOptions {
  /// Run first, in this order.
  std::vector<Fraction> weights = {1, {11, 10}, {5, 4}, {3, 2}, 2, 3, 5, 10};
  /// The most runs spent on finding where optimality breaks.
  std::size_t most_steps = 1000;
  /// If it is not given, one more run proves it.
  std::optional<Ticks> optimum;
  /// For every run, apart from its order and weight. The node limit is for each run.
  Options search;
};

struct SweepRun {
  Fraction weight;
  std::optional<Ticks> cost;  ///< Empty if a limit stopped it.
  std::optional<Limit> limit;
  Proof proof;
  Statistics statistics;
};

struct Sweep {
  /// Other than `solved`, there is no optimum to compare with, and nothing below is filled in.
  Outcome outcome = Outcome::solved;
  /// What stopped the search for the optimum or for the break.
  std::optional<Limit> limit;
  Ticks optimal_cost = 0;
  std::vector<SweepRun> runs;  ///< At the listed weights.

  /// The least weight examined. It is 1 over the heuristic's factor where lower weights are proved
  /// optimal, else 1, and 0 if a weight of at most 1 fails.
  Fraction first_weight = 1;
  std::size_t steps = 0;
  /// If so, `breaks_at` is the greatest lower bound of the weights whose answer is not optimal, and
  /// empty if there are none.
  bool breaks_exact = false;
  std::optional<Fraction> breaks_at;
  /// A run that is not optimal, at `breaks_at` or as near above as makes no difference.
  std::optional<SweepRun> first_bad_run;
  /// Otherwise these two bracket the break. The second is empty if every listed run was optimal.
  std::optional<Fraction> optimal_below;
  std::optional<Fraction> first_bad_weight;
};

}  // namespace lodestar

#pragma once

#include <string>

#include <absl/status/statusor.h>

#include <lodestar/cli/detail/answer.hpp>
#include <lodestar/cli/detail/settings.hpp>
#include <lodestar/solver/heuristic.hpp>
#include <lodestar/solver/options.hpp>

namespace lodestar::cli::detail {

/// One search, with every choice made.
struct Plan {
  std::string algorithm;
  Expression heuristic;
  Options options;
  bool must_be_optimal = false;
  /// `--fast` takes its guarantee from the lower bound.
  bool judge_by_lower_bound = false;
};

/// What a puzzle picks where the user has not.
struct Defaults {
  std::string algorithm = "astar";  ///< Only if the user leaves the whole method open.
  Expression heuristic;
  /// Where the optimum can take long, `--fast` is A* at this weight, without reopening.
  std::optional<Fraction> fast_weight;
};

/// Whether an algorithm takes no heuristic, and whether it takes a weight.
bool is_uninformed(absl::string_view algorithm);
bool is_weighted(absl::string_view algorithm);

/// The number in `landmarks(8)`, from 1 to `most`, or `usual` if there is none.
absl::StatusOr<int> whole_argument(const Expression& call, int usual, int most);

/// Those of a puzzle's `rules` that `--without` names. `what` calls them in a message.
absl::StatusOr<std::vector<std::string>> rules_switched_off(absl::string_view what,
                                                            const Settings& settings,
                                                            std::vector<std::string> rules);

/// Refuses flags that contradict each other.
absl::Status check_flags(const Settings& settings);

Plan make_plan(const Settings& settings, const Limits& limits, const Defaults& defaults);

/// Refuses `--optimal` where this heuristic cannot prove an optimum under this plan.
absl::Status check_plan(const Plan& plan, const Declaration& heuristic, bool unit_costs);

/// The answer to a plan before it has run.
Answer blank_answer(const Plan& plan);

/// The limit record for a set-up that a limit stopped. Any other status is passed on.
absl::StatusOr<Answer> stopped_in_setup(const Plan& plan, const absl::Status& status);

}  // namespace lodestar::cli::detail

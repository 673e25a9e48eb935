// From what the user said of the method to one search.

#pragma once

#include <absl/functional/function_ref.h>
#include <absl/status/statusor.h>

#include <lodestar/engine/detail/output/text.hpp>
#include <lodestar/engine/detail/search/algorithms.hpp>
#include <lodestar/engine/method.hpp>
#include <lodestar/heuristics/answer.hpp>
#include <lodestar/solver/heuristic.hpp>

namespace lodestar::engine::detail {

inline const Expression kZero{"zero"};
inline const Expression kExternal{"command"};

/// One search, with every choice made.
struct Plan {
  const Algorithm* algorithm;
  Expression heuristic;
  Options options;
  bool must_be_optimal = false;
  bool proves_by_lower_bound = false;  ///< As under `--fast`.
  bool is_tree = false;
  Conventions conventions{};
  std::optional<Expression> focal_heuristic{};
  bool has_default_node_limit = false;

  /// Whether it is that loop with none of the switches that only `UntypedProblem::search` has.
  bool is_plain(Loop loop) const {
    return algorithm->loop == loop && !is_tree && !options.depth_limit &&
           conventions == Conventions{};
  }
};

/// What a puzzle picks where the user has not.
struct Defaults {
  const Algorithm* algorithm = &kAStar;  ///< Only if the user leaves the whole method open.
  Expression heuristic;
  /// Where the optimum can take long, `--fast` is A* at this weight, without reopening.
  std::optional<Fraction> fast_weight;
};

/// The method must name an algorithm that exists.
const Algorithm& algorithm_of(const Method& method);
bool has_teaching_switch(const Method& method);
/// True when the user has said nothing of how to search, so that a puzzle may use its best.
bool is_open(const Method& method);
Aim aim_of(const Method& method);

/// Refuses parts that contradict each other.
absl::Status check_method(const Method& method);
Plan make_plan(const Method& method, const Limits& limits, const Defaults& defaults);

/// Runs `search` unless the plan must be optimal and cannot be with such a heuristic.
absl::StatusOr<Answer> carry_out(const Plan& plan, const Declaration& heuristic, bool unit_costs,
                                 absl::FunctionRef<absl::StatusOr<Answer>()> search);
/// Names the plan's method in an answer. A set-up that a limit stopped becomes an answer too.
absl::StatusOr<Answer> with_method(const Plan& plan, absl::StatusOr<Answer> answer);
/// An answer with no solution yet, and what would be proved of one.
Answer promise_of(const Plan& plan, const Declaration& heuristic, bool unit_costs);

inline constexpr const char* kUsedUpNote =
    "the default node budget is used up; --time-limit or --node-limit replaces it";

/// "astar with manhattan, weight 2".
std::string method_text(const Answer& answer);
/// Completes "because ...".
std::string reason_text(const Answer& answer);
/// "no solution costs less than 12".
std::string lower_bound_text(const Answer& answer);

}  // namespace lodestar::engine::detail

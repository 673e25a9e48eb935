// Runs a Plan on a puzzle.

#pragma once

#include <utility>

#include <absl/status/statusor.h>

#include <lodestar/cli/detail/answer.hpp>
#include <lodestar/cli/detail/plan.hpp>
#include <lodestar/solver/astar.hpp>

namespace lodestar::cli::detail {

/// Times `run()`, which returns a StatusOr of the puzzle's Result, and spells that out.
template <SpelledPuzzle P>
absl::StatusOr<Answer> answer_with(const P& puzzle, const Declaration& heuristic, const Plan& plan,
                                   auto&& run) {
  bool unit_costs = false;
  if constexpr (UnitCostPuzzle<P>) unit_costs = puzzle.has_unit_costs();
  if (absl::Status status = check_plan(plan, heuristic, unit_costs); !status.ok()) return status;

  const Clock::time_point started = Clock::now();
  const absl::StatusOr<ResultOf<P>> result = run();
  if (!result.ok()) return result.status();
  Answer answer = blank_answer(plan);
  answer.outcome = result->outcome;
  answer.limit = result->limit;
  answer.lower_bound = result->lower_bound;
  answer.statistics = result->statistics;
  if (result->solved()) {
    answer.cost = result->cost;
    answer.solution = puzzle.spell(result->states, result->moves);
    answer.proof = plan.judge_by_lower_bound
                       ? prove_from_lower_bound(answer.cost, answer.lower_bound)
                       : static_cast<const Proof&>(*result);
  }
  answer.search_time = Clock::now() - started;
  return answer;
}

}  // namespace lodestar::cli::detail

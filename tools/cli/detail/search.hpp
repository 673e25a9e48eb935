// Runs a Plan on a puzzle.

#pragma once

#include <utility>

#include <absl/status/statusor.h>

#include <lodestar/cli/detail/answer.hpp>
#include <lodestar/cli/detail/plan.hpp>
#include <lodestar/solver/any_heuristic.hpp>
#include <lodestar/solver/anytime.hpp>
#include <lodestar/solver/astar.hpp>
#include <lodestar/solver/idastar.hpp>

namespace lodestar::cli::detail {

/// The answer to a plan before it has run.
Answer blank_answer(const Plan& plan);

/// The limit record for a set-up that a limit stopped. Any other status is passed on.
absl::StatusOr<Answer> stopped_in_setup(const Plan& plan, const absl::Status& status);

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

/// Runs any of the algorithms that every puzzle has, through the puzzle's one type-erased,
/// observed instantiation.
template <SpelledPuzzle P>
absl::StatusOr<Answer> search(const P& puzzle, const absl::StatusOr<AnyHeuristic<P>>& heuristic,
                              const Plan& plan, Workspace<P>& workspace) {
  if (!heuristic.ok()) return stopped_in_setup(plan, heuristic.status());
  const AnyObserver<typename P::State> observer;
  return answer_with(puzzle, heuristic->declaration(), plan, [&] {
    if (plan.algorithm == "idastar") return idastar(puzzle, *heuristic, plan.options, observer);
    if (plan.algorithm == "anytime")
      return anytime(puzzle, *heuristic, plan.options, observer, workspace);
    return astar(puzzle, *heuristic, plan.options, observer, workspace);
  });
}

template <SpelledPuzzle P>
absl::StatusOr<Answer> search(const P& puzzle, const absl::StatusOr<AnyHeuristic<P>>& heuristic,
                              const Plan& plan) {
  Workspace<P> workspace;
  return search(puzzle, heuristic, plan, workspace);
}

}  // namespace lodestar::cli::detail

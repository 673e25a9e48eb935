// Weighted A* as the weight grows, and the exact weight at which it stops being optimal.

#pragma once

#include <type_traits>

#include <lodestar/solver/analysis/detail/optimum.hpp>
#include <lodestar/solver/analysis/detail/weight_steps.hpp>
#include <lodestar/solver/analysis/sweep_report.hpp>

namespace lodestar {
namespace detail {

template <typename P>
using SweepOf = Sweep;

template <typename S>
AnyObserver<S> observer_for(Crossings* crossings, GoalTest goal_test) {
  if (crossings == nullptr) return {};
  return [=](const Event<S>& event) {
    using enum EventKind;
    if (event.kind == opened || event.kind == improved || event.kind == reopened) {
      crossings->open(event.id, event.g, event.h);
    } else if (event.kind == expanded || (event.kind == goal && goal_test == GoalTest::expand)) {
      crossings->pop(event.id, event.g, event.h);
    }
  };
}

}  // namespace detail

/// Sweeps `problem`, a State or a Puzzle, and returns an absl::StatusOr of a Sweep.
template <typename Problem, typename H>
auto sweep(const Problem& problem, H&& heuristic, const SweepOptions& options = {}) {
  return detail::enter<H, NoObserver, detail::SweepOf>(
      problem, [&]<typename P>(const P& puzzle) -> absl::StatusOr<Sweep> {
        std::optional<Ticks> optimum = options.optimum;
        if (!optimum) {
          const auto best = detail::find_optimum(puzzle, heuristic, options.search.limits);
          if (!best.ok()) return best.status();
          if (!best->solved()) return Sweep{.outcome = best->outcome, .limit = best->limit};
          optimum = detail::to_ticks(best->cost);
        }
        Workspace<P> workspace;
        const auto search = [&](const Options& run,
                                detail::Crossings* crossings) -> absl::StatusOr<SweepRun> {
          const auto observer = detail::observer_for<typename P::State>(crossings, run.goal_test);
          const auto result = astar(puzzle, heuristic, run, observer, workspace);
          if (!result.ok()) return result.status();
          if (result->outcome == Outcome::unsolvable) {
            return absl::InvalidArgumentError(
                "the heuristic is declared admissible, but has a false dead end");
          }
          const auto cost =
              result->solved() ? std::optional(detail::to_ticks(result->cost)) : std::nullopt;
          if (absl::Status status =
                  detail::check_against_optimum(cost.value_or(*optimum), *result, *optimum);
              !status.ok())
            return status;
          return SweepRun{run.weight, cost, result->limit, *result, result->statistics};
        };
        const Fraction unit = detail::Estimator<P, std::remove_reference_t<H>>(heuristic).unit();
        return detail::step_through_weights(search, declaration_of(heuristic), unit, *optimum,
                                            options);
      });
}

}  // namespace lodestar

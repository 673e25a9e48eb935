#include <lodestar/solver/guarantee.hpp>

namespace lodestar {
namespace {

Proof nothing(Reason reason) { return {.reason = reason}; }

Proof within(Fraction bound, Reason reason) {
  return {bound == 1 ? Guarantee::optimal : Guarantee::bounded, bound, reason};
}

}  // namespace

// Let B = max(1, weight × factor). Until a goal is expanded, some node n of an optimal path is open
// with f(n) <= B × optimum, so nothing with a larger f is popped, the goal included.
//  - With reopening, n can be chosen with its optimal g, and weight × h(n) <= B × h*(n).
//  - Without, consistency keeps every expanded node's g within B of optimal, which is enough.
// A goal accepted at generation is never popped, so the argument does not reach it.
Proof prove(const Declaration& heuristic, const Options& options, bool unit_costs) {
  const bool level_by_level = options.order == Order::breadth_first && unit_costs;
  if (options.order != Order::astar && !level_by_level) return nothing(Reason::order_ignores_cost);
  if (options.goal_test == GoalTest::generate) return nothing(Reason::early_goal_test);
  if (level_by_level) return within(1, Reason::unit_costs);

  const auto factor = heuristic.factor ? product(*heuristic.factor, options.weight) : std::nullopt;
  if (!factor) return nothing(Reason::not_admissible);
  if (!options.reopen && !heuristic.consistent) return nothing(Reason::no_reopening);
  if (*factor <= 1) return within(1, Reason::admissible);
  return within(*factor, *factor == options.weight ? Reason::weight : Reason::heuristic_factor);
}

Proof prove_from_lower_bound(Ticks cost, std::optional<Ticks> lower_bound) {
  if (lower_bound > cost) return nothing(Reason::declaration_refuted);
  if (cost == lower_bound.value_or(0)) return within(1, Reason::lower_bound);
  if (lower_bound.value_or(0) == 0) return nothing(Reason::no_lower_bound);
  return within(Fraction(cost, *lower_bound), Reason::lower_bound);
}

}  // namespace lodestar

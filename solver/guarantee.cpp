#include <algorithm>

#include <lodestar/solver/guarantee.hpp>

namespace lodestar {
namespace {

Proof nothing(Reason reason) { return {.reason = reason}; }

Proof within(Fraction bound, Reason reason) {
  return {bound == 1 ? Guarantee::optimal : Guarantee::bounded, bound, reason};
}

// With p(n) = (h(n) - h_back(n)) / 2, give each arc the cost c + p(to) - p(from). Consistency keeps
// that from being negative, and the search is then Dijkstra's from both ends. Its rule holds: no
// path that is not yet found costs less than the two least f together.
Proof prove_bidirectional(const Declaration& heuristic) {
  if (!heuristic.admissible()) return nothing(Reason::not_admissible);
  return heuristic.consistent ? within(1, Reason::admissible) : nothing(Reason::not_consistent);
}

// These orders spend the weight in their own way, so a factor below 1 wins none of it back.
//  - XDP and XUP have f = g at a goal, and f <= weight × (g + h) everywhere.
//  - Focal search takes only nodes with g + h <= weight × the least g + h.
// With reopening, some node of an optimal path is open with its optimal g, and that gives the
// bound. Without, it needs f(n) <= weight × (g*(n) + h(n)) to pass from each node of an optimal
// path to the next. XUP's f never rises faster than that when h is consistent. XDP's does where h
// rises by more than an arc's cost, as it may on a one-way arc, and focal search keeps no such
// order.
Proof prove_bounded(const Declaration& heuristic, const Options& options) {
  if (!heuristic.factor) return nothing(Reason::not_admissible);
  const auto bound = product(std::max(*heuristic.factor, Fraction(1)), options.weight);
  if (!bound) return nothing(Reason::not_admissible);
  if (!options.reopen) {
    const bool is_astar = options.weight == 1;
    if (!is_astar && (options.order != Order::xup || !heuristic.admissible()))
      return nothing(Reason::needs_reopening);
    if (!heuristic.consistent) return nothing(Reason::no_reopening);
  }
  if (*bound <= 1) return within(1, Reason::admissible);
  return within(*bound, *bound == options.weight ? Reason::weight : Reason::heuristic_factor);
}

}  // namespace

// Let B = max(1, weight × factor). Until a goal is expanded, some node n of an optimal path is open
// with f(n) <= B × optimum, so nothing with a larger f is popped, the goal included.
//  - With reopening, n can be chosen with its optimal g, and weight × h(n) <= B × h*(n).
//  - Without, consistency keeps every expanded node's g within B of optimal, which is enough.
//  - Tree search closes nothing, so it is as if it reopened. So do IDA*, RBFS and SMA*, where n may
//    be forgotten: then a bound or a backed-up value of at most f(n) stands in for it.
// A goal accepted at generation is never popped, so the argument does not reach it.
// Breadth-first search and iterative deepening try every path of fewer moves first.
Proof prove(const Declaration& heuristic, const Options& options, bool unit_costs) {
  const Order order = options.order;
  const bool level_by_level = order == Order::breadth_first && unit_costs;
  const bool ignores_cost =
      order == Order::greedy || order == Order::breadth_first || order == Order::depth_first;
  if (ignores_cost && !level_by_level) return nothing(Reason::order_ignores_cost);
  if (options.goal_test == GoalTest::generate) return nothing(Reason::early_goal_test);
  if (level_by_level) return within(1, Reason::unit_costs);
  if (order == Order::bidirectional) return prove_bidirectional(heuristic);
  if (order != Order::astar) return prove_bounded(heuristic, options);

  const auto factor = heuristic.factor ? product(*heuristic.factor, options.weight) : std::nullopt;
  if (!factor) return nothing(Reason::not_admissible);
  if (!options.reopen && !heuristic.consistent) return nothing(Reason::no_reopening);
  if (*factor <= 1) return within(1, Reason::admissible);
  return within(*factor, *factor == options.weight ? Reason::weight : Reason::heuristic_factor);
}

// The node n above is now either open or cut off. So the argument still holds for a goal whose f is
// no more than that of any path that was cut off. Beam search cuts off all that it does not expand.
Proof detail::prove_despite_cuts(const Proof& proof, Limit limit, Priority least_f,
                                 Priority goal_f) {
  if (!proof.bound || goal_f <= least_f) return proof;
  if (limit == Limit::depth) return nothing(Reason::depth_limit);
  return nothing(limit == Limit::width ? Reason::beam_width : Reason::store_limit);
}

Proof prove_from_lower_bound(Ticks cost, std::optional<Ticks> lower_bound) {
  if (lower_bound > cost) return nothing(Reason::declaration_refuted);
  if (cost == lower_bound.value_or(0)) return within(1, Reason::lower_bound);
  if (lower_bound.value_or(0) == 0) return nothing(Reason::no_lower_bound);
  return within(Fraction(cost, *lower_bound), Reason::lower_bound);
}

}  // namespace lodestar

// What a run proves. Every guarantee that Lodestar states comes from these functions.

#pragma once

#include <array>
#include <optional>

#include <lodestar/solver/cost.hpp>
#include <lodestar/solver/fraction.hpp>
#include <lodestar/solver/heuristic.hpp>
#include <lodestar/solver/observer.hpp>
#include <lodestar/solver/options.hpp>

namespace lodestar {

enum class Guarantee {
  none,
  bounded,  ///< The cost is at most `bound` times the optimum.
  optimal,
};

constexpr const char* name_of(Guarantee guarantee) {
  return std::array{"none", "bounded", "optimal"}[static_cast<int>(guarantee)];
}

/// Why a guarantee holds, or why none does.
enum class Reason {
  no_solution,
  // These come with a bound.
  admissible,
  weight,
  heuristic_factor,
  unit_costs,
  lower_bound,
  // These come with none.
  not_admissible,
  no_reopening,
  early_goal_test,
  order_ignores_cost,
  no_lower_bound,
  declaration_refuted,  ///< The solution is cheaper than the declaration allows.
  not_consistent,       ///< As bidirectional search needs.
  needs_reopening,      ///< Even with a consistent heuristic.
  // A path that might have been cheaper was cut off.
  depth_limit,
  store_limit,
  beam_width,
};

struct Proof {
  Guarantee guarantee = Guarantee::none;
  std::optional<Fraction> bound;  ///< 1 if optimal, empty if nothing is guaranteed.
  Reason reason = Reason::no_solution;
};

/// What holds for any solution that a search with these options returns.
/// `unit_costs` says that every arc costs the same.
Proof prove(const Declaration& heuristic, const Options& options, bool unit_costs = false);

/// What holds for a solution found by any means, given a proved lower bound on the optimum.
Proof prove_from_lower_bound(Ticks cost, std::optional<Ticks> lower_bound);

namespace detail {

/// What is left of the `proof` from `prove` if `limit` made the search cut off paths. `least_f` is
/// the least f among them, and `goal_f` the f of its solution.
Proof prove_despite_cuts(const Proof& proof, Limit limit, Priority least_f, Priority goal_f);

}  // namespace detail
}  // namespace lodestar

#pragma once

#include <cstddef>
#include <optional>

#include <lodestar/solver/analysis/estimate.hpp>

namespace lodestar {

/// Why a run's answer is or is not optimal.
enum class Cause {
  guaranteed,          ///< The answer is optimal, and had to be.
  luck,                ///< The answer is optimal, and need not have been.
  overestimate,        ///< The waiting node's weighted h is more than its true remaining cost.
  no_reopening,        ///< It was expanded by a dearer way first, and not opened again.
  early_goal_test,     ///< It would have been expanded before the goal.
  order_ignores_cost,  ///< The search was greedy, breadth-first or depth-first.
};

/// The node of the optimal path that was left waiting. Costs are in ticks.
struct WaitingNode {
  std::size_t step = 0;  ///< Its place on that path.
  Ticks g = 0;
  Ticks remaining = 0;
  Estimate h;                        ///< Not weighted.
  std::optional<Ticks> expanded_at;  ///< The dearer g, if it was expanded at all.
  Ticks goal_g = 0;                  ///< Of the goal that overtook it.
  Estimate goal_h;
};

}  // namespace lodestar

#include <lodestar/heuristics/sokoban/detail/guides/packing_plan.hpp>
#include <lodestar/heuristics/sokoban/detail/optimal/filling_order.hpp>

namespace lodestar::sokoban::detail {

absl::StatusOr<Squares> filling_order(const Level& level, const Limits& limits) {
  constexpr std::uint64_t kNodes = 300;
  const absl::StatusOr<PackingPlan> plan = plan_packing(level, Play::forward, 0, kNodes, limits);
  if (!plan.ok()) return plan.status();
  Squares order;
  for (const PackingStep& step : *plan) {
    std::erase(order, step.from);
    order.push_back(step.to);
  }
  return order;
}

}  // namespace lodestar::sokoban::detail

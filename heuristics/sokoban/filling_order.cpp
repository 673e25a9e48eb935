#include <lodestar/heuristics/sokoban/detail/packing_plan.hpp>
#include <lodestar/heuristics/sokoban/filling_order.hpp>

namespace lodestar::sokoban {

absl::StatusOr<Squares> filling_order(const Level& level, const Limits& limits) {
  constexpr std::uint64_t kNodes = 300;
  const absl::StatusOr<detail::PackingPlan> plan = detail::plan_packing(level, 0, kNodes, limits);
  if (!plan.ok()) return plan.status();
  Squares order;
  for (const detail::PackingStep& step : *plan) {
    std::erase(order, step.from);
    order.push_back(step.to);
  }
  return order;
}

}  // namespace lodestar::sokoban

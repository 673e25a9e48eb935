#include <algorithm>
#include <ranges>

#include <lodestar/heuristics/sokoban/detail/guides/packing_plan.hpp>
#include <lodestar/heuristics/sokoban/detail/guides/unpacking.hpp>
#include <lodestar/solver/feature_space.hpp>

namespace lodestar::sokoban::detail {

absl::StatusOr<PackingPlan> plan_packing(const Level& level, Play play, unsigned variant,
                                         std::uint64_t nodes, Limits limits) {
  const Puzzle reverse(level, Metric::pushes, {}, opposite(play));
  Watchdog watchdog(limits);
  Unpacking unpacking(reverse, variant, watchdog);
  if (watchdog.reached()) return watchdog.status();

  // A node costs a walk over the floor for each box, so a large level gets fewer.
  constexpr std::uint64_t kUsualWork = 10'000;
  const std::uint64_t work = reverse.board().size() * level.box_count();
  limits.nodes = nodes * kUsualWork / std::max(work, kUsualWork);
  lodestar::detail::FeatureSpaceSearch<Unpacking> search(unpacking, limits);
  ResultOf<Unpacking> result = search.run();
  if (result.limit.value_or(Limit::nodes) != Limit::nodes) return status_of(*result.limit);
  if (!result.solved() && unpacking.best()) result = search.path_to(*unpacking.best());

  // The boxes that were not taken away are packed first, the deepest foremost.
  Squares left = result.solved() ? result.states.back().position.boxes : reverse.board().boxes();
  std::ranges::stable_sort(left, std::greater(), [&](Square box) { return unpacking.depth(box); });
  PackingPlan plan;
  for (const Square box : left) plan.push_back({kWall, box});
  for (const auto& move : std::views::reverse(result.moves)) {
    plan.push_back({move.vanishes ? kWall : move.macro.to, move.macro.from});
  }
  return plan;
}

}  // namespace lodestar::sokoban::detail

#include <algorithm>

#include <lodestar/heuristics/sokoban/detail/fast_search.hpp>
#include <lodestar/heuristics/sokoban/detail/packing.hpp>
#include <lodestar/heuristics/sokoban/detail/tighten.hpp>
#include <lodestar/solver/feature_space.hpp>

namespace lodestar::sokoban::detail {
namespace {

constexpr std::uint64_t kFirstAttemptNodes = 6000;
constexpr std::uint64_t kPlanNodes = 2000;

void accept(Campaign& campaign, const Board& board, const std::vector<Journey>& journeys) {
  const Clock::time_point started = Clock::now();
  Solution& solution = campaign.solution();
  Watchdog watchdog(campaign.limits());
  const std::vector<Push> pushes = tighten(board, journeys, watchdog);
  solution.limit = watchdog.reached();
  solution.lurd = board.spell(pushes);
  solution.cost =
      campaign.request().metric == Metric::pushes ? std::ssize(pushes) : std::ssize(solution.lurd);
  static_cast<Proof&>(solution) = prove_from_lower_bound(solution.cost, solution.lower_bound);
  solution.search_time += Clock::now() - started;
}

}  // namespace

// A search mostly succeeds soon or is stuck for good on a plan that does not suit the level, so it
// starts again and again with another plan, and with more nodes each time.
void search_fast(Campaign& campaign, std::uint64_t nodes) {
  if (campaign.is_over()) return;
  const Puzzle puzzle(campaign.level(), Metric::pushes, campaign.request().rules);
  absl::StatusOr<DeadEnds> dead_ends = DeadEnds::create(puzzle, campaign.limits());
  if (!dead_ends.ok()) return campaign.stop(dead_ends.status());
  campaign.solution().method = Solution::Method::feature_space;
  campaign.solution().group_size = dead_ends->group_size();
  Watchdog watchdog(campaign.limits());
  const Obstructions obstructions(puzzle.board(), watchdog);
  if (watchdog.reached()) return campaign.stop(watchdog.status());

  std::uint64_t allowance = kFirstAttemptNodes;
  for (unsigned variant = 0; !campaign.is_over(); ++variant, allowance += allowance / 2) {
    if (nodes == 0) return campaign.stop(status_of(Limit::nodes));
    const std::uint64_t plan_nodes = std::min(kPlanNodes, nodes / 4);
    absl::StatusOr<PackingPlan> plan =
        plan_packing(campaign.level(), variant, plan_nodes, campaign.limits());
    if (!plan.ok()) return campaign.stop(plan.status());
    watchdog = Watchdog(campaign.limits());
    Packing packing(puzzle, *dead_ends, obstructions, *std::move(plan), variant, watchdog);
    if (watchdog.reached()) return campaign.stop(watchdog.status());

    const Clock::time_point started = Clock::now();
    const auto result = feature_space_search(packing, campaign.limits(std::min(allowance, nodes)));
    campaign.record(result, started);
    nodes -= result.statistics.expanded;
    if (result.solved()) accept(campaign, puzzle.board(), result.moves);
  }
}

}  // namespace lodestar::sokoban::detail

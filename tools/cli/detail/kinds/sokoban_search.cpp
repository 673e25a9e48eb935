#include <absl/strings/numbers.h>

#include <lodestar/cli/detail/kinds/sokoban_search.hpp>
#include <lodestar/cli/detail/search.hpp>
#include <lodestar/heuristics/sokoban/manhattan.hpp>
#include <lodestar/heuristics/sokoban/pattern_database.hpp>

namespace lodestar::cli::detail {
namespace {

using sokoban::PatternDatabase;
using sokoban::Puzzle;
using Estimate = absl::StatusOr<AnyHeuristic<Puzzle>>;

Estimate heuristic_for(const Puzzle& puzzle, const HeuristicCall& call, const Limits& limits) {
  if (call.name == "manhattan") return AnyHeuristic<Puzzle>(sokoban::Manhattan(puzzle));
  if (call.name == "matching") return Estimate(sokoban::Matching::create(puzzle, limits));
  if (call.name != "pdb") return AnyHeuristic<Puzzle>(ZeroHeuristic{});
  std::size_t boxes =
      PatternDatabase::boxes_within(puzzle, PatternDatabase::kDefaultEffort, limits);
  if (call.argument && !absl::SimpleAtoi(*call.argument, &boxes)) {
    return absl::InvalidArgumentError("pdb takes a number of boxes, as in pdb(3)");
  }
  return Estimate(PatternDatabase::create(puzzle, boxes, limits));
}

}  // namespace

absl::StatusOr<Answer> solve_sokoban(const sokoban::Level& level, sokoban::Metric metric,
                                     sokoban::Rules rules, const Settings& settings,
                                     const Limits& limits) {
  const Plan plan = make_plan(settings, limits, {.heuristic = {"matching"}});
  // Breadth-first search is optimal only if each arc is one push.
  if (plan.options.order == Order::breadth_first) rules.tunnels = false;
  const Puzzle puzzle(level, metric, rules);
  return search(puzzle, heuristic_for(puzzle, plan.heuristic, limits), plan);
}

}  // namespace lodestar::cli::detail

#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/kinds/sokoban_search.hpp>
#include <lodestar/cli/detail/search.hpp>
#include <lodestar/heuristics/sokoban/filling_order.hpp>
#include <lodestar/heuristics/sokoban/manhattan.hpp>
#include <lodestar/heuristics/sokoban/pattern_database.hpp>
#include <lodestar/heuristics/sokoban/solve.hpp>

namespace lodestar::cli::detail {
namespace {

using sokoban::Aim;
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

Answer answer_of(sokoban::Solution solution) {
  using Method = sokoban::Solution::Method;
  const bool is_astar = solution.method != Method::feature_space;
  const char* direction = solution.method == Method::backward_astar ? "backward-astar" : "astar";
  return {.outcome = solution.outcome,
          .limit = solution.limit,
          .proof = solution,
          .cost = solution.cost,
          .lower_bound = solution.lower_bound,
          .solution = std::move(solution.lurd),
          .statistics = solution.statistics,
          .algorithm = is_astar ? direction : "feature-space",
          .heuristic =
              solution.group_size > 1 ? absl::StrCat("pdb(", solution.group_size, ")") : "matching",
          .weight = is_astar ? std::optional<Fraction>(1) : std::nullopt,
          .search_time = solution.search_time};
}

absl::StatusOr<Answer> solve_by_best_method(const sokoban::Level& level,
                                            const sokoban::Request& request) {
  absl::StatusOr<sokoban::Solution> solution = sokoban::solve(level, request);
  if (!solution.ok()) return solution.status();
  const bool fell_back = request.aim == Aim::optimal_or_fast &&
                         solution->method == sokoban::Solution::Method::feature_space;
  Answer answer = answer_of(*std::move(solution));
  if (fell_back && answer.proof.guarantee != Guarantee::optimal &&
      answer.outcome != Outcome::unsolvable) {
    answer.notes.emplace_back(
        "no optimum was proved within the node budget, so this is the answer of --fast; --optimal "
        "searches on");
  }
  if (answer.limit == Limit::nodes && request.limits.nodes == Limits{}.nodes) {
    answer.notes.emplace_back(
        "the default node budget is used up; --time-limit or --node-limit replaces it");
  }
  return answer;
}

}  // namespace

absl::StatusOr<Answer> solve_sokoban(const sokoban::Level& level, sokoban::Metric metric,
                                     sokoban::Rules rules, const Settings& settings,
                                     const Limits& limits) {
  if (settings.leaves_method_open()) {
    const Aim unless_fast = settings.optimal ? Aim::optimal : Aim::optimal_or_fast;
    return solve_by_best_method(level,
                                {metric, settings.fast ? Aim::fast : unless_fast, rules, limits});
  }
  const Plan plan = make_plan(settings, limits, {.heuristic = {"matching"}});
  // Breadth-first search is optimal only if each arc is one push.
  if (plan.options.order == Order::breadth_first) rules.tunnels = false;
  Puzzle puzzle(level, metric, rules);
  if (rules.filling_order) {
    absl::StatusOr<sokoban::Squares> order = sokoban::filling_order(level, limits);
    if (!order.ok()) return stopped_in_setup(plan, order.status());
    puzzle.set_filling_order(*std::move(order));
  }
  return search(puzzle, heuristic_for(puzzle, plan.heuristic, limits), plan);
}

}  // namespace lodestar::cli::detail

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/kinds/sokoban_lab.hpp>
#include <lodestar/cli/detail/kinds/sokoban_search.hpp>
#include <lodestar/heuristics/sokoban/solve.hpp>

namespace lodestar::cli::detail {
namespace {

using sokoban::Aim;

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
    answer.notes.emplace_back(kFellBackNote);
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
                                     const Limits& limits, Trace* trace) {
  const auto search = [&](const Limits& within) -> absl::StatusOr<Answer> {
    const Plan plan = make_plan(settings, within, {.heuristic = {"matching"}});
    const OpenedLab lab = sokoban_lab(level, metric, rules, settings, within);
    return lab.ok() ? (*lab)->search(plan, nullptr, trace) : stopped_in_setup(plan, lab.status());
  };
  if (!settings.leaves_method_open()) return search(limits);

  // The best method is many searches in turn, so plain A* gets a try if someone is watching.
  if (trace != nullptr && !settings.fast) {
    constexpr std::uint64_t kWatchableNodes = 50'000;
    Limits brief = limits;
    brief.nodes = std::min(limits.nodes, kWatchableNodes);
    absl::StatusOr<Answer> answer = search(brief);
    if (!answer.ok() || answer->limit != Limit::nodes || brief.nodes == limits.nodes) return answer;
    trace->clear();
  }
  const Aim unless_fast = settings.optimal ? Aim::optimal : Aim::optimal_or_fast;
  return solve_by_best_method(level,
                              {metric, settings.fast ? Aim::fast : unless_fast, rules, limits});
}

}  // namespace lodestar::cli::detail

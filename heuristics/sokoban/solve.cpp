#include <optional>
#include <utility>

#include <lodestar/heuristics/sokoban/detail/fast/fast_search.hpp>
#include <lodestar/heuristics/sokoban/detail/optimal/rounds.hpp>
#include <lodestar/heuristics/sokoban/detail/shortening/improve.hpp>
#include <lodestar/heuristics/sokoban/solve.hpp>

namespace lodestar::sokoban {
namespace {

using detail::SolveContext;

bool is_timed(const Request& request) { return request.limits.deadline != Limits{}.deadline; }

/// Looks for any solution, with a node budget worth about two seconds. One that leaves the optimum
/// open is set aside, so that the search can go on for a cheaper one.
std::optional<Solution> find_incumbent(SolveContext& context) {
  if (context.is_over()) return std::nullopt;
  detail::search_fast(context, 2 * detail::fast_nodes_per_second(context.level()));
  Solution& solution = context.solution();
  if (solution.limit == Limit::nodes && context.limits().nodes > 0) solution.limit.reset();
  if (solution.outcome != Outcome::solved || solution.guarantee == Guarantee::optimal)
    return std::nullopt;
  const Solution found = solution;
  context.set_ceiling(found.cost);
  static_cast<Proof&>(solution) = {};
  solution.outcome = Outcome::limit;
  solution.cost = 0;
  solution.lurd.clear();
  return found;
}

/// The incumbent, with the work of all searches and what they have proved of it.
Solution settle_for(Solution incumbent, const Solution& totals) {
  // Under the ceiling, `unsolvable` says that nothing is cheaper.
  incumbent.lower_bound =
      totals.outcome == Outcome::unsolvable ? incumbent.cost : totals.lower_bound;
  static_cast<Proof&>(incumbent) = prove_from_lower_bound(incumbent.cost, incumbent.lower_bound);
  incumbent.limit = totals.limit;
  incumbent.statistics = totals.statistics;
  incumbent.search_time = totals.search_time;
  return incumbent;
}

/// `metric` is the user's, which may have a second count.
absl::Status search_optimum(SolveContext& context, Metric metric,
                            std::optional<Solution>& incumbent) {
  const Aim aim = context.request().aim;
  detail::Rounds rounds(context);
  absl::Status status = rounds.run_first();
  if (!status.ok() || aim == Aim::fast) return status;
  // No time may be left afterwards. An easy level has been solved by now.
  if (aim == Aim::optimal_or_fast && is_timed(context.request())) {
    incumbent = find_incumbent(context);
    if (incumbent && detail::has_second(metric)) {
      const Request quick{metric, Aim::fast, context.request().rules, context.limits()};
      detail::TablesByPlay none;
      incumbent = detail::shorten(context.level(), quick, *incumbent, none).value_or(*incumbent);
      context.set_ceiling(incumbent->cost);
    }
    return rounds.run_later();
  }
  // The last f-layer is often the largest, and an incumbent that is optimal saves A* all of it.
  return rounds.run_later([&] {
    if (context.request().metric == Metric::pushes) incumbent = find_incumbent(context);
  });
}

}  // namespace

absl::StatusOr<Solution> detail::solve_for_cost(const Level& level, Request request,
                                                TablesByPlay& tables) {
  const Metric metric = std::exchange(request.metric, first_of(request.metric));
  SolveContext context(level, request, tables);
  std::optional<Solution> incumbent;
  const absl::Status status = search_optimum(context, metric, incumbent);
  if (!status.ok()) return status;

  Solution& solution = context.solution();
  if (incumbent && solution.outcome == Outcome::unsolvable)
    return settle_for(*std::move(incumbent), solution);
  if (solution.outcome != Outcome::solved) tables = {};
  if (request.aim == Aim::optimal) return std::move(solution);
  // Any solution takes far less memory than the optimum.
  if (request.aim == Aim::optimal_or_fast && !incumbent && solution.limit == Limit::memory) {
    solution.limit.reset();
    lodestar::detail::release_freed_memory();
    incumbent = find_incumbent(context);
    if (solution.limit != Limit::interrupt && solution.outcome != Outcome::unsolvable)
      solution.limit = Limit::memory;
  }
  if (incumbent && solution.outcome == Outcome::limit)
    return settle_for(*std::move(incumbent), solution);

  const bool is_limited = request.limits.nodes != Limits{}.nodes || is_timed(request);
  detail::search_fast(context,
                      is_limited ? Limits{}.nodes : 60 * detail::fast_nodes_per_second(level));
  return std::move(solution);
}

absl::StatusOr<Solution> solve(const Level& level, const Request& request) {
  detail::TablesByPlay tables;
  absl::StatusOr<Solution> found = detail::solve_for_cost(level, request, tables);
  return found.ok() ? detail::shorten(level, request, *std::move(found), tables) : found;
}

}  // namespace lodestar::sokoban

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/kinds/grid_metrics.hpp>
#include <lodestar/cli/detail/kinds/grid_tour.hpp>
#include <lodestar/cli/detail/search.hpp>
#include <lodestar/heuristics/grid/tour_bounds.hpp>

namespace lodestar::cli::detail {
namespace {

using grid::Tour;

absl::StatusOr<AnyHeuristic<Tour>> heuristic_for(const Tour& tour, const Plan& plan) {
  const std::string& name = plan.heuristic.name;
  if (!is_tour_heuristic(name)) return metric_heuristic<Tour>(name, tour.route());
  const auto distances = grid::GoalDistances::build(tour, plan.options.limits);
  if (!distances.ok()) return distances.status();
  if (name == "mst") return AnyHeuristic<Tour>(grid::SpanningTree(*distances));
  return AnyHeuristic<Tour>(grid::FarthestGoal(*distances));
}

}  // namespace

absl::StatusOr<Answer> solve_tour(const grid::Route& route, const Settings& settings,
                                  const Limits& limits) {
  if (route.goals().size() > Tour::kMaxGoals) {
    return absl::InvalidArgumentError(absl::StrCat("the maze has ", route.goals().size(),
                                                   " goals, past the limit of ", Tour::kMaxGoals,
                                                   " for --goals all"));
  }
  const Plan plan = make_plan(settings, limits, {.heuristic = {"mst"}, .fast_weight = 2});
  const std::string& name = plan.heuristic.name;
  if (plan.algorithm == "jps" || name == "landmarks" || name == "pdb") {
    return absl::InvalidArgumentError(
        absl::StrCat(plan.algorithm == "jps" ? "jps" : name,
                     " is for reaching one goal; add --goals any, or use astar with mst"));
  }
  const Tour tour(route);
  return search(tour, heuristic_for(tour, plan), plan);
}

}  // namespace lodestar::cli::detail

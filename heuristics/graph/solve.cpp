#include <optional>
#include <utility>

#include <lodestar/heuristics/detail/answers.hpp>
#include <lodestar/heuristics/graph/check.hpp>
#include <lodestar/heuristics/graph/estimates.hpp>
#include <lodestar/heuristics/graph/solve.hpp>
#include <lodestar/puzzles/graph/route.hpp>
#include <lodestar/puzzles/source.hpp>
#include <lodestar/solver/any_heuristic.hpp>
#include <lodestar/solver/astar.hpp>

namespace lodestar::graph {
namespace {

struct NamedHeuristic {
  AnyHeuristic<Route> heuristic;
  const char* name;
};

/// The file's own, if a check proves it admissible, or else its scaled straight line.
std::optional<NamedHeuristic> own_heuristic(const GraphFile& file, NodeId goal,
                                            const Limits& limits) {
  const auto checked = [&](const auto& h, const char* name) -> std::optional<NamedHeuristic> {
    const auto verdict = check_estimates(file.graph, goal, h, h.denominator(), limits);
    if (!verdict.ok() || verdict->witness) return std::nullopt;
    return NamedHeuristic{Declared(h, verdict->declaration), name};
  };
  std::optional<NamedHeuristic> own;
  if (!file.given.empty()) {
    if (const absl::StatusOr<Table> table = Table::build(file.graph, file.given); table.ok())
      own = checked(*table, "given");
  } else if (!file.positions.empty()) {
    own = checked(StraightLine(file.graph, file.positions, goal), "euclidean");
  }
  if (own || file.positions.empty()) return own;
  const double unit_cost = detail::consistent_unit_cost(file.graph, file.positions);
  if (unit_cost == 0) return std::nullopt;
  return NamedHeuristic{
      consistent(StraightLine(file.graph, file.positions, std::span(&goal, 1), unit_cost)),
      "straight-line"};
}

}  // namespace

absl::StatusOr<Answer> solve(const GraphFile& file, absl::string_view start, absl::string_view goal,
                             const Limits& limits) {
  const std::optional<NodeId> from = file.graph.names().find(start);
  const std::optional<NodeId> to = file.graph.names().find(goal);
  if (!from || !to)
    return absl::InvalidArgumentError("there is no node " + in_quotes(from ? goal : start));
  const std::optional<NamedHeuristic> own = own_heuristic(file, *to, limits);
  const AnyHeuristic<Route> heuristic = own ? own->heuristic : ZeroHeuristic{};
  const AnyObserver<NodeId> unobserved;
  const Route route(file.graph, *from, *to);
  absl::StatusOr<Answer> answer = lodestar::detail::answer_of(
      route, file.graph.cost_scale(),
      [&] { return astar(route, heuristic, {.limits = limits}, unobserved); }, limits);
  if (!own)
    return lodestar::detail::with_method(std::move(answer), "dijkstra", "zero", std::nullopt);
  return lodestar::detail::with_method(std::move(answer), "astar", own->name);
}

}  // namespace lodestar::graph

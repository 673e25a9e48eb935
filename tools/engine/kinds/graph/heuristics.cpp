#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <lodestar/engine/kinds/graph/graph.hpp>
#include <lodestar/heuristics/graph/check.hpp>
#include <lodestar/heuristics/graph/estimates.hpp>
#include <lodestar/heuristics/landmarks.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/graph/estimate_table.hpp>

namespace lodestar::engine::detail {
namespace {

using GraphHeuristic = absl::StatusOr<AnyHeuristic<graph::Route>>;
using GraphInputs = const GraphHeuristicInputs&;

/// Declared as far as a check of the whole graph allows.
template <typename H>
GraphHeuristic checked(GraphInputs in, const H& h) {
  const auto verdict = graph::detail::check_estimates(in.query.file().graph, in.query.goals, h,
                                                      h.denominator(), in.limits);
  return verdict.ok() ? GraphHeuristic(Declared(h, verdict->declaration)) : verdict.status();
}

GraphHeuristic from_estimates(GraphInputs in, const graph::Estimates& estimates) {
  const graph::Graph& graph = in.query.file().graph;
  for (NodeId node = 0; node < estimates.size(); ++node) {
    if (estimates[node] || std::ranges::binary_search(in.query.goals, node)) continue;
    in.space.add_notes(
        {absl::StrCat(heuristic_phrase(in.call.to_string()), " has no value for ",
                      in_quotes(graph.names()[node]), "; nodes without one count as 0")});
    break;
  }
  const absl::StatusOr<graph::Table> table = graph::Table::build(graph, estimates);
  return table.ok() ? checked(in, *table) : table.status();
}

GraphHeuristic given_estimates(GraphInputs in) {
  if (!in.query.file().given.empty()) return from_estimates(in, in.query.file().given);
  return absl::InvalidArgumentError(heuristic_phrase(in.call.name) +
                                    " needs nodes with h values, such as A [h=3]");
}

GraphHeuristic tabled_estimates(GraphInputs in) {
  if (!in.call.argument)
    return absl::InvalidArgumentError(heuristic_phrase(in.call.name) +
                                      " needs a file, as in table(h.txt)");
  const graph::Names& names = in.query.file().graph.names();
  const auto read = [&]() -> absl::StatusOr<std::shared_ptr<const graph::Estimates>> {
    const absl::StatusOr<Source> source = in.reading.load(*in.call.argument);
    if (!source.ok()) return source.status();
    const auto find = [&](absl::string_view name) { return find_node(names, name); };
    auto estimates =
        graph::read_estimates(*source, names.size(), find, decimal_mark_of(in.reading.options));
    if (!estimates.ok()) return estimates.status();
    return std::make_shared<const graph::Estimates>(*std::move(estimates));
  };
  const auto estimates = in.query.shared->tables.get(
      *in.call.argument, in.limits,
      [&](const Limits& limits) { return lodestar::detail::watched(limits, read); });
  return estimates.ok() ? from_estimates(in, **estimates) : estimates.status();
}

/// A unit of the positions costs `unit_cost`. Only one that is not known to be safe is checked.
GraphHeuristic line_at(GraphInputs in, double unit_cost) {
  const graph::GraphFile& file = in.query.file();
  if (file.positions.empty()) {
    return absl::InvalidArgumentError(
        absl::StrCat(heuristic_phrase(in.call.name),
                     " needs a position for every node: pos=\"x,y\" in DOT, x and y in GraphML or "
                     "JSON, or a .co file beside a .gr"));
  }
  const graph::StraightLine line(file.graph, file.positions, in.query.goals, unit_cost);
  return unit_cost <= in.query.shared->unit_cost ? GraphHeuristic(Declared(line, kConsistent))
                                                 : checked(in, line);
}

GraphHeuristic landmark_bounds(GraphInputs in) {
  using Shared = std::shared_ptr<const Landmarks<Ticks>>;
  const absl::StatusOr<int> count = whole_argument(in.call, 8, Landmarks<Ticks>::kMaxCount);
  if (!count.ok()) return count.status();
  const absl::StatusOr<Shared> landmarks = in.query.shared->landmarks.get(
      *count, in.limits, [&](const Limits& limits) -> absl::StatusOr<Shared> {
        auto built = Landmarks<Ticks>::build(in.query.file().graph, *count, limits);
        if (!built.ok()) return built.status();
        return std::make_shared<const Landmarks<Ticks>>(*std::move(built));
      });
  if (!landmarks.ok()) return landmarks.status();
  const auto toward = (*landmarks)->toward(in.query.goals);
  const auto estimate = [toward](NodeId node) {
    return toward.is_capped(node) ? kDeadEnd : std::optional(toward(node));
  };
  return GraphHeuristic(Declared(estimate, toward.declaration()));
}

/// One whole search from the goals gives the same values. It serves where there is no hierarchy,
/// and where the queries are too few to repay a large one.
GraphHeuristic true_costs(GraphInputs in) {
  constexpr std::size_t kQueriesToRepayIt = 100;
  constexpr std::size_t kFewArcs = 2000;
  const graph::Graph& graph = in.query.file().graph;
  if (in.query.shared->queries >= kQueriesToRepayIt || graph.arc_count() <= kFewArcs) {
    const auto hierarchy = in.query.shared->hierarchy(in.reading.host.tables, in.limits);
    if (!hierarchy.ok()) return hierarchy.status();
    if (*hierarchy) return GraphHeuristic((*hierarchy)->toward(in.query.goals));
  }
  const auto costs = std::make_shared<std::vector<std::optional<Ticks>>>(graph.size());
  const absl::Status status = for_each_distance(
      graph.size(), in.query.goals, [&](NodeId node, auto&& emit) { graph.arcs_to(node, emit); },
      in.limits, [&](NodeId node, Ticks cost) { (*costs)[node] = cost; });
  if (!status.ok()) return status;
  return GraphHeuristic(consistent([costs](NodeId node) { return (*costs)[node]; }));
}

}  // namespace

const std::vector<GraphHeuristicRow>& graph_heuristics() {
  constexpr const char* kChecked = "checked against the graph";
  using Shared = const SharedGraphFile&;
  static const std::vector<GraphHeuristicRow> kRows = {
      {{kGivenValues.name, "The file's own h values", kChecked, "", true},
       [](Shared graph) { return !graph.file.given.empty(); },
       given_estimates},
      {{"table", "Values from lines of NODE ESTIMATE", kChecked, "FILE", true},
       [](Shared /*graph*/) { return false; },
       tabled_estimates},
      {{kEuclideanLine.name, "The straight line between positions", kChecked, "", true},
       [](Shared graph) { return !graph.file.positions.empty(); },
       [](GraphInputs in) { return line_at(in, 1); }},
      {{kScaledLine.name, "The same, scaled to the costs' units", guarantee_text(kConsistent)},
       [](Shared graph) { return graph.unit_cost > 0 && graph.unit_cost < 0.999; },
       [](GraphInputs in) { return line_at(in, in.query.shared->unit_cost); }},
      {{kGraphLandmarks.name, "Bounds from exact distances to K nodes (default 8)",
        guarantee_text<Landmarks<Ticks>::Toward>(), "K"},
       [](Shared /*graph*/) { return true; },
       landmark_bounds},
      {{"hierarchy", "The true cost, from a contraction hierarchy", guarantee_text(kConsistent)},
       [](Shared /*graph*/) { return true; },
       true_costs}};
  return kRows;
}

}  // namespace lodestar::engine::detail

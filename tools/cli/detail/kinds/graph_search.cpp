#include <algorithm>
#include <optional>
#include <utility>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/kinds/graph_search.hpp>
#include <lodestar/cli/detail/proof_text.hpp>
#include <lodestar/cli/detail/search.hpp>
#include <lodestar/cli/detail/suggest.hpp>
#include <lodestar/heuristics/graph/check.hpp>
#include <lodestar/heuristics/graph/estimates.hpp>
#include <lodestar/heuristics/landmarks.hpp>
#include <lodestar/puzzles/graph/edge_list.hpp>
#include <lodestar/puzzles/graph/route.hpp>

namespace lodestar::cli::detail {
namespace {

using Heuristic = absl::StatusOr<AnyHeuristic<graph::Route>>;
using GraphLandmarks = Landmarks<Ticks>;

/// Makes the heuristics of one query, and collects what the user should know about them.
class HeuristicMaker {
 public:
  HeuristicMaker(const GraphQuery& query, const Limits& limits)
      : file_(*query.file), graph_(file_.graph), goal_(query.goal), limits_(limits) {}

  /// The result must not outlive this.
  Heuristic make(const HeuristicCall& call) {
    notes.clear();
    if (call.name == "given") {
      if (file_.given.empty())
        return absl::InvalidArgumentError("given needs nodes with h values, such as A [h=3]");
      return from_estimates(call, file_.given);
    }
    if (call.name == "table") return from_file(call);
    if (call.name == "euclidean") {
      if (!file_.positions.empty())
        return checked(call, graph::StraightLine(graph_, file_.positions, goal_));
      return absl::InvalidArgumentError(
          "euclidean needs a position for every node: pos=\"x,y\" in DOT, or a .co file beside a "
          ".gr");
    }
    if (call.name == "landmarks") return from_landmarks(call);
    return Heuristic(ZeroHeuristic{});
  }

  std::vector<std::string> notes;

 private:
  Heuristic from_file(const HeuristicCall& call) {
    if (!call.argument) return absl::InvalidArgumentError("table needs a file, as in table(h.txt)");
    const absl::StatusOr<Source> source = Source::load(*call.argument);
    if (!source.ok()) return source.status();
    const auto estimates = graph::read_estimates(
        *source, graph_.size(),
        [&](absl::string_view name) { return find_node(graph_.names(), name); });
    return estimates.ok() ? from_estimates(call, *estimates) : estimates.status();
  }

  Heuristic from_estimates(const HeuristicCall& call, const graph::Estimates& estimates) {
    for (NodeId node = 0; node < estimates.size() && notes.empty(); ++node) {
      if (estimates[node] || node == goal_) continue;
      notes.push_back(absl::StrCat(call.to_string(), " has no value for ",
                                   in_quotes(graph_.names()[node]),
                                   "; nodes without one count as 0"));
    }
    const absl::StatusOr<graph::Table> table = graph::Table::build(graph_, estimates);
    return table.ok() ? checked(call, *table) : table.status();
  }

  template <typename H>
  Heuristic checked(const HeuristicCall& call, const H& heuristic) {
    const auto verdict =
        graph::check_estimates(graph_, goal_, heuristic, heuristic.denominator(), limits_);
    if (!verdict.ok()) return verdict.status();
    if (const std::optional<graph::Overestimate>& witness = verdict->witness) {
      const Ticks scale = graph_.cost_scale();
      const auto said =
          product({witness->estimate.value_or(0), scale}, {1, heuristic.denominator()});
      notes.push_back(absl::StrCat(
          call.to_string(), " overestimates at ", in_quotes(graph_.names()[witness->node]),
          ": it says ", witness->estimate && said ? to_decimal(*said) : "inf",
          ", but the true cost to the goal is ", cost_text(witness->distance, scale)));
    }
    return Heuristic(Declared(heuristic, verdict->declaration));
  }

  Heuristic from_landmarks(const HeuristicCall& call) {
    const absl::StatusOr<int> count = whole_argument(call, 8, GraphLandmarks::kMaxCount);
    if (!count.ok()) return count.status();
    landmarks_ = GraphLandmarks::build(graph_, *count, limits_);
    if (!landmarks_.ok()) return landmarks_.status();
    return Heuristic(landmarks_->toward(std::span(&goal_, 1)));
  }

  const graph::GraphFile& file_;
  const graph::Graph& graph_;
  NodeId goal_;
  Limits limits_;
  absl::StatusOr<GraphLandmarks> landmarks_;
};

}  // namespace

absl::StatusOr<NodeId> find_node(const graph::Names& names, absl::string_view name) {
  if (const std::optional<NodeId> node = names.find(name)) return *node;
  if (!names.written().empty()) return unknown_name("node", name, names.written());
  return absl::InvalidArgumentError(
      absl::StrCat("there is no node ", in_quotes(name), ": they run from 1 to ", names.size()));
}

// With one query to a file, landmarks cost more than they save, so `auto` never picks them.
absl::StatusOr<Answer> solve_graph(const GraphQuery& query, const Settings& settings,
                                   const Limits& limits) {
  const graph::GraphFile& file = *query.file;
  const char* usual = !file.given.empty()       ? "given"
                      : !file.positions.empty() ? "euclidean"
                                                : "zero";
  Plan plan = make_plan(settings, limits, {.heuristic = {usual}});
  HeuristicMaker maker(query, limits);
  Heuristic heuristic = maker.make(plan.heuristic);

  // A file's own h is kept for what it can teach. Positions may be only a drawing's.
  const bool must_hold =
      settings.optimal || (plan.heuristic.name == "euclidean" && plan.algorithm != "greedy");
  if (!settings.heuristic && must_hold && heuristic.ok() &&
      !heuristic->declaration().admissible()) {
    plan.heuristic = {"zero"};
    heuristic = maker.make(plan.heuristic);
  }
  if (settings.leaves_method_open() && plan.heuristic.name == "zero") plan.algorithm = "dijkstra";

  absl::StatusOr<Answer> answer =
      search(graph::Route(file.graph, query.start, query.goal), heuristic, plan);
  if (!answer.ok()) return answer;
  answer->notes = file.notes;
  answer->notes.insert(answer->notes.end(), maker.notes.begin(), maker.notes.end());
  return answer;
}

}  // namespace lodestar::cli::detail

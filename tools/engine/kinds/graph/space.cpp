#include <algorithm>
#include <cstddef>
#include <limits>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>

#include <lodestar/engine/detail/search/puzzle_space.hpp>
#include <lodestar/engine/kinds/graph/graph.hpp>
#include <lodestar/heuristics/graph/check.hpp>
#include <lodestar/heuristics/graph/estimates.hpp>
#include <lodestar/solver/detail/nearest.hpp>

namespace lodestar::engine::detail {
namespace {

class GraphSpace final : public PuzzleSpace<graph::Route> {
 public:
  GraphSpace(const GraphQuery& query, const Reading& reading)
      : PuzzleSpace({query.file().graph, query.start, query.goals}, reading.host,
                    query.file().graph.cost_scale()),
        query_(query),
        reading_(reading) {
    if (query.shared->queries > 1) workspaces_ = &query.shared->workspaces;
  }

  Expression usual_heuristic() const override {
    if (!file_.given.empty()) return kGivenValues;
    if (file_.positions.empty()) return kZero;
    if (query_.shared->unit_cost == 0 || query_.shared->unit_cost >= 1) return kEuclideanLine;
    const graph::StraightLine line(graph_, file_.positions, query_.goals, 1);
    const auto verdict =
        graph::detail::check_estimates(graph_, query_.goals, line, line.denominator());
    return verdict.ok() && !verdict->witness ? kEuclideanLine : kScaledLine;
  }
  Expression best_heuristic() const override { return kGraphLandmarks; }

  Rows heuristic_names() const override {
    Rows names;
    for (const GraphHeuristicRow& row : graph_heuristics()) {
      if (row.applies(*query_.shared)) names.push_back(row.name);
    }
    return names;
  }

  absl::StatusOr<Answer> search(const Plan& plan, Trial* trial, Trace* trace) override {
    if (!plan.algorithm->skips_states) return PuzzleSpace::search(plan, trial, trace);
    const Limits& limits = plan.options.limits;
    const auto hierarchy = query_.shared->hierarchy(reading_.host.tables, limits);
    if (!hierarchy.ok()) return with_method(plan, hierarchy.status());
    if (*hierarchy) {
      return carry_out(plan, kConsistent, false, [&] {
        return lodestar::detail::answer_of(
            puzzle_, cost_scale_, [&] { return (*hierarchy)->search(puzzle_, limits); }, limits);
      });
    }
    Plan instead = plan;
    instead.algorithm = &kAStar;
    instead.heuristic = kGraphLandmarks;
    return PuzzleSpace::search(instead, trial, trace);
  }

  absl::StatusOr<Nearest> nearest(const Expression& expression, const Limits& limits) {
    const Made h = heuristic(expression, limits);
    if (!h.ok()) return h.status();
    const auto path = guarded([&] {
      return lodestar::detail::path_to_nearest(
          graph_.size(), query_.start,
          [&](NodeId node, lodestar::detail::EmitArc emit) { graph_.arcs_from(node, emit); },
          [&](NodeId node) { return (*h)(node).value_or(std::numeric_limits<Ticks>::max()); },
          limits);
    });
    if (!path.ok()) return path.status();
    return Nearest{Fraction(path->cost, cost_scale_), puzzle_.spell(path->nodes, {})};
  }

  std::vector<NodePosition> positions(const Trace& trace) const override {
    if (file_.positions.empty()) return {};
    std::vector<NodePosition> found;
    found.reserve(trace.nodes.size());
    for (const StateView& node : trace.nodes) {
      const auto [x, y] = file_.positions[*graph_.names().find(node.name)];
      found.push_back({x, y});
    }
    return found;
  }

  absl::Status add_estimates(Run& run, const Expression& expression,
                             const Limits& limits) override {
    if (!is_small()) return absl::OkStatus();
    const Made h = heuristic(expression, limits);
    if (!h.ok()) return h.status();
    return guarded([&] {
      for (NodeId node = 0; node < graph_.size(); ++node) {
        const std::optional<Ticks> ticks = (*h)(node);
        run.estimates.push_back(
            ticks ? rounded(static_cast<double>(*ticks) / static_cast<double>(h->denominator()) /
                            static_cast<double>(cost_scale_))
                  : "∞");
      }
      return absl::OkStatus();
    });
  }

  /// A program that adds the costs up needs every digit that a double holds.
  Json instance_json() const override {
    return graph_json(
        [](Fraction cost) { return is_decimal(cost) ? Json(cost) : exactly(to_double(cost)); });
  }

 private:
  static Json exactly(double x) { return Json::written(absl::StrFormat("%.17g", x)); }

  Json graph_json(Json (*cost_json)(Fraction)) const {
    Rows names;
    std::vector<Json> arcs;
    for (NodeId node = 0; node < graph_.size(); ++node) {
      names.push_back(graph_.names()[node]);
      graph_.arcs_from(node, [&](NodeId next, Ticks cost) {
        arcs.push_back(Json::tuple({names[node], json(next), cost_json({cost, cost_scale_})}));
      });
    }
    Fields positions;
    for (const auto& [x, y] : file_.positions)
      positions.push_back({names[positions.size()], Json::tuple({exactly(x), exactly(y)})});
    Fields fields = {{"puzzle", "graph"},
                     {"directed", !graph_.is_symmetric()},
                     {"start", json(query_.start)},
                     {"goal", json(query_.goals[0])},
                     {"nodes", Json::array(names)},
                     {"arcs", Json::array(arcs)},
                     {"positions", Json::object(positions)}};
    if (query_.goals.size() > 1)
      fields.push_back(
          {"goals", Json::array(query_.goals, [&](NodeId goal) { return json(goal); })});
    return Json::object(fields);
  }

  /// A larger graph is drawn as its search tree.
  bool is_small() const {
    constexpr std::size_t kMostNodes = 400;
    constexpr std::size_t kMostArcs = 4000;
    return graph_.size() <= kMostNodes && graph_.arc_count() <= kMostArcs;
  }

  void add_views(Scene& scene) const override {
    scene.is_graph = true;
    if (!is_small()) return;
    GraphView view{
        .is_directed = !graph_.is_symmetric(), .start = query_.start, .goals = query_.goals};
    for (NodeId node = 0; node < graph_.size(); ++node) {
      view.names.push_back(graph_.names()[node]);
      graph_.arcs_from(node, [&](NodeId next, Ticks cost) {
        if (view.is_directed || node <= next) view.arcs.push_back({node, next, cost});
      });
    }
    for (const auto& [x, y] : file_.positions) view.positions.push_back({x, y});
    scene.graph = std::move(view);
  }

  Json scene_json() const override {
    if (!is_small()) return Json::object({{"puzzle", "graph"}});
    return graph_json([](Fraction cost) { return Json(cost); });
  }

  Json json(const NodeId& node) const override { return graph_.names()[node]; }
  const char* move_separator() const override { return " -> "; }

  Ticks most_path_cost() const override {
    Priority total = 0;
    for (NodeId node = 0; node < graph_.size(); ++node)
      graph_.arcs_from(node, [&](NodeId /*next*/, Ticks cost) { total += cost; });
    return static_cast<Ticks>(std::min<Priority>(total, std::numeric_limits<Ticks>::max()));
  }

  Made named(const Expression& call, const Limits& limits) override {
    return find_row(graph_heuristics(), call)->make({query_, reading_, *this, call, limits});
  }

  /// A file's own values say nothing of the start, and landmarks do only if arcs go both ways.
  Made named_backward(const Expression& call, const Limits& limits) override {
    const bool is_line = call == kEuclideanLine || call == kScaledLine;
    const bool serves = is_line ? query_.shared->unit_cost > 0
                                : call.name == kGraphLandmarks.name && graph_.is_symmetric();
    if (!serves) return Made(ZeroHeuristic{});
    const Expression& used = is_line ? kScaledLine : call;
    return find_row(graph_heuristics(), used)->make({way_back_, reading_, *this, used, limits});
  }

  // `euclidean` may overestimate where `0.8*euclidean` does not, so the whole is checked.
  Made vetted(const Expression& expression, const AnyHeuristic<graph::Route>& h,
              const Limits& limits) override {
    if (h.declaration().factor || !externals_in(expression).empty()) return h;
    auto known = verdicts_.find(expression.to_string());
    if (known == verdicts_.end()) {
      const auto verdict = guarded([&] {
        return graph::detail::check_estimates(graph_, query_.goals, h, h.denominator(), limits);
      });
      if (!verdict.ok()) return verdict.status();
      if (verdict->witness) note_overestimate(expression, *verdict->witness, h.denominator());
      known = verdicts_.emplace(expression.to_string(), verdict->declaration).first;
    }
    return known->second.factor ? Made(Declared(h, known->second)) : h;
  }

  void note_overestimate(const Expression& expression, const graph::Overestimate& witness,
                         Ticks denominator) {
    const Estimate said = witness.estimate ? Estimate({*witness.estimate, denominator}) : kDeadEnd;
    const ExcessText text(said, witness.distance, 0, cost_scale_);
    add_notes({absl::StrCat(
        heuristic_phrase(expression.to_string()), " overestimates at ",
        in_quotes(graph_.names()[witness.node]), ": it says ", text.h,
        ", but the true cost to the goal is ", text.cost,
        start_reaches(witness.node)
            ? ""
            : "; the start cannot reach that node, so an audit from here does not cover it")});
  }

  bool start_reaches(NodeId target) const {
    std::vector<bool> seen(graph_.size());
    seen[query_.start] = true;
    for (std::vector<NodeId> waiting = {query_.start}; !waiting.empty() && !seen[target];) {
      const NodeId node = waiting.back();
      waiting.pop_back();
      graph_.arcs_from(node, [&](NodeId next, Ticks /*cost*/) {
        if (!seen[next]) waiting.push_back(next);
        seen[next] = true;
      });
    }
    return seen[target];
  }

  std::map<std::string, Declaration> verdicts_;
  const GraphQuery& query_;
  const GraphQuery way_back_{query_.shared, query_.goals[0], {query_.start}};
  const Reading& reading_;
  const graph::GraphFile& file_ = query_.file();
  const graph::Graph& graph_ = file_.graph;
};

}  // namespace

std::unique_ptr<SearchSpace> graph_space(const GraphQuery& query, const Reading& reading) {
  return std::make_unique<GraphSpace>(query, reading);
}

absl::StatusOr<Nearest> nearest_on_graph(const GraphQuery& query, const Reading& reading,
                                         const Expression& heuristic, const Limits& limits) {
  return GraphSpace(query, reading).nearest(heuristic, limits);
}

}  // namespace lodestar::engine::detail

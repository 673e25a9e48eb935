#include <algorithm>
#include <deque>
#include <limits>

#include <absl/strings/str_format.h>

#include <lodestar/cli/detail/kinds/graph.hpp>
#include <lodestar/cli/detail/kinds/graph_lab.hpp>
#include <lodestar/cli/detail/lab/json.hpp>
#include <lodestar/cli/detail/lab/puzzle_lab.hpp>
#include <lodestar/cli/detail/proof_text.hpp>
#include <lodestar/heuristics/graph/check.hpp>
#include <lodestar/heuristics/graph/estimates.hpp>
#include <lodestar/heuristics/landmarks.hpp>
#include <lodestar/puzzles/graph/route.hpp>

namespace lodestar::cli::detail {
namespace {

class GraphLab final : public PuzzleLab<graph::Route> {
 public:
  GraphLab(const GraphQuery& query, const Settings& settings)
      : PuzzleLab({query.file->graph, query.start, query.goal}, settings,
                  query.file->graph.cost_scale()),
        file_(*query.file),
        graph_(file_.graph),
        goal_(query.goal) {
    notes_ = file_.notes;
  }

  Expression usual_heuristic() const override {
    return {!file_.given.empty() ? "given" : !file_.positions.empty() ? "euclidean" : "zero"};
  }
  Expression best_heuristic() const override { return {"landmarks"}; }
  std::vector<std::string> heuristic_names() const override {
    std::vector<std::string> names;
    if (!file_.given.empty()) names.emplace_back("given");
    if (!file_.positions.empty()) names.emplace_back("euclidean");
    names.emplace_back("landmarks");
    return names;
  }

  std::string instance_json() const override {
    std::vector<std::string> nodes;
    std::vector<std::string> arcs;
    std::vector<std::string> positions;
    for (NodeId node = 0; node < graph_.size(); ++node) {
      nodes.push_back(json(node));
      graph_.arcs_from(node, [&](NodeId next, Ticks cost) {
        arcs.push_back(absl::StrCat("[", nodes[node], ",", json(next), ",",
                                    cost_text(cost, graph_.cost_scale()), "]"));
      });
      if (file_.positions.empty()) continue;
      positions.push_back(absl::StrFormat("%s:[%.17g,%.17g]", nodes[node], file_.positions[node].x,
                                          file_.positions[node].y));
    }
    return json_object(
        {{"puzzle", "graph"},
         {"directed", truth(!graph_.is_symmetric())},
         {"start", Literal{json(puzzle_.starts()[0])}},
         {"goal", Literal{json(goal_)}},
         {"nodes", Literal{json_array(nodes)}},
         {"arcs", Literal{json_array(arcs)}},
         {"positions", Literal{absl::StrCat("{", absl::StrJoin(positions, ","), "}")}}});
  }

 private:
  /// A larger graph is drawn as its search tree.
  std::string scene_json() const override {
    constexpr std::size_t kMostNodes = 400;
    constexpr std::size_t kMostArcs = 4000;
    return graph_.size() <= kMostNodes && graph_.arc_count() <= kMostArcs ? instance_json()
                                                                          : R"({"puzzle":"graph"})";
  }

  std::string json(const NodeId& node) const override { return json_string(graph_.names()[node]); }

  Ticks dearest_path() const override {
    Priority total = 0;
    for (NodeId node = 0; node < graph_.size(); ++node) {
      graph_.arcs_from(node, [&](NodeId /*next*/, Ticks cost) { total += cost; });
    }
    return static_cast<Ticks>(std::min<Priority>(total, std::numeric_limits<Ticks>::max()));
  }

  Made named(const Expression& call, const Limits& limits) override {
    if (call.name == "given") {
      if (file_.given.empty())
        return absl::InvalidArgumentError("given needs nodes with h values, such as A [h=3]");
      return from_estimates(call, file_.given, limits);
    }
    if (call.name == "table") return from_file(call, limits);
    if (call.name == "landmarks") return from_landmarks(call, limits);
    if (!file_.positions.empty())
      return checked(call, graph::StraightLine(graph_, file_.positions, goal_), limits);
    return absl::InvalidArgumentError(
        "euclidean needs a position for every node: pos=\"x,y\" in DOT, or a .co file beside a "
        ".gr");
  }

  Made from_file(const Expression& call, const Limits& limits) {
    if (!call.argument) return absl::InvalidArgumentError("table needs a file, as in table(h.txt)");
    const auto estimates = load_estimates(*call.argument, graph_.names(), settings_, limits);
    return estimates.ok() ? from_estimates(call, *estimates, limits) : estimates.status();
  }

  Made from_estimates(const Expression& call, const graph::Estimates& estimates,
                      const Limits& limits) {
    for (NodeId node = 0; node < estimates.size(); ++node) {
      if (estimates[node] || node == goal_) continue;
      notes_.push_back(absl::StrCat(call.to_string(), " has no value for ",
                                    in_quotes(graph_.names()[node]),
                                    "; nodes without one count as 0"));
      break;
    }
    const absl::StatusOr<graph::Table> table = graph::Table::build(graph_, estimates);
    return table.ok() ? checked(call, *table, limits) : table.status();
  }

  template <typename H>
  Made checked(const Expression& call, const H& h, const Limits& limits) {
    const auto verdict = graph::check_estimates(graph_, goal_, h, h.denominator(), limits);
    if (!verdict.ok()) return verdict.status();
    if (const std::optional<graph::Overestimate>& witness = verdict->witness) {
      const Estimate said =
          witness->estimate ? Estimate({*witness->estimate, h.denominator()}) : kDeadEnd;
      notes_.push_back(absl::StrCat(call.to_string(), " overestimates at ",
                                    in_quotes(graph_.names()[witness->node]), ": it says ",
                                    estimate_text(said, graph_.cost_scale()),
                                    ", but the true cost to the goal is ",
                                    cost_text(witness->distance, graph_.cost_scale())));
    }
    return Made(Declared(h, verdict->declaration));
  }

  Made from_landmarks(const Expression& call, const Limits& limits) {
    const absl::StatusOr<int> count = whole_argument(call, 8, Landmarks<Ticks>::kMaxCount);
    if (!count.ok()) return count.status();
    absl::StatusOr<Landmarks<Ticks>> built = Landmarks<Ticks>::build(graph_, *count, limits);
    if (!built.ok()) return built.status();
    const auto toward = landmarks_.emplace_back(*std::move(built)).toward(std::span(&goal_, 1));
    return Made(consistent([toward](NodeId node) {
      return toward.is_capped(node) ? kDeadEnd : std::optional(toward(node));
    }));
  }

  const graph::GraphFile& file_;
  const graph::Graph& graph_;
  NodeId goal_;
  std::deque<Landmarks<Ticks>> landmarks_;
};

}  // namespace

std::unique_ptr<Lab> graph_lab(const GraphQuery& query, const Settings& settings) {
  return std::make_unique<GraphLab>(query, settings);
}

}  // namespace lodestar::cli::detail


#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include <lodestar/engine/kinds/graph/graph.hpp>
#include <lodestar/puzzles/graph/replay.hpp>

namespace lodestar::engine::detail {
namespace {

/// A comma in a name such as "(0, 1)" parts nothing.
std::string one_a_line(absl::string_view route) {
  std::string lines = absl::StrReplaceAll(route, {{"->", "\n"}});
  bool is_bracketed = false;
  for (char& symbol : lines) {
    is_bracketed = symbol == '(' || (is_bracketed && symbol != ')');
    if (symbol == ',' && !is_bracketed) symbol = '\n';
  }
  return lines;
}

class GraphProblem final : public Problem {
 public:
  GraphProblem(GraphQuery query, const Reading& reading)
      : query_(std::move(query)), reading_(reading) {}

  std::string description() const override {
    constexpr std::size_t kMostNamed = 3;
    const auto name = [&](std::string* text, NodeId node) { *text += graph_.names()[node]; };
    const std::string& read_as = query_.file().read_as;
    return absl::StrCat(graph_.is_symmetric() ? "undirected" : "directed", " graph, ",
                        counted(graph_.size(), "node"), read_as.empty() ? "" : ", ", read_as,
                        ", from ", graph_.names()[query_.start], " to ",
                        query_.goals.size() > kMostNamed
                            ? "any of " + counted(query_.goals.size(), "goal")
                            : absl::StrJoin(query_.goals, " or ", name));
  }

  absl::StatusOr<Answer> solve(const Method& method, const Limits& limits, Trace* trace) override {
    std::unique_ptr<SearchSpace> space = graph_space(query_, reading_);
    const bool takes_hierarchy = hierarchy_pays(limits);
    Plan plan = make_plan(method, limits,
                          {takes_hierarchy ? &kHierarchySearch : &kAStar, first_choice(method)});
    // A file's own h is kept for what it can teach, but it is not meant for every query. Positions
    // may be only a drawing's.
    const bool must_hold = method.optimal || query_.shared->queries > 1 ||
                           (plan.heuristic != kGivenValues && plan.options.order != Order::greedy);
    if (!method.heuristic && must_hold &&
        !space->declaration(plan.heuristic, limits).value_or(kAdmissible).admissible()) {
      plan.heuristic = query_.shared->unit_cost > 0 ? kScaledLine : kZero;
      space = graph_space(query_, reading_);  // Without the note on what is not used.
    }
    if (is_open(method) && !takes_hierarchy && plan.heuristic == kZero) plan.algorithm = &kDijkstra;
    absl::StatusOr<Answer> answer = space->search(plan, nullptr, trace);
    if (answer.ok() && algorithm_of(method).skips_states && answer->algorithm == kAStar.name)
      answer->notes.emplace_back("this graph needs too many shortcuts, so landmarks are used");
    if (answer.ok() && answer->outcome == Outcome::unsolvable && reading_.options.has(kNearest))
      add_nearest(method.heuristic.value_or(own_heuristic()), limits, *answer);
    return answer;
  }

  Sketch sketch() const override { return graph_.size() <= 40 ? Sketch::search : Sketch::nothing; }

  OpenedSpace space(const Method& /*method*/, const Limits& /*limits*/) override {
    return graph_space(query_, reading_);
  }

  /// Names are parted by commas, arrows or line ends; spaces part those that are not a name whole.
  absl::StatusOr<Rows> read_moves(absl::string_view text) const override {
    Rows moves;
    const std::string listed = one_a_line(text);
    for (absl::string_view part : absl::StrSplit(listed, '\n')) {
      part = absl::StripAsciiWhitespace(part);
      const char* gaps = graph_.names().find(part) ? "\n" : " \t";
      for (const absl::string_view name :
           absl::StrSplit(part, absl::ByAnyChar(gaps), absl::SkipEmpty())) {
        moves.emplace_back(name);
      }
    }
    // People write a route with its start.
    if (!moves.empty() && graph_.names().find(moves[0]) == query_.start) moves.erase(moves.begin());
    return moves;
  }

  Replay replay(std::span<const std::string> moves) const override {
    return graph::detail::replay(graph_, query_.start, query_.goals, moves);
  }

  std::vector<Fact> show(std::span<const std::string> moves) const override {
    return {{"Route", absl::StrCat(graph_.names()[query_.start], moves.empty() ? "" : " -> ",
                                   absl::StrJoin(moves, " -> "))}};
  }

  Json given_json() const override {
    const auto exactly = [](Fraction x) { return is_decimal(x) ? to_decimal(x) : x.to_string(); };
    const auto text_of = [&](const graph::Estimate& h) {
      return h.is_dead_end ? "inf" : exactly(h.value);
    };
    constexpr std::size_t kMostArcs = 100'000;
    if (graph_.arc_count() > kMostArcs) return {};
    Rows costs;
    costs.reserve(graph_.arc_count());
    for (NodeId node = 0; node < graph_.size(); ++node) {
      for (const graph::Graph::Arc& arc : graph_.arcs(node))
        costs.push_back(exactly({arc.cost, cost_scale()}));
    }
    const auto estimate_json = [&](const auto& h) { return or_null(h, text_of); };
    return Json::object(
        {{"h", Json::array(query_.file().given, estimate_json)}, {"costs", Json::array(costs)}});
  }

  Ticks cost_scale() const override { return graph_.cost_scale(); }

 private:
  Expression own_heuristic() const {
    if (!query_.file().given.empty()) return kGivenValues;
    return query_.file().positions.empty() ? kZero : kEuclideanLine;
  }

  /// Landmarks take 8 or 16 whole searches to place, which only many queries repay. Checking a
  /// heuristic for each of those would take longer than its search.
  Expression first_choice(const Method& method) const {
    constexpr std::size_t kQueriesForLandmarks = 50;
    if (query_.shared->queries < kQueriesForLandmarks) return own_heuristic();
    if (is_open(method)) return kGraphLandmarks;
    return query_.shared->unit_cost > 0 ? kScaledLine : own_heuristic();
  }

  /// Building takes about as long as 2,000 queries with landmarks. One query pays for it and must
  /// not fail for that. The estimates are generous, since the choice may not depend on the clock.
  bool hierarchy_pays(const Limits& limits) const {
    constexpr std::size_t kQueries = 2000;
    constexpr auto kTimePerArc = std::chrono::microseconds(100);
    constexpr std::size_t kBytesPerArc = 1024;
    constexpr std::size_t kArcsForAnyGraph = 30'000;  // Even a small one may take a while to fail.
    const std::size_t arcs = kArcsForAnyGraph + std::max(graph_.arc_count(), graph_.size());
    return query_.shared->queries >= kQueries && limits.memory_bytes / kBytesPerArc > arcs &&
           reading_.budget.time_limit.value_or(Clock::duration::max()) >
               static_cast<std::int64_t>(arcs) * kTimePerArc;
  }

  void add_nearest(const Expression& heuristic, const Limits& limits, Answer& answer) const {
    absl::StatusOr<Nearest> nearest = nearest_on_graph(query_, reading_, heuristic, limits);
    if (!nearest.ok())
      return answer.notes.push_back(absl::StrCat("--nearest: ", nearest.status().message()));
    answer.nearest = *std::move(nearest);
    if (heuristic == kZero)
      answer.notes.emplace_back("with no heuristic, no node is nearer the goal than the start");
  }

  GraphQuery query_;
  const graph::Graph& graph_ = query_.file().graph;
  const Reading& reading_;
};

}  // namespace

Opened open_graph_query(GraphQuery query, const Reading& reading) {
  return std::make_unique<GraphProblem>(std::move(query), reading);
}

}  // namespace lodestar::engine::detail

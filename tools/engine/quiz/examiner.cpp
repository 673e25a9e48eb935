#include <lodestar/engine/detail/must.hpp>
#include <lodestar/engine/quiz/examiner.hpp>
#include <lodestar/puzzles/graph/dot.hpp>

namespace lodestar::engine::detail {
namespace {

/// The estimates of a survey, but for one state's.
class ChangedEstimates final : public ExternalHeuristic {
 public:
  ChangedEstimates(const HeuristicSurvey& survey, StateRow changed)
      : survey_(survey), changed_(std::move(changed)) {}

  absl::StatusOr<std::vector<double>> estimate(std::span<const std::string> states,
                                               const Limits& /*limits*/) override {
    std::vector<double> values;
    values.reserve(states.size());
    for (const std::string& state : states)
      values.push_back(to_double(*(state == changed_.json ? changed_ : survey_.row(state)).h));
    return values;
  }

 private:
  const HeuristicSurvey& survey_;
  StateRow changed_;
};

/// One that breaks consistency, from below if it `lowers`. Empty if none suits the point.
std::optional<int> changed_estimate(const StateRow& row, QuizPoint point, bool lowers,
                                    Random& random) {
  const auto least = static_cast<int>(row.consistent->least->numerator());
  if (lowers) return least > 0 ? std::optional(random.below(least)) : std::nullopt;
  if (!row.true_cost) return std::nullopt;
  const auto true_cost = static_cast<int>(*row.true_cost);
  if (point == QuizPoint::overestimate) return true_cost + random.between(1, 5);
  const auto most = static_cast<int>(row.consistent->most->numerator());
  if (most >= true_cost) return std::nullopt;
  // Only a long wait at this state lets a worse path get ahead.
  return random.between(std::max(most + 1, point == QuizPoint::reopening ? true_cost - 1 : 0),
                        true_cost);
}

/// A graph's own text gets it too.
void set_estimate(Question& question, int h) {
  question.asked.h = h;
  if (!question.instance.graph) return;
  auto file = std::make_shared<graph::GraphFile>(
      must(graph::read_dot(Source("generated", question.instance.text))));
  file->given[*file->graph.names().find(question.asked.name)] = {h};
  question.instance = {graph::write_dot(*file), file->graph.size(), file};
}

bool shows_point(const Question& question, const Run& run) {
  const Ticks optimum = question.optimal.cost;
  if (question.point == QuizPoint::overestimate) return run.path.cost > optimum;
  if (question.point == QuizPoint::reopening) return run.answer.statistics.reopened > 0;
  if (question.point != QuizPoint::worse_path_first) return true;
  return std::ranges::min(first_goals(*question.instance.graph, run), {}, &TraceEvent::g)->g >
         optimum;
}

}  // namespace

/// A question's instance, read from its text, and its heuristic. Errors are thrown.
class Examiner::Bench {
 public:
  /// The survey is needed only if the question has changed its estimate.
  Bench(const Question& question, Reading reading, const HeuristicSurvey& survey)
      : limits_(controls_of(reading.host)),
        heuristic_{question.instance.graph ? "given" : "manhattan"} {
    if (question.is_changed && !question.instance.graph) {
      heuristic_ = {"changed"};
      reading.host.find_heuristic = [&survey, row = question.asked](const std::string& /*name*/) {
        return std::make_unique<ChangedEstimates>(survey, row);
      };
    }
    opened_ = must(open_text(name_of(question.puzzle), question.instance.text, std::move(reading)));
    space_ = must(opened_.problem->space({.heuristic = heuristic_}, limits_));
  }

  Run search(const Method& method, std::uint64_t most_expansions) const {
    Limits limits = limits_;
    limits.nodes = most_expansions;
    Run run{.trace = {.most_events = ~std::size_t{0}}};
    run.answer = must(
        space_->search(make_plan(method, limits, {.heuristic = heuristic_}), nullptr, &run.trace));
    must(run.answer.limit.value_or(Limit::nodes) == Limit::nodes
             ? check_solution(*opened_.problem, run.answer)
             : status_of(*run.answer.limit));
    run.path = space_->follow(run.answer);
    return run;
  }

  TabledAudit audit(bool has_table) const {
    const Subject subject{*opened_.problem, *space_, {.heuristic = heuristic_}, limits_};
    const auto run = [&] { return run_audit(subject, AuditOptions{}.most_states); };
    TabledAudit findings = has_table ? must(with_table(subject, run)) : TabledAudit{must(run())};
    // The spaces are small, so only a want of memory leaves a sample.
    if (!findings.exhaustive) throw lodestar::detail::Failure{status_of(Limit::memory)};
    if (has_table) must(findings.table->status);
    return findings;
  }

  Scene scene() const { return space_->scene(); }

 private:
  Limits limits_;
  Expression heuristic_;
  OpenedText opened_;
  std::unique_ptr<SearchSpace> space_;
};

Examiner::Examiner(const QuizSettings& settings, const Reading& reading)
    : settings_(settings),
      reading_{reading.kinds, {}, reading.budget, {.cancel = reading.host.cancel}} {}

absl::StatusOr<std::optional<Question>> Examiner::attempt(QuizPoint point,
                                                          std::uint64_t most_expansions,
                                                          Random& random) try {
  Question question{settings_.puzzle, point, random_draft(settings_, random), settings_.seed};
  const Bench plain(question, reading_, survey_);
  const Run optimal = plain.search({.algorithm = kAStar.name}, kMostQuizExpansions);
  if (optimal.path.moves.size() < 2) return std::nullopt;
  question.optimal = optimal.path;

  // Every board reaches every other, so one audit serves them all.
  if (survey_.ids.empty() || settings_.puzzle != QuizPuzzle::tiles) take_survey(plain);
  if (survey_.audit.states < question.instance.states || !choose_state(question, optimal, random) ||
      !add_runs(question, plain, most_expansions))
    return std::nullopt;
  question.scene = plain.scene();
  return question;
} catch (const lodestar::detail::Failure& failure) {
  return failure.status;
}

void Examiner::take_survey(const Bench& bench) {
  survey_ = {bench.audit(true)};
  const std::vector<StateRow>& rows = survey_.audit.table->rows;
  for (NodeId id = 0; id < rows.size(); ++id) survey_.ids.emplace(rows[id].json, id);
}

/// It is one that A* expands. Off the optimal path a board's true cost would be a second puzzle.
/// Reopening comes of a high estimate on that path, or a low one where a worse path arrives first.
bool Examiner::choose_state(Question& question, const Run& optimal, Random& random) const {
  const bool reopens = question.point == QuizPoint::reopening;
  const bool lowers = (reopens || question.point == QuizPoint::admissible) && random.chance({1, 2});
  const bool is_on_path = settings_.puzzle == QuizPuzzle::tiles || (reopens && !lowers);
  const EventKind kind = reopens && lowers ? EventKind::improved : EventKind::expanded;
  Rows states;
  for (const TraceEvent& event : optimal.trace.events) {
    const std::string& state = optimal.trace.nodes[event.node].json;
    if (event.kind != kind || event.parent == kNoNode) continue;
    if (!is_on_path || std::ranges::count(optimal.path.states, state, &StateView::json) > 0)
      states.push_back(state);
  }
  if (states.empty()) return false;
  // Its ranges do not depend on its own estimate, so they still hold when that is changed.
  question.asked = survey_.row(random.pick(states));
  question.is_changed = changes_estimate(question.point);
  if (!question.is_changed) return true;
  const std::optional<int> h = changed_estimate(question.asked, question.point, lowers, random);
  if (h) set_estimate(question, *h);
  return h.has_value();
}

bool Examiner::add_runs(Question& question, const Bench& plain,
                        std::uint64_t most_expansions) const {
  std::optional<Bench> changed;
  const Bench& bench = question.is_changed ? changed.emplace(question, reading_, survey_) : plain;
  bool is_shown = false;
  std::size_t moves = 0;
  question.methods = settings_.methods;
  for (const Method& method : question.methods) {
    const Run& run = question.runs.emplace_back(bench.search(method, most_expansions));
    if (!run.answer.solved()) return false;
    moves += run.path.moves.size();
    if (is_shown || !can_show(method, question.point) || !shows_point(question, run)) continue;
    // An early goal test can lose the optimum too, and then h is not to blame.
    is_shown = question.point != QuizPoint::overestimate ||
               plain.search(method, kMostQuizExpansions).path.cost == question.optimal.cost;
  }
  // A search that goes straight to the goal tests little.
  return is_shown && question.expansions() > moves;
}

absl::Status Examiner::complete(Question& question) const try {
  const bool is_graph = settings_.puzzle == QuizPuzzle::graph;
  question.audit =
      question.is_changed ? Bench(question, reading_, survey_).audit(is_graph) : survey_.audit;
  if (!is_graph) question.audit.table.reset();
  StateRow& row = question.asked;
  row.overestimates = question.audit.overestimates > 0;

  const StateTable& table = *survey_.audit.table;
  const NodeId asked = survey_.ids.at(row.json);
  for (const auto& [from, to, cost] : table.arcs) {
    if (from != asked && to != asked) continue;
    const StateRow& other = table.rows[from == asked ? to : from];
    const auto [before, after] =
        from == asked ? std::pair(*row.h, *other.h) : std::pair(*other.h, *row.h);
    const bool is_inconsistent = before > *sum(after, cost);
    question.adjacent.push_back({other.name, other.h, cost, from == asked, is_inconsistent});
    if (is_inconsistent && from == asked) ++row.inconsistent_arcs;
  }
  return absl::OkStatus();
} catch (const lodestar::detail::Failure& failure) {
  return failure.status;
}

std::vector<const TraceEvent*> first_goals(const graph::GraphFile& graph, const Run& run) {
  std::vector<const TraceEvent*> goals;
  for (const TraceEvent& event : run.trace.events) {
    if (event.kind == EventKind::expanded && !goals.empty()) break;
    const std::string& name = run.trace.nodes[event.node].name;
    const bool is_goal = name == graph.goal || std::ranges::count(graph.other_goals, name) > 0;
    if (event.kind == EventKind::opened && is_goal) goals.push_back(&event);
  }
  return goals;
}

}  // namespace lodestar::engine::detail

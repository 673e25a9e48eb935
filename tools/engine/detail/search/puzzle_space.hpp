// The SearchSpace of any puzzle, through its one type-erased, observed instantiation. A puzzle
// derives from it to make its heuristics and show its states.

#pragma once

#include <array>
#include <map>

#include <lodestar/engine/detail/search/external_estimates.hpp>
#include <lodestar/engine/detail/search/search_space.hpp>
#include <lodestar/engine/detail/search/trace_recorder.hpp>
#include <lodestar/engine/detail/search/untyped_search.hpp>
#include <lodestar/heuristics/combination.hpp>
#include <lodestar/heuristics/detail/answers.hpp>
#include <lodestar/heuristics/detail/object_pool.hpp>
#include <lodestar/solver/analysis/audit.hpp>
#include <lodestar/solver/analysis/compare.hpp>
#include <lodestar/solver/analysis/explain.hpp>
#include <lodestar/solver/analysis/sweep.hpp>
#include <lodestar/solver/idastar.hpp>

namespace lodestar::engine::detail {

template <SpelledPuzzle P>
class PuzzleSpace : public SearchSpace {
 public:
  using State = typename P::State;
  using Move = typename P::Move;
  using Made = absl::StatusOr<AnyHeuristic<P>>;

  PuzzleSpace(P puzzle, const Host& host, Ticks cost_scale = 1)
      : SearchSpace(host, cost_scale), puzzle_(std::move(puzzle)) {}

  absl::StatusOr<Declaration> declaration(const Expression& expression,
                                          const Limits& limits) final {
    const Made h = heuristic(expression, limits);
    if (!h.ok()) return h.status();
    return h->declaration();
  }

  bool has_unit_costs() const final { return puzzle_.has_unit_costs(); }

  Path follow(const Answer& answer) const final {
    if (!answer.solved()) return {};
    return path_of(states_along(answer.solution), answer.solution,
                   lodestar::detail::ticks_of(answer.cost, cost_scale_));
  }

  absl::StatusOr<Answer> search(const Plan& plan, Trial* trial = nullptr,
                                Trace* trace = nullptr) override {
    const Made h = heuristic(plan.heuristic, plan.options.limits);
    if (!h.ok()) return with_method(plan, h.status());
    const Made other_h = other_heuristic(plan, *h);
    if (!other_h.ok()) return with_method(plan, other_h.status());
    std::optional<TraceRecorder<State>> recorder;
    if (trace != nullptr) {
      recorder.emplace(
          *trace, plan, h->denominator(), other_h->denominator(),
          [this](const State& s) { return view(s); },
          [this](const State& s) { return puzzle_.name(s); });
    }
    const auto watch = [&](const AnyObserver<State>& measure, Workspace<P>& workspace) {
      const AnyObserver<State> observer = !recorder ? measure : [&](const Event<State>& event) {
        if (measure) measure(event);
        (*recorder)(event);
      };
      return run(plan, *h, *other_h, observer, workspace);
    };
    absl::StatusOr<Answer> answer = answer_to(plan, *h, [&] {
      return guarded([&] {
        if (trial != nullptr)
          return trials_.watch(*h, plan.options, plan.algorithm->goes_by_f(), *trial, watch);
        return watch({}, *(workspaces_ != nullptr ? workspaces_->borrow()
                                                  : std::make_shared<Workspace<P>>()));
      });
    });
    if (answer.ok()) std::ranges::move(take_notes(), std::back_inserter(answer->notes));
    return answer;
  }

  absl::StatusOr<Dominance> dominance(std::span<const Expression> expressions,
                                      const Limits& limits) final {
    std::vector<AnyHeuristic<P>> heuristics;
    for (const Expression& expression : expressions) {
      const Made h = heuristic(expression, limits);
      if (!h.ok()) return h.status();
      heuristics.push_back(*h);
    }
    return guarded(
        [&] { return absl::StatusOr<Dominance>(trials_.dominance(heuristics, limits)); });
  }

  absl::StatusOr<AuditFindings> audit(const AuditRequest& request) final {
    const Made h = heuristic(request.heuristic, request.options.limits);
    if (!h.ok()) return h.status();
    AuditOptions options = request.options;
    AuditHooks<State> hooks{.solution = [&] { return states_to_sample(request.solution()); }};
    const std::vector<ExternalEstimates*> externals = externals_in(request.heuristic);
    if (!externals.empty()) {
      options.tolerance = externals[0]->tolerance();
      hooks.foresee = [&](std::span<const State> states) {
        Rows lines;
        for (const State& state : states) lines.push_back(question(state).take());
        for (ExternalEstimates* external : externals) external->foresee(lines);
      };
    }
    lodestar::detail::Auditor<P, const AnyHeuristic<P>> auditor(unpruned(), *h, options, hooks);
    if (request.visit) {
      auditor.judge = [&](const State& state, const auto&... values) {
        request.visit(cell_of(state), values...);
      };
    }
    if (table != nullptr) {
      hooks.visit = [&](const State& state, const Estimate& estimate, std::optional<Ticks> cost) {
        const lodestar::detail::StateGraph& graph = auditor.explorer().graph;
        if (graph.is_whole) add_row(graph, view(state), estimate, cost, options.limits);
      };
    }
    const absl::StatusOr<AuditOf<P>> found = guarded([&] { return auditor.run(); });
    if (!found.ok()) return found.status();
    const auto erased = [&](const auto& witness) -> std::optional<AuditWitness> {
      if (!witness) return std::nullopt;
      return AuditWitness{path_of(*witness), witness->estimate, witness->estimate_after};
    };
    return AuditFindings{*found, request.heuristic.to_string(), erased(found->overestimate),
                         erased(found->inconsistency)};
  }

  absl::Status with_states(const AuditRequest& request, StatesUser use) final {
    const AnyHeuristic<P> zero = *heuristic(kZero, request.options.limits);
    const AuditHooks<State> hooks{.solution = [&] { return states_to_sample(request.solution()); }};
    lodestar::detail::Auditor<P, const AnyHeuristic<P>> auditor(unpruned(), zero, request.options,
                                                                hooks);
    return guarded([&] {
      if (absl::Status status = auditor.run().status(); !status.ok()) return status;
      const auto ask = [&](NodeId id) { return question(auditor.explorer().state(id)).take(); };
      const auto path = [&](const std::vector<NodeId>& ids) {
        return path_of(auditor.path_through(ids));
      };
      return use({auditor.explorer().graph, ask, path, most_path_cost()});
    });
  }

  absl::StatusOr<Sweep> sweep(const Expression& expression, const SweepOptions& options) final {
    const Made h = heuristic(expression, options.search.limits);
    if (!h.ok()) return h.status();
    return lodestar::sweep(puzzle_, *h, options);
  }

  absl::StatusOr<ExplainedRun> explain(const Plan& plan) final {
    const Made h = heuristic(plan.heuristic, plan.options.limits);
    const Made guide = heuristic(best_heuristic(), plan.options.limits);
    if (!h.ok() || !guide.ok()) return h.ok() ? guide.status() : h.status();
    add_notes(notes_on_optimum(plan.heuristic));
    const Made other_h = other_heuristic(plan, *h);
    if (!other_h.ok()) return other_h.status();
    const absl::StatusOr<ExplanationOf<P>> found =
        guarded([&]() -> absl::StatusOr<ExplanationOf<P>> {
          Found optimal = optimal_path_for(plan, *guide);
          if (!optimal.ok()) return optimal.status();
          return lodestar::detail::explain_beside(
              *std::move(optimal), puzzle_, *h, plan.options, *strategy_of(*plan.algorithm),
              [&](const AnyObserver<State>& observer) {
                Workspace<P> workspace;
                return run(plan, *h, *other_h, observer, workspace);
              });
        });
    if (!found.ok()) return found.status();
    absl::StatusOr<Answer> answer = answer_to(plan, *h, [&] { return found->run; });
    if (!answer.ok()) return answer.status();
    if (!found->cause) return ExplainedRun{*std::move(answer)};
    return ExplainedRun{*std::move(answer), path_of(found->run), path_of(found->optimal),
                        *found->cause, found->waiting};
  }

 protected:
  /// The heuristic for one of the puzzle's names. It may refer to this space.
  virtual Made named(const Expression& call, const Limits& limits) = 0;
  /// The like of that name, but for the cost from the start to a state, as far as there is one.
  virtual Made named_backward(const Expression& /*call*/, const Limits& /*limits*/) {
    return Made(ZeroHeuristic{});
  }
  /// A whole expression's heuristic, of which a puzzle may prove more than its parts declare.
  virtual Made vetted(const Expression& /*expression*/, const AnyHeuristic<P>& h,
                      const Limits& /*limits*/) {
    return h;
  }
  /// Whether several threads may use the puzzle and this heuristic at once.
  virtual bool is_thread_safe(const Expression& /*heuristic*/) const { return true; }
  /// With every legal move as an arc.
  virtual const P& unpruned() const { return puzzle_; }

  virtual Json json(const State& state) const = 0;
  /// What an external heuristic gets.
  virtual Json question(const State& state) const { return json(state); }
  virtual std::string name(const State& state) const { return puzzle_.name(state); }
  virtual std::optional<MapCell> cell_of(const State& /*state*/) const { return std::nullopt; }
  virtual Rows board(const State& /*state*/) const { return {}; }
  virtual std::shared_ptr<const ErasedState> erased_state(const State& /*state*/) const {
    return nullptr;
  }
  /// For drawing, with whatever a state leaves out as the move has left it.
  virtual State as_reached(const State& /*before*/, const State& state) const { return state; }

  /// From the start on. This one serves a puzzle whose every arc has one label.
  virtual std::vector<State> states_along(std::span<const std::string> moves) const {
    std::vector<State> states = {*puzzle_.starts().begin()};
    for (const std::string& label : moves) {
      const State from = states.back();
      for_each_arc(puzzle_, from, std::nullopt, [&](const State& child, const Move& move, auto...) {
        const std::array ends = {from, child};
        if (puzzle_.spell(ends, std::span(&move, 1))[0] == label) states.push_back(child);
      });
    }
    return states;
  }

  /// Those of a solution that an audit's sample surrounds: all, or the last if all are too large.
  virtual std::vector<State> states_to_sample(std::span<const std::string> moves) const {
    return states_along(moves);
  }

  /// Outside a search, a heuristic's failure has nothing else to catch it.
  static auto guarded(auto&& work) -> decltype(work()) {
    try {
      return work();
    } catch (const lodestar::detail::Failure& failure) {
      return failure.status;
    }
  }

  Made heuristic(const Expression& expression, const Limits& limits) {
    const auto find_or_make = [&](const Expression& call) -> Made {
      if (const auto known = made_.find(call.to_string()); known != made_.end())
        return known->second;
      Made made = make(call, limits);
      if (made.ok()) made_.emplace(call.to_string(), *made);
      return made;
    };
    Made made = combine<P>(expression, find_or_make, cost_scale_);
    for (ExternalEstimates* external : externals_in(expression)) external->limits = limits;
    return made.ok() ? vetted(expression, *made, limits) : made;
  }

  P puzzle_;
  /// For plain searches, if set.
  lodestar::detail::ObjectPool<Workspace<P>>* workspaces_ = nullptr;

 private:
  using Found = absl::StatusOr<ResultOf<P>>;

  struct External {
    PuzzleSpace* space;
    ExternalEstimates* estimates;

    std::optional<Ticks> operator()(const State& state) const {
      return estimates->estimate(space->question(state).text());
    }
    Ticks denominator() const { return estimates->denominator(); }
    Declaration declaration() const { return estimates->declaration(); }
  };

  /// Focal search's second heuristic, or bidirectional search's backward one.
  Made other_heuristic(const Plan& plan, const AnyHeuristic<P>& h) {
    const Limits& limits = plan.options.limits;
    if (plan.focal_heuristic) return heuristic(*plan.focal_heuristic, limits);
    if (plan.algorithm->loop != Loop::bidirectional) return h;
    const auto backward = [&](const Expression& call) {
      const bool is_the_puzzles = call != kZero && externals_in(call).empty();
      return is_the_puzzles ? named_backward(call, limits) : Made(ZeroHeuristic{});
    };
    Made made = combine<P>(plan.heuristic, backward, cost_scale_);
    const bool is_sound =
        !made.ok() || (made->declaration().admissible() && made->declaration().consistent);
    return is_sound ? made : Made(ZeroHeuristic{});
  }

  Found run(const Plan& plan, const AnyHeuristic<P>& h, const AnyHeuristic<P>& other_h,
            const AnyObserver<State>& observer, Workspace<P>& workspace) const {
    Options options = plan.options;
    if (!externals_in(plan.heuristic).empty() || !is_thread_safe(plan.heuristic))
      options.limits.executor = nullptr;
    if (plan.is_plain(Loop::best_first)) return astar(puzzle_, h, options, observer, workspace);
    if (plan.is_plain(Loop::deepening)) return idastar(puzzle_, h, options, observer);
    if (plan.is_plain(Loop::anytime)) return anytime(puzzle_, h, options, observer, workspace);
    return Untyped(puzzle_, h, other_h, observer).search(plan, options);
  }

  /// If there are several, one that is short enough for the plan.
  Found optimal_path_for(const Plan& plan, const AnyHeuristic<P>& guide) const {
    Found optimal = lodestar::detail::find_optimum(puzzle_, guide, plan.options.limits);
    const auto most = lodestar::detail::most_moves(plan.options, *strategy_of(*plan.algorithm));
    if (!optimal.ok() || !most || optimal->moves.size() <= most->first) return optimal;
    const Options options{.weight = lodestar::detail::safe_weight(guide.declaration()),
                          .limits = plan.options.limits,
                          .cost_ceiling = lodestar::detail::to_ticks(optimal->cost) + 1,
                          .depth_limit = most->first};
    Found shorter = Untyped(puzzle_, guide, guide, AnyObserver<State>()).search({&kAStar}, options);
    const bool has_none =
        shorter.ok() && !shorter->solved() && shorter->limit.value_or(Limit::depth) == Limit::depth;
    return has_none ? optimal : shorter;
  }

  absl::StatusOr<Answer> answer_to(const Plan& plan, const AnyHeuristic<P>& h,
                                   absl::FunctionRef<Found()> search) const {
    return carry_out(plan, h.declaration(), has_unit_costs(), [&] {
      return lodestar::detail::answer_of(puzzle_, cost_scale_, search, plan.options.limits);
    });
  }

  Made make(const Expression& call, const Limits& limits) {
    if (call == kZero) return Made(ZeroHeuristic{});
    const absl::StatusOr<ExternalEstimates*> external = start_external(call);
    if (!external.ok()) return external.status();
    return *external != nullptr ? Made(External{this, *external}) : named(call, limits);
  }

  StateView view(const State& state) const {
    return {name(state), json(state).take(), cell_of(state)};
  }

  Path path_of(const std::vector<State>& states, Rows moves, Ticks cost) const {
    Path path{{}, std::move(moves), cost, move_separator()};
    for (std::size_t i = 0; i < states.size(); ++i) {
      const State state = i == 0 ? states[0] : as_reached(states[i - 1], states[i]);
      path.states.emplace_back(view(state)).board = board(state);
      path.states.back().erased = erased_state(state);
    }
    return path;
  }

  Path path_of(const auto& found) const {
    return path_of(found.states, puzzle_.spell(found.states, found.moves), found.cost);
  }

  std::map<std::string, AnyHeuristic<P>> made_;
  lodestar::detail::TrialRunner<P> trials_{puzzle_};
};

}  // namespace lodestar::engine::detail

#include <chrono>

#include <lodestar/engine/analyses/analysis.hpp>
#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/heuristics/detail/answers.hpp>
#include <lodestar/solver/analysis/detail/optimum.hpp>

namespace lodestar::engine::detail {
namespace {

/// Null if there is none.
const char* obstacle_to_explaining(const Plan& plan) {
  const Algorithm& algorithm = *plan.algorithm;
  if (algorithm.improves())
    return "it is many searches, and misses the optimum only if a limit stops it or h "
           "overestimates; use --algorithm astar with the --weight of one of them";
  if (algorithm.loop == Loop::bidirectional && !algorithm.skips_states)
    return "no one node holds its two sides up: it misses the optimum only if h is not consistent, "
           "which audit shows, or with --goal-test generate; use --algorithm astar";
  if (algorithm.loop == Loop::focal && plan.options.goal_test == GoalTest::generate)
    return "with --goal-test generate the run does not show whether it would have chosen that goal "
           "anyway; leave the flag out";
  return strategy_of(algorithm) ? nullptr
                                : "it passes over the states of a path; use --algorithm astar";
}

}  // namespace

absl::Status no_solution(absl::string_view why) {
  return absl::NotFoundError(absl::StrCat("there is no solution", why.empty() ? "" : ": ", why));
}

absl::StatusOr<Answer> optimal_answer(Problem& problem, const Limits& limits, bool insists) {
  Limits generous = limits;
  generous.nodes = Limits{}.nodes;
  absl::StatusOr<Answer> answer =
      problem.solve_for_cost({.optimal = insists || !problem.has_node_budget()}, generous);
  if (!answer.ok()) return answer;
  if (answer->outcome == Outcome::unsolvable) return no_solution(problem.obstacle().value_or(""));
  if (answer->reason == Reason::declaration_refuted) return lodestar::detail::false_declaration();
  if (answer->guarantee != Guarantee::optimal)
    return status_of(answer->limit.value_or(Limit::nodes));
  if (absl::Status status = check_solution(problem, *answer); !status.ok()) return status;
  return answer;
}

void note_study_of_cost(Record& record) {
  if (record.second_count.empty()) return;
  record.identity.notes.push_back(
      absl::StrCat("the searches and heuristics under study count only the cost; solve proves the ",
                   record.second_count, " too"));
}

Record with_subject(const Task& task, const Method& method,
                    absl::FunctionRef<absl::Status(const Subject&)> work) {
  return make_record(task.identity(), [&](Record& record) {
    if (absl::Status status = task.check(method); !status.ok()) return status;
    const Limits limits = task.limits();
    const Opened problem = task.open(limits);
    if (!problem.ok()) return problem.status();
    describe(**problem, record);
    note_study_of_cost(record);
    const OpenedSpace space = (*problem)->space(method, limits);
    if (!space.ok()) return space.status();
    const absl::Status status = work({**problem, **space, method, limits});
    describe(**problem, record);  // The work may have rounded a cost.
    record.answer.notes = (*space)->take_notes();
    return absl::IsNotFound(status) ? absl::OkStatus() : status;
  });
}

std::function<Rows()> solution_finder(Problem& problem, const Limits& limits) {
  return [&problem, limits] {
    constexpr Clock::duration kLongestTry = std::chrono::seconds(3);
    for (const bool is_fast : {false, true}) {
      Limits brief = limits;
      const Clock::time_point now = Clock::now();
      brief.deadline = now + std::min(kLongestTry, (limits.deadline - now) / 4);
      absl::StatusOr<Answer> answer = problem.solve_for_cost({.fast = is_fast}, brief);
      if (answer.ok() && answer->outcome != Outcome::limit) return std::move(answer->solution);
    }
    return Rows();
  };
}

AuditOptions audit_options_for(std::size_t most_states, const Limits& limits) {
  return {.most_states = most_states,
          .sample_states = std::min(AuditOptions{}.sample_states, most_states),
          .limits = limits};
}

absl::StatusOr<AuditFindings> run_audit(const Subject& subject, std::size_t most_states,
                                        AuditVisitor visit) {
  const CostRounding* rounding = subject.problem.rounding.get();
  const std::uint64_t rounded_before = rounding != nullptr ? rounding->rounded_estimates() : 0;
  absl::StatusOr<AuditFindings> findings =
      subject.space.audit({subject.heuristic(), audit_options_for(most_states, subject.limits),
                           solution_finder(subject.problem, subject.limits), std::move(visit)});
  if (rounding != nullptr && findings.ok())
    rounding->weaken(*findings, subject.heuristic(), rounded_before);
  return findings;
}

absl::StatusOr<SweepFindings> run_sweep(const Subject& subject, SweepOptions options) {
  const Expression heuristic = subject.heuristic();
  if (const auto declared = subject.space.declaration(heuristic, subject.limits); !declared.ok())
    return declared.status();
  subject.space.add_notes(subject.space.notes_on_optimum(heuristic));
  absl::StatusOr<Answer> optimal = optimal_answer(subject.problem, subject.limits, true);
  if (!optimal.ok()) return optimal.status();
  options.optimum = lodestar::detail::ticks_of(optimal->cost, subject.problem.cost_scale());
  options.search = subject.plan().options;
  absl::StatusOr<Sweep> sweep = subject.space.sweep(heuristic, options);
  if (!sweep.ok()) return sweep.status();
  for (SweepRun& run : sweep->runs) {
    if (subject.problem.rounding) subject.problem.rounding->weaken(run.proof);
    subject.problem.allow_for_second_count(run.proof);
  }
  return SweepFindings{heuristic.to_string(), *std::move(sweep), *std::move(optimal)};
}

absl::StatusOr<ExplainedRun> run_explanation(const Subject& subject) {
  const Plan plan = subject.plan();
  if (const char* why = obstacle_to_explaining(plan)) {
    return absl::InvalidArgumentError(
        absl::StrCat("explain cannot follow ", plan.algorithm->name, ", because ", why));
  }
  if (const std::optional<std::string> why = subject.problem.obstacle()) return no_solution(*why);
  absl::StatusOr<ExplainedRun> explained = subject.space.explain(plan);
  if (!explained.ok()) return explained;
  const Answer& run = explained->run;
  if (!run.solved()) return run.limit ? status_of(*run.limit) : no_solution();
  if (absl::Status status = check_solution(subject.problem, run); !status.ok()) return status;
  if (subject.problem.rounding)
    subject.problem.rounding->weaken(explained->run, subject.problem.cost_scale());
  subject.problem.allow_for_second_count(explained->run);
  explained->lengths = subject.problem.lengths_of(run.solution);
  return explained;
}

std::optional<double> weighted_estimate(const Estimate& h, const Answer& run, Ticks scale) {
  if (!h || !run.weight || find_algorithm(run.algorithm)->takes_weight_as_bound())
    return std::nullopt;
  return to_double(*run.weight) * to_double(*h) / static_cast<double>(scale);
}

}  // namespace lodestar::engine::detail

// The analyses of one instance: audit, sweep, explain, compare and verify.

#pragma once

#include <lodestar/engine/detail/reading/puzzle_file.hpp>
#include <lodestar/engine/detail/task.hpp>

namespace lodestar::engine::detail {

/// An instance that is ready for an analysis.
struct Subject {
  Problem& problem;
  SearchSpace& space;
  Method method;
  Limits limits;

  Expression heuristic() const { return method.heuristic.value_or(space.usual_heuristic()); }
  Plan plan() const { return make_plan(method, limits, {.heuristic = heuristic()}); }
};

/// The status of an analysis that needs a solution, where there is proved to be none.
absl::Status no_solution(absl::string_view why = "");

/// An answer whose cost is proved optimal, or else `no_solution` or a limit. Unless it `insists`,
/// it gives up where `auto` would.
absl::StatusOr<Answer> optimal_answer(Problem& problem, const Limits& limits, bool insists);

/// Says so if the record has a second count, which no analysis looks at.
void note_study_of_cost(Record& record);

/// Sets the instance up for `work`, whose `no_solution` is no error.
Record with_subject(const Task& task, const Method& method,
                    absl::FunctionRef<absl::Status(const Subject&)> work);

/// `find(subject)` gives a StatusOr of the findings.
template <typename Findings>
Analysis<Findings> analyse(const Task& task, const Method& method, auto&& find) {
  std::optional<absl::StatusOr<Findings>> findings;
  Record record = with_subject(task, method, [&](const Subject& subject) {
    return findings.emplace(find(subject)).status();
  });
  if (!findings) findings = record.answer.limit ? status_of(*record.answer.limit) : record.error;
  return {std::move(record), *std::move(findings)};
}

/// Finds a good solution within seconds and under half of the time left, for an audit's sample to
/// surround.
std::function<Rows()> solution_finder(Problem& problem, const Limits& limits);
/// For a space that is sampled if it has over `most_states`.
AuditOptions audit_options_for(std::size_t most_states, const Limits& limits);

absl::StatusOr<AuditFindings> run_audit(const Subject& subject, std::size_t most_states,
                                        AuditVisitor visit = {});

/// Of `options`, it takes the weights and the most steps.
absl::StatusOr<SweepFindings> run_sweep(const Subject& subject, SweepOptions options = {});

/// Runs the subject's method beside one that proves the optimum.
absl::StatusOr<ExplainedRun> run_explanation(const Subject& subject);

/// In the user's units. Empty at a dead end, and unless the run has a weight that multiplies h.
std::optional<double> weighted_estimate(const Estimate& h, const Answer& run, Ticks scale);

struct ComparisonOutput {
  ComparisonRecord comparison;
  bool lacked_memory = false;
  std::vector<Run> watched;               ///< The valid runs that were given a trace.
  absl::StatusOr<Scene> scene = Scene();  ///< If there are any, and their paths could be made too.
};

/// Gives the trace for one of so many runs on a problem. A run is watched if that takes events.
using TraceMaker = std::function<Trace(const Problem&, std::size_t runs)>;

/// Says in each run's record how the instance was read, and what the runs show about that.
void describe(const Problem& problem, ComparisonRecord& comparison);

/// Runs every variation on one instance, with the teaching switches of `switches`.
ComparisonOutput run_comparison(const Task& task, const Variations& variations,
                                const Method& switches, const TraceMaker& make_trace = {});

/// Replays one solution of one instance. An error names the file at fault.
absl::StatusOr<Verification> verify_given(const PuzzleFile& file, std::size_t index,
                                          const Source& solution);

/// Replays what --solution or --solution-file gives, or else what the file itself stores. It goes
/// on while `deliver` gives true. A FailedPrecondition is about the options, and no file.
absl::Status verify_file(const PuzzleFile& file, Rows& notes,
                         absl::FunctionRef<bool(const absl::StatusOr<Verification>&)> deliver);

}  // namespace lodestar::engine::detail

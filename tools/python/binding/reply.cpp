#include <array>

#include <lodestar/cli/detail/flags.hpp>
#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/engine/detail/output/record_fields.hpp>
#include <lodestar/present/comparison/comparison.hpp>
#include <lodestar/present/figure_files/run_figures.hpp>
#include <lodestar/present/figures/page_figures.hpp>
#include <lodestar/present/figures/pictures.hpp>
#include <lodestar/present/record_text.hpp>
#include <lodestar/present/write_ups/write_ups.hpp>

#include "reply.hpp"

namespace lodestar::python {
namespace {

using namespace present::detail;
using cli::detail::kShow;
using cli::detail::kSteps;

void add_record(const Fields& fields, const Record& record, const Answer& answer,
                std::optional<Ticks> optimum, Reply& reply) {
  Fields exact;
  if (answer.solved()) exact.push_back({"cost", answer.cost.to_string()});
  if (answer.lower_bound) exact.push_back({"lower_bound", answer.lower_bound->to_string()});
  if (optimum) exact.push_back({"optimal_cost", Fraction(*optimum, record.cost_scale).to_string()});
  if (reply.records.empty() || record.error.ok()) reply.error = record.error;
  reply.records.push_back(Json::object(fields));
  reply.exact.push_back(Json::object(exact));
  add_new(reply.messages, record.identity.notes);
  add_new(reply.messages, record.answer.notes);
}

void add_notes(const Rows& notes, Document& document) {
  for (const std::string& note : notes) document.fact("Note", note);
}

absl::Status draw(Problem& problem, Run& run, const Arguments& options, const Limits& limits,
                  Document& document) {
  const OpenedSpace space = problem.space(method_of(options), limits);
  if (!space.ok()) return space.status();
  const Scene scene = (*space)->scene();
  (*space)->add_path(run, limits);
  if (options.has(kShow)) document.picture(picture_of(scene, run, document.screen()));
  if (document.takes_figures()) document.figure(Player{scene, {&run, 1}}.json());
  if (options.has(kSteps)) add_steps(document, scene, run.trace, document.events(kEventsToList));
  offer_solve_figures(**space, scene, method_of(options), run, limits, document.figure_file());
  return absl::OkStatus();
}

void solve_one(const Task& task, const Arguments& options, Reply& reply) {
  Document& document = reply.document;
  const Method method = method_of(options);
  const Limits limits = task.limits();
  Trace trace;
  std::unique_ptr<Problem> problem;
  const auto trace_for = [&](const Problem& opened) {
    trace = trace_for_solve(document, opened, options.has(kShow), options.has(kSteps));
    return trace.most_events > 0 ? &trace : nullptr;
  };
  const Record record = solve(task, method, trace_for, problem);
  const Answer& answer = record.answer;
  add_record(fields_of(record), record, answer, {}, reply);
  if (!record.error.ok() || task.is_cancelled()) return;

  document.heading(heading_of(record));
  const auto shown = answer.solved() ? problem->show(answer.solution) : std::vector<Fact>();
  for (const auto& [label, fact] : facts_of(record, method, shown)) document.fact(label, fact);
  add_notes(record.identity.notes, document);
  if (answer.algorithm.empty() ||
      (trace.most_events == 0 && !options.has(kShow) && !options.has(cli::detail::kOutput)))
    return;
  Run run{method_text(answer), answer, std::move(trace)};
  const Limits drawing = limits_for_pictures(limits);
  const auto add_pictures = [&] { return draw(*problem, run, options, drawing, document); };
  document.try_to_draw("The picture", drawing, add_pictures).IgnoreError();
}

void compare_one(const Task& task, const Arguments& options, Reply& reply) {
  Document& document = reply.document;
  const Limits limits = task.limits();
  const auto make_trace = [&](const Problem& problem, std::size_t runs) {
    return trace_for_comparison(document, problem, runs, /*in_batch=*/false, /*shows=*/false);
  };
  const ComparisonOutput output = run_comparison(task, variations_of(options), {}, make_trace);
  const ComparisonRecord& found = output.comparison;
  for (const ComparedRun& run : found.runs)
    add_record(fields_of(run, found.optimum), run.record, run.record.answer, found.optimum, reply);
  if (const Record& first = found.runs[0].record; found.runs[0].label.empty()) {
    if (first.answer.limit)
      document.paragraph(unopened_text({first.identity.to_string()}, *first.answer.limit));
    return;
  }
  const Scores scores(found);
  write_passages(write_up_of(scores, {}), document);
  for (const ComparedRun& run : found.runs) {
    if (!run.record.error.ok()) document.fact("Invalid", run.record.error.message());
  }
  add_notes(reply.messages, document);
  if (task.is_cancelled()) return;
  const auto add_figures = [&] {
    if (output.scene.ok() && !output.watched.empty()) {
      if (document.takes_figures()) document.figure(Player{*output.scene, output.watched}.json());
      offer_runs(*output.scene, output.watched, true, limits_for_pictures(limits),
                 document.figure_file());
    }
    add_charts(scores, {}, document);
    return output.scene.status();
  };
  document.try_to_draw("The picture", limits_for_pictures(limits), add_figures).IgnoreError();
}

/// `find` analyses the subject, and writes that up.
template <typename Findings>
Analysis<Findings> write_up(const Task& task, const Arguments& options, Document& document,
                            absl::FunctionRef<absl::StatusOr<Findings>(const Subject&)> find) {
  Analysis<Findings> analysis =
      analyse<Findings>(task, method_of(options), [&](const Subject& subject) {
        document.heading(
            heading_of({.identity = task.identity(), .read_as = subject.problem.description()}));
        return find(subject);
      });
  if (const std::optional<Limit> limit = analysis.record.answer.limit) {
    document.fact("Stopped", "by " + limit_text(*limit));
  } else if (!analysis.findings.ok()) {
    document.fact("Note", analysis.findings.status().message());
  }
  add_notes(analysis.record.identity.notes, document);
  add_notes(analysis.record.answer.notes, document);
  return analysis;
}

void audit_one(const Task& task, const Arguments& options, Reply& reply) {
  const auto audit = write_up<AuditFindings>(task, options, reply.document, [&](const Subject& it) {
    return write_audit(it, most_states_of(options), reply.document);
  });
  add_record(fields_of(audit), audit.record, {}, {}, reply);
  if (!audit.findings.ok()) return;
  if (const auto& arc = audit.findings->inconsistency)
    reply.witnesses["witness"] = reply.witnesses["inconsistent_arc"] = arc->path.states[0].erased;
  if (const auto& path = audit.findings->overestimate)
    reply.witnesses["witness"] = path->path.states[0].erased;
}

void sweep_one(const Task& task, const Arguments& options, Reply& reply) {
  const auto sweep = write_up<SweepFindings>(task, options, reply.document, [&](const Subject& it) {
    absl::StatusOr<SweepFindings> findings = run_sweep(it, sweep_options_of(options));
    if (findings.ok()) write_sweep(it, *findings, reply.document);
    return findings;
  });
  add_record(fields_of(sweep), sweep.record, {},
             sweep.findings.ok() ? std::optional(sweep.findings->sweep.optimal_cost) : std::nullopt,
             reply);
}

void explain_one(const Task& task, const Arguments& options, Reply& reply) {
  const auto found = write_up<ExplainedRun>(task, options, reply.document, [&](const Subject& it) {
    absl::StatusOr<ExplainedRun> explained = run_explanation(it);
    if (explained.ok()) write_explanation(it, *explained, reply.document);
    return explained;
  });
  if (!found.findings.ok()) return add_record(fields_of(found), found.record, {}, {}, reply);
  add_record(fields_of(found), found.record, found.findings->run, found.findings->optimal.cost,
             reply);
}

OptionList solve_options_with_pictures(Kinds kinds) {
  return solve_options(kinds) + OptionList{kShow, kSteps};
}

}  // namespace

std::span<const Command> commands() {
  static constexpr auto kCommands =
      std::to_array<Command>({{"solve", "Solve", solve_options_with_pictures, solve_one},
                              {"compare", "Compare", compare_options, compare_one},
                              {"audit", "Audit", audit_options, audit_one},
                              {"sweep", "Sweep", sweep_options, sweep_one},
                              {"explain", "Explain", explain_options, explain_one}});
  return kCommands;
}

}  // namespace lodestar::python

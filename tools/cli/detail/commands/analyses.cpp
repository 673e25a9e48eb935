// audit, explain and sweep, which each study one instance at a time.

#include <lodestar/cli/detail/audit_table.hpp>
#include <lodestar/cli/detail/flags.hpp>
#include <lodestar/engine/analyses/ranges.hpp>
#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/engine/detail/output/record_fields.hpp>
#include <lodestar/engine/saved/saved_forms.hpp>
#include <lodestar/present/record_text.hpp>
#include <lodestar/present/write_ups/sweep_charts.hpp>
#include <lodestar/present/write_ups/write_ups.hpp>

namespace lodestar::cli::detail {
namespace {

template <typename Findings>
struct AnalysisCommand {
  /// Analyses an instance, and writes it up. `heading` is what to call it.
  std::function<absl::StatusOr<Findings>(const Subject&, const Job&, const std::string& heading,
                                         Document&)>
      find;
  /// Is called on the main thread, in input order.
  std::function<Exit(const Findings&, const Record&)> conclude;
  bool (*lacked_memory)(const Findings&) = nullptr;
  bool is_serial = true;
};

template <typename Findings>
void print_analysis(const Context& /*context*/, Report& report, const Analysis<Findings>& analysis,
                    const Document& document) {
  report.write(fields_of(analysis));
  report.add(document);
}

/// With --table, the records and the markup are those of the states.
void print_analysis(const Context& context, Report& report, const Analysis<TabledAudit>& analysis,
                    const Document& document) {
  const auto& [record, audit] = analysis;
  if (!context.arguments.has(kTable))
    return print_analysis<AuditFindings>(context, report, {record, audit}, document);
  report.add(document);
  if (audit.ok()) {
    print_table(*audit->table, record, report, context.console);
  } else if (record.error.ok() && (!report.is_text() || report.is_marked_up())) {
    context.console.say(absl::StrCat(record.identity.to_string(), ": ", audit.status().message()));
  }
}

/// Prints each instance's document or its record.
template <typename Findings>
void analyse_each(const Context& context, Report& report,
                  const AnalysisCommand<Findings>& command) {
  const Method method = method_of(context.arguments);
  const auto deliver = [&](const Analysis<Findings>& analysis, const Document& document) {
    const auto& [record, findings] = analysis;
    report.say_reading(record);
    print_analysis(context, report, analysis, document);
    report.say_notes(record);
    if (absl::IsNotFound(findings.status())) return context.console.note(Exit::unsolvable);
    context.console.note(findings.ok() ? command.conclude(*findings, record) : exit_of(record));
  };
  const auto work = [&](const Job& job) -> JobResult {
    Document document = report.instance_document(job.ordinal);
    Task task = job.task;
    if (!job.known.empty()) task.budget.time_limit.reset();  // It has finished once.
    const auto analysis = analyse<Findings>(task, method, [&](const Subject& subject) {
      Document written = document;
      const Record about{.identity = task.identity(), .read_as = subject.problem.description()};
      absl::StatusOr<Findings> findings = command.find(subject, job, heading_of(about), written);
      if (findings.ok()) document = std::move(written);
      return findings;
    });
    const auto& [record, findings] = analysis;
    if (record.answer.limit) {
      document.line(record.identity.to_string() + ": stopped by " +
                    limit_text(*record.answer.limit));
    } else if (absl::IsNotFound(findings.status())) {
      document.line(absl::StrCat(record.identity.to_string(), ": ", findings.status().message()));
    }
    return {[=] { deliver(analysis, document); },
            record.answer.limit == Limit::memory ||
                (findings.ok() && command.lacked_memory != nullptr &&
                 command.lacked_memory(*findings))};
  };
  for_each_job(context, {work, command.is_serial, report.illustrated()});
}

absl::StatusOr<SweepFindings> recall_or_sweep(const Subject& subject, const Job& job,
                                              const SweepOptions& options) {
  const Ticks scale = subject.problem.cost_scale();
  std::optional<SavedSweep> saved = decode_sweep(job.known, scale);
  if (!saved) {
    saved = {run_sweep(subject, options), subject.space.take_notes()};
    const absl::Status& status = saved->findings.status();
    if (job.saved != nullptr && (status.ok() || limit_of(status) || absl::IsNotFound(status)))
      *job.saved = encode(*saved, scale);
  }
  subject.space.add_notes(saved->notes);
  if (saved->findings.ok()) saved->findings->heuristic = subject.heuristic().to_string();
  return std::move(saved->findings);
}

bool met_the_memory_limit(const SweepFindings& findings) {
  return findings.sweep.limit == Limit::memory ||
         std::ranges::count(findings.sweep.runs, Limit::memory, &SweepRun::limit) > 0;
}

}  // namespace

void audit_command(const Context& context) {
  if (markup_of(context.arguments) && !context.arguments.has(kTable)) {
    return context.console.complain(
        Exit::bad_input, context.console.sign("Markdown and LaTeX are for a table; add --table"));
  }
  const auto find = [&](const Subject& subject, const Job& /*job*/, const std::string& heading,
                        Document& document) -> absl::StatusOr<TabledAudit> {
    document.heading(heading);
    const auto audit = [&] {
      return write_audit(subject, most_states_of(context.arguments), document);
    };
    if (context.arguments.has(kTable)) return with_table(subject, audit);
    absl::StatusOr<AuditFindings> findings = audit();
    if (!findings.ok()) return findings.status();
    return TabledAudit{*std::move(findings)};
  };
  const auto conclude = [](const AuditFindings& findings, const Record& /*record*/) {
    return findings.consistent == Verdict::refuted ? Exit::refuted : Exit::success;
  };
  Report report("Audit", context);
  analyse_each<TabledAudit>(context, report, {find, conclude});
  report.finish();
}

void explain_command(const Context& context) {
  const auto find = [](const Subject& subject, const Job& /*job*/, const std::string& heading,
                       Document& document) {
    document.heading(heading);
    absl::StatusOr<ExplainedRun> explained = run_explanation(subject);
    if (explained.ok()) write_explanation(subject, *explained, document);
    return explained;
  };
  Report report("Explain", context);
  analyse_each<ExplainedRun>(context, report,
                             {find, [](const auto&... /*found*/) { return Exit::success; }});
  report.finish();
}

void sweep_command(const Context& context) {
  const auto find = [&](const Subject& subject, const Job& job, const std::string& heading,
                        Document& document) {
    absl::StatusOr<SweepFindings> findings =
        recall_or_sweep(subject, job, sweep_options_of(context.arguments));
    if (!findings.ok()) return findings;
    if (job.in_batch && !document.takes_figures()) {
      document.line(job.task.identity().to_string() + ": " +
                    sweep_line(findings->sweep, subject.problem.cost_scale()));
      offer_sweep_charts(findings->sweep, subject.problem.cost_scale(), document.figure_file());
    } else {
      document.heading(heading);
      write_sweep(subject, *findings, document);
    }
    return findings;
  };
  SweepTotals totals;
  const auto conclude = [&](const SweepFindings& findings, const Record& record) {
    totals.add(findings.sweep, record.cost_scale);
    const auto was_stopped = [](const SweepRun& run) { return !run.cost; };
    return std::ranges::any_of(findings.sweep.runs, was_stopped) ? Exit::limit : Exit::success;
  };
  Report report("Sweep", context);
  analyse_each<SweepFindings>(context, report,
                              {find, conclude, met_the_memory_limit, /*is_serial=*/false});
  Document closing = report.document();
  totals.write(closing);
  report.add(closing);
  report.finish();
}

}  // namespace lodestar::cli::detail

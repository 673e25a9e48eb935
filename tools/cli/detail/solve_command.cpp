#include <absl/strings/str_cat.h>
#include <absl/strings/strip.h>

#include <lodestar/cli/detail/batch.hpp>
#include <lodestar/cli/detail/commands.hpp>
#include <lodestar/cli/detail/interrupt.hpp>
#include <lodestar/cli/detail/record.hpp>
#include <lodestar/cli/detail/result_file.hpp>
#include <lodestar/cli/detail/show/viewer.hpp>
#include <lodestar/cli/detail/summary.hpp>

namespace lodestar::cli::detail {
namespace {

absl::Status solve_into(Record& record, const Job& job, const Settings& settings, bool with_details,
                        auto&& trace_for) {
  const Limits limits = job.limits(settings);
  Opened opened = job.open(limits);
  if (!opened.ok()) return opened.status();
  const std::shared_ptr<Instance> instance = *std::move(opened);
  record.describe(*instance);
  absl::Status status =
      record.accept(*instance, instance->solve(settings, limits, trace_for(instance)));
  record.sought_optimum = !settings.fast && record.answer.algorithm != "anytime";
  if (record.answer.outcome == Outcome::solved && with_details) {
    record.details = instance->show(record.answer.solution);
  }
  return status;
}

/// Prints a record as a line of a batch, or for programs. Its notes go beside it.
void print_briefly(const Record& record, Report& report, Console& console) {
  if (report.is_text()) {
    console.print(line_of(record));
  } else {
    report.write(fields_of(record));
  }
  if (console.must_stop()) return;
  for (const std::string& note : record.answer.notes) {
    console.say(absl::StrCat(record.identity.to_string(), ": ", note));
  }
}

void write_facts(const Record& record, Document& document) {
  document.heading(record.heading());
  for (const auto& [label, fact] : facts_of(record)) document.fact(label, fact);
}

}  // namespace

void solve_command(const Settings& settings, Console& console) {
  const InterruptGuard guard;  // Until the results are saved.
  ResultFile saved(settings, console);
  Report report("Solve", settings, console);
  Viewer viewer(settings, console);
  Summary summary;
  const Walk walk = walk_jobs(settings, console, [&](const Job& job) {
    const bool in_full = report.is_text() && (!job.in_batch || viewer.needs_room());
    Document document = report.instance_document();
    Record record = make_record(job.identity(), console, [&](Record& blank) {
      return solve_into(
          blank, job, settings, in_full || saved.is_text() || document.takes_figures(),
          [&](const auto& instance) { return viewer.prepare(job, instance, document); });
    });
    record.setup_time += job.file.set_up_time;
    if (!in_full) print_briefly(record, report, console);
    if (record.error.empty() && (in_full || document.takes_figures())) {
      write_facts(record, document);
    } else if (report.has_page() && !in_full) {
      document.line(absl::StripSuffix(line_of(record), "\n"));
    }
    viewer.draw(job, record, document);
    in_full ? report.add(document) : report.add_to_page(document);
    saved.add(job, record);
    summary.add(record);
    console.note(exit_of(record));
  });
  saved.finish();
  if (walk.is_batch) {
    Document closing = report.document();
    closing.line(summary.text(walk));
    report.add(closing);
    if (!report.is_text() && !console.must_stop()) console.say(summary.text(walk));
  }
  report.finish();
}

}  // namespace lodestar::cli::detail

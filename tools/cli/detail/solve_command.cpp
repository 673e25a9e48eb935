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

class SolveCommand {
 public:
  SolveCommand(const Settings& settings, Console& console)
      : settings_(settings), console_(console) {}

  void run() {
    const Walk walk = walk_jobs(settings_, console_,
                                {.work = [this](const Job& job) { return work(job); },
                                 .is_serial = viewer_.is_serial(),
                                 .illustrated = report_.illustrated(),
                                 .shares_bounds = true});
    saved_.finish();
    if (walk.is_batch) {
      Document closing = report_.document();
      closing.line(summary_.text(walk));
      report_.add(closing);
      if (!report_.is_text() && !console_.must_stop()) console_.say(summary_.text(walk));
    }
    report_.finish();
  }

 private:
  Product work(const Job& job) {
    const bool in_full = report_.is_text() && (!job.in_batch || viewer_.needs_room());
    Document document = report_.instance_document(job.ordinal);
    Viewer::Sitting sitting;
    Record record = solve(job, in_full, document, sitting);
    if (record.error.empty() && (in_full || document.takes_figures())) {
      write_facts(record, document);
    } else if (report_.has_page() && !in_full) {
      document.line(absl::StripSuffix(line_of(record), "\n"));
    }
    viewer_.draw(job, std::move(sitting), record, document);
    const bool lacked_memory = record.answer.limit == Limit::memory;
    return {[this, in_full, &listing = job.file.listings[job.index], record = std::move(record),
             document = std::move(document)] { deliver(listing, record, document, in_full); },
            lacked_memory};
  }

  /// An answer from the journal or from another rank is replayed like any other.
  Record solve(const Job& job, bool in_full, const Document& document,
               Viewer::Sitting& sitting) const {
    const bool with_details = in_full || saves_details_ || document.takes_figures();
    std::optional<Record> known = job.recall<Record>();
    Record record = make_record(job.identity(), [&](Record& blank) {
      const Limits limits = job.limits(settings_);
      Opened opened = job.open(known ? Limits{} : limits);
      if (!opened.ok()) return opened.status();
      const std::shared_ptr<Instance> instance = *std::move(opened);
      blank.describe(*instance);
      sitting = viewer_.prepare(job, instance, document);
      Trace* trace = sitting.trace_to_fill();
      if (trace != nullptr) known.reset();
      absl::Status status = blank.accept(
          *instance, known ? std::move(known->answer) : instance->solve(settings_, limits, trace));
      blank.sought_optimum = !settings_.fast && blank.answer.algorithm != "anytime";
      if (blank.answer.outcome == Outcome::solved && with_details)
        blank.details = instance->show(blank.answer.solution);
      return status;
    });
    record.setup_time = known ? known->setup_time : record.setup_time + job.file.set_up_time;
    if (record.error.empty()) job.keep(record);
    return record;
  }

  void deliver(const Listing& listing, const Record& record, const Document& document,
               bool in_full) {
    report_error(record, console_);
    if (!in_full) print_briefly(record, report_, console_);
    in_full ? report_.add(document) : report_.add_to_page(document);
    saved_.add(listing, record);
    summary_.add(record);
    console_.note(exit_of(record));
  }

  const InterruptGuard guard_;  // Until the results are saved.
  const Settings& settings_;
  Console& console_;
  ResultFile saved_{settings_, console_};
  const bool saves_details_ = saved_.is_text();
  Report report_{"Solve", settings_, console_};
  Viewer viewer_{settings_, console_};
  Summary summary_;
};

}  // namespace

void solve_command(const Settings& settings, Console& console) {
  SolveCommand(settings, console).run();
}

}  // namespace lodestar::cli::detail

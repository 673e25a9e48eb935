#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/batch.hpp>
#include <lodestar/cli/detail/commands.hpp>
#include <lodestar/cli/detail/interrupt.hpp>
#include <lodestar/cli/detail/record.hpp>
#include <lodestar/cli/detail/result_file.hpp>
#include <lodestar/cli/detail/summary.hpp>

namespace lodestar::cli::detail {
namespace {

absl::Status solve_into(Record& record, const Job& job, const Settings& settings,
                        bool with_details) {
  const Limits limits = job.limits(settings);
  const Opened opened = job.open(limits);
  if (!opened.ok()) return opened.status();
  Instance& instance = **opened;
  record.describe(instance);
  absl::Status status = record.accept(instance, instance.solve(settings, limits));
  record.sought_optimum = !settings.fast && record.answer.algorithm != "anytime";
  if (record.answer.outcome == Outcome::solved && with_details) {
    record.details = instance.show(record.answer.solution);
  }
  return status;
}

/// Prints a record as a line of a batch, or for programs. Its notes go beside it.
void print_briefly(const Record& record, Format format, RecordWriter& writer, Console& console) {
  if (format == Format::text) {
    console.print(line_of(record));
  } else {
    writer.write(fields_of(record));
  }
  if (console.must_stop()) return;
  for (const std::string& note : record.answer.notes) {
    console.say(absl::StrCat(record.identity.to_string(), ": ", note));
  }
}

}  // namespace

void solve_command(const Settings& settings, Console& console) {
  const InterruptGuard guard;  // Until the results are saved.
  ResultFile saved(settings, console);
  RecordWriter writer(settings.format, console);
  Summary summary;
  const Walk walk = walk_jobs(settings, console, [&](const Job& job) {
    const bool in_full = settings.format == Format::text && !job.in_batch;
    Record record = make_record(job.identity(), console, [&](Record& blank) {
      return solve_into(blank, job, settings, in_full || saved.is_text());
    });
    record.setup_time += job.file.set_up_time;
    if (!in_full) {
      print_briefly(record, settings.format, writer, console);
    } else if (record.error.empty()) {
      console.print(text_of(record));
    }
    saved.add(job, record);
    summary.add(record);
    console.note(exit_of(record));
  });
  saved.finish();
  if (!walk.is_batch) return;
  if (settings.format == Format::text) {
    console.print(summary.text(walk) + '\n');
  } else if (!console.must_stop()) {
    console.say(summary.text(walk));
  }
}

}  // namespace lodestar::cli::detail

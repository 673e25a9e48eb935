#include <utility>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/batch.hpp>
#include <lodestar/cli/detail/commands.hpp>
#include <lodestar/cli/detail/record.hpp>

namespace lodestar::cli::detail {
namespace {

absl::Status solve_into(Record& record, const Job& job, const Settings& settings) {
  const Limits limits = job.limits(settings);
  const Opened opened = job.open();
  if (!opened.ok()) return opened.status();
  Instance& instance = **opened;
  record.describe(instance);
  absl::Status status = record.accept(instance, instance.solve(settings, limits));
  record.sought_optimum = !settings.fast && record.answer.algorithm != "anytime";
  if (record.answer.outcome == Outcome::solved && settings.format == Format::text) {
    record.details = instance.show(record.answer.solution);
  }
  return status;
}

}  // namespace

void solve_command(const Settings& settings, Console& console) {
  RecordWriter writer(settings.format, console);
  const char* gap = "";
  for_each_job(settings, console, [&](const Job& job) {
    const Record record = make_record(
        job.identity(), console, [&](Record& blank) { return solve_into(blank, job, settings); });
    if (settings.format != Format::text) {
      writer.write(fields_of(record));
      for (const std::string& note : record.answer.notes) {
        console.say(absl::StrCat(record.identity.to_string(), ": ", note));
      }
    } else if (record.error.empty()) {
      console.print(std::exchange(gap, "\n") + text_of(record));
    }
    console.note(exit_of(record));
  });
}

}  // namespace lodestar::cli::detail



#include <lodestar/cli/detail/report.hpp>
#include <lodestar/engine/analyses/analysis.hpp>
#include <lodestar/engine/detail/output/record_fields.hpp>
#include <lodestar/present/record_text.hpp>

namespace lodestar::cli::detail {

void refuse_solutions(Console& console, const absl::Status& status) {
  const std::string message(status.message());
  console.complain(limit_of(status) ? exit_of(status) : Exit::bad_input,
                   absl::IsFailedPrecondition(status) ? console.sign(message) : message);
}

void verify_command(const Context& context) {
  Console& console = context.console;
  const absl::StatusOr<SharedFile> file = read_file(context.batch.reading, context.batch.paths[0]);
  if (!file.ok()) return refuse_solutions(console, file.status());
  for (const std::string& note : (*file)->notes) console.say(note);

  Report report("Verify", context);
  if (console.must_stop()) return;
  Rows notes;
  const absl::Status status =
      verify_file(**file, notes, [&](const absl::StatusOr<Verification>& found) {
        console.complain(found.status());
        if (found.ok()) {
          report.say_reading({found->identity});
          if (!found->problem.empty()) console.note(Exit::refuted);
          report.print(line_of(*found));
          report.write(fields_of(*found));
        }
        return !InterruptGuard::flag() && !console.must_stop();
      });
  report.finish();
  if (InterruptGuard::flag()) return console.note(Exit::interrupted);
  for (const std::string& note : notes) console.say(note);
  if (!status.ok()) refuse_solutions(console, status);
}

}  // namespace lodestar::cli::detail

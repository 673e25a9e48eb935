#include <absl/strings/str_join.h>

#include <lodestar/cli/detail/report.hpp>
#include <lodestar/cli/detail/solutions_file.hpp>
#include <lodestar/engine/analyses/improve.hpp>
#include <lodestar/engine/detail/output/record_fields.hpp>
#include <lodestar/present/record_text.hpp>
#include <lodestar/present/summary.hpp>

namespace lodestar::cli::detail {
namespace {

class ImproveCommand {
 public:
  ImproveCommand(const Context& context, const PuzzleFile& file, const GivenSolutions& given)
      : context_(context), file_(file), given_(given) {}

  void run() {
    if (console_.must_stop()) return;
    // The walk reads the file again, which standard input would not allow.
    Reading reading = *context_.batch.reading;
    reading.host.load_file = [this](const std::string& /*name*/) { return *file_.source; };
    const Batch batch{
        context_.batch.paths, {}, std::make_shared<const Reading>(std::move(reading))};
    const Walk walk = walk_jobs(batch, context_.workers, console_,
                                {.work = [this](const Job& job) { return work(job); }});
    if (walk.is_batch && report_.is_text()) console_.print(summary_.text(0, 0) + '\n');
    if (has_solution_) solutions_.save();
    report_.finish();
  }

 private:
  JobResult work(const Job& job) {
    const std::optional<ImprovedRecord> improved = improve(job.task, given_);
    if (!improved) return {[] {}};
    return {[this, improved, in_batch = job.in_batch] { deliver(*improved, in_batch); }};
  }

  static std::string text_in_full(const ImprovedRecord& improved) {
    const Record& record = improved.record;
    if (!record.answer.solved()) return "";
    return text_of(record, facts_of(record, {},
                                    {{"Given", improved.given->to_string()},
                                     {"Length", record.lengths->to_string()},
                                     {"LURD", absl::StrJoin(record.answer.solution, "")}}));
  }

  void deliver(const ImprovedRecord& improved, bool in_batch) {
    const Record& record = improved.record;
    report_.say_reading(record);
    report_.write(fields_of(improved));
    const std::string text = text_in_full(improved);
    if (report_.is_text()) console_.print(in_batch ? line_of(record, improved.given) : text);
    if (!report_.is_text() || in_batch) report_.say_notes(record);
    report_.saved().add_text(report_.saved().is_empty() ? text : '\n' + text);
    has_solution_ |= record.answer.solved();
    if (improved.is_new)
      solutions_.add(record.identity.index - 1, absl::StrJoin(record.answer.solution, ""));
    summary_.add(record);
    console_.note(exit_of(record));
  }

  const Context& context_;
  const PuzzleFile& file_;
  const GivenSolutions& given_;
  Console& console_ = context_.console;
  Report report_{"Improve", context_, {".sok"}};
  SolutionsFile solutions_{context_, file_, report_.saved()};
  Summary summary_;
  bool has_solution_ = false;
};

}  // namespace

void improve_command(const Context& context) {
  Console& console = context.console;
  const absl::StatusOr<SharedFile> file = read_file(context.batch.reading, context.batch.paths[0]);
  if (!file.ok()) return refuse_solutions(console, file.status());
  Rows notes;
  const absl::StatusOr<GivenSolutions> given = solutions_to_improve(**file, notes);
  if (!given.ok()) return refuse_solutions(console, given.status());
  for (const std::string& note : notes) console.say(note);
  ImproveCommand(context, **file, *given).run();
}

}  // namespace lodestar::cli::detail



#include <lodestar/cli/detail/flags.hpp>
#include <lodestar/cli/detail/long_task.hpp>
#include <lodestar/cli/detail/result_file.hpp>
#include <lodestar/engine/analyses/generate.hpp>

namespace lodestar::cli::detail {
namespace {

absl::Status generate_into(const std::string& path, const Reading& reading, Rows& notes,
                           Console& console) {
  if (path == "-") {
    return generate(reading, notes, [&](absl::string_view text) {
      console.print(text);
      return console.must_stop() ? status_of(Limit::interrupt) : absl::OkStatus();
    });
  }
  const absl::StatusOr<std::unique_ptr<WholeFile>> file = WholeFile::create(path);
  if (!file.ok()) return file.status();
  const absl::Status status =
      generate(reading, notes, [&](absl::string_view text) { return (*file)->append(text); });
  return status.ok() ? (*file)->commit() : status;
}

}  // namespace

void generate_command(const Context& context) {
  Console& console = context.console;
  const absl::Status refusal = check_text_name(
      context.arguments, kOutput, "use .txt, and then `solve` draws a map with --output NAME.png");
  if (!refusal.ok()) return console.complain(refusal);
  const LongTask task(context);
  Rows notes;
  const absl::Status status =
      generate_into(context.arguments.get(kOutput).value_or("-"), task.reading(), notes, console);
  for (const std::string& note : notes) console.say(note);
  task.conclude(status);
}

}  // namespace lodestar::cli::detail

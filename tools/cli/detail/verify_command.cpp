#include <memory>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/commands.hpp>
#include <lodestar/cli/detail/proof_text.hpp>
#include <lodestar/cli/detail/puzzle_file.hpp>

namespace lodestar::cli::detail {
namespace {

absl::StatusOr<Source> solution_of(const Settings& settings) {
  if (settings.solution.has_value() == settings.solution_file.has_value()) {
    return absl::InvalidArgumentError(
        "lodestar: verify needs one of --solution and --solution-file");
  }
  if (settings.solution) return Source("--solution", *settings.solution);
  return Source::load(*settings.solution_file);
}

/// A record's `solution` array is taken as it is, and anything else as the puzzle's own notation.
absl::StatusOr<std::vector<std::string>> moves_of(absl::string_view text,
                                                  const Instance& instance) {
  if (auto labels = parse_string_array(text)) return *std::move(labels);
  return instance.read_moves(text);
}

void report(const Identity& identity, const Instance& instance,
            const std::vector<std::string>& moves, Format format, Console& console) {
  const Replay replay = instance.replay(moves);
  const std::string cost = cost_text(replay.cost, instance.cost_scale());
  const std::string problem = replay.bad_move ? absl::StrCat("move ", *replay.bad_move, ", ",
                                                             in_quotes(moves[*replay.bad_move - 1]),
                                                             ", is illegal: ", replay.problem)
                                              : replay.problem;
  if (!replay.valid()) console.note(Exit::refuted);
  if (format == Format::text) {
    const std::string verdict =
        replay.valid() ? "valid, at a cost of " + cost : "invalid: " + problem;
    return console.print(
        printable(absl::StrCat(identity.to_string(), ": the solution is ", verdict)) + '\n');
  }
  std::vector<Field> fields = identity.fields();
  fields.insert(fields.end(),
                {{"valid", Literal{replay.valid() ? "true" : "false"}},
                 {"cost", replay.valid() ? Literal{cost} : Field::Value()},
                 {"first_bad_move",
                  replay.bad_move ? Literal{absl::StrCat(*replay.bad_move)} : Field::Value()},
                 {"error", replay.valid() ? Field::Value() : problem}});
  RecordWriter(format, console).write(fields);
}

absl::Status verify(const Settings& settings, Console& console) {
  const absl::StatusOr<Source> solution = solution_of(settings);
  if (!solution.ok()) return solution.status();
  const absl::StatusOr<PuzzleFile> file = open_puzzle_file(settings.files[0], settings, console);
  if (!file.ok()) return file.status();
  if (file->selected.size() != 1) {
    return absl::InvalidArgumentError(absl::StrCat(settings.files[0], ": the file has ",
                                                   file->listings.size(),
                                                   " instances; choose one with --select"));
  }
  const Identity identity = file->identity(file->selected[0]);
  const auto instance = file->listings[file->selected[0]].open();
  if (!instance.ok()) return absl::InvalidArgumentError(identity.locate(instance.status()));
  const auto moves = moves_of(solution->text(), **instance);
  if (!moves.ok()) {
    return absl::InvalidArgumentError(
        absl::StrCat(solution->name(), ": ", moves.status().message()));
  }
  report(identity, **instance, *moves, settings.format, console);
  return absl::OkStatus();
}

}  // namespace

void verify_command(const Settings& settings, Console& console) {
  const absl::Status status = verify(settings, console);
  if (!status.ok()) console.complain(Exit::bad_input, status.message());
}

}  // namespace lodestar::cli::detail

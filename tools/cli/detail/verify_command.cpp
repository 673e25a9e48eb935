#include <map>
#include <memory>
#include <optional>
#include <utility>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/commands.hpp>
#include <lodestar/cli/detail/interrupt.hpp>
#include <lodestar/cli/detail/proof_text.hpp>
#include <lodestar/cli/detail/record.hpp>

namespace lodestar::cli::detail {
namespace {

constexpr const char* kOneSolution = "verify needs one of --solution and --solution-file";

/// A record's `solution` array is taken as it is, and anything else as the puzzle's own notation.
absl::StatusOr<std::vector<std::string>> moves_of(absl::string_view text,
                                                  const Instance& instance) {
  if (auto labels = parse_string_array(text)) return *std::move(labels);
  return instance.read_moves(text);
}

struct Verdict {
  std::vector<std::string> moves;
  Replay replay;
};

/// Of the first solution that is invalid, or else of the first.
absl::StatusOr<Verdict> judge(const Instance& instance, std::span<const std::string> solutions) {
  std::optional<Verdict> first;
  for (const std::string& text : solutions) {
    absl::StatusOr<std::vector<std::string>> moves = moves_of(text, instance);
    if (!moves.ok()) return moves.status();
    Verdict verdict{.moves = *std::move(moves)};
    verdict.replay = instance.replay(verdict.moves);
    if (!verdict.replay.valid()) return verdict;
    if (!first) first = std::move(verdict);
  }
  return *std::move(first);
}

void report(const Identity& identity, const Instance& instance, const Verdict& judged,
            Format format, RecordWriter& writer, Console& console) {
  const auto& [moves, replay] = judged;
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
  writer.write(fields);
}

/// An instance's solutions, by its transcript's key.
using Collection = std::map<std::string, std::vector<std::string>>;

/// Empty unless `source` holds instances of the same puzzle.
Collection collection_in(const Source& source, const PuzzleKind& kind, const Settings& settings) {
  Collection collection;
  const auto listings = kind.read(source, settings);
  if (!listings.ok()) return collection;
  for (const Listing& listing : *listings) {
    const auto solutions = listing.transcript->solutions();
    auto& known = collection[listing.transcript->key()];
    known.insert(known.end(), solutions.begin(), solutions.end());
  }
  return collection;
}

/// Replays what the file itself stores, or else `other`, for each selected instance.
absl::Status verify_stored(const PuzzleFile& file, const Collection* other,
                           const Settings& settings, Console& console) {
  const InterruptGuard guard;  // So that no record is cut short.
  RecordWriter writer(settings.format, console);
  std::size_t unsolved = 0;
  for (const std::size_t index : file.selected) {
    if (InterruptGuard::flag()) console.note(Exit::interrupted);
    if (console.must_stop()) return absl::OkStatus();
    const Listing& listing = file.listings[index];
    const Identity identity = file.identity(index);
    const Opened instance = listing.open();
    if (!instance.ok()) {
      complain_about(identity, instance.status(), console);
      continue;
    }
    std::span<const std::string> solutions = listing.transcript->solutions();
    if (other != nullptr) {
      const auto found = other->find(listing.transcript->key());
      solutions = found == other->end() ? solutions.first(0) : found->second;
    }
    // A level that starts solved needs no moves.
    const absl::StatusOr<Verdict> verdict = solutions.empty()
                                                ? Verdict{.replay = (*instance)->replay({})}
                                                : judge(**instance, solutions);
    if (!verdict.ok()) {
      complain_about(identity, verdict.status(), console);
    } else if (solutions.empty() && !verdict->replay.valid()) {
      ++unsolved;
    } else {
      report(identity, **instance, *verdict, settings.format, writer, console);
    }
  }
  const std::string lack = absl::StrCat(settings.solution_file.value_or(file.source->name()),
                                        ": no solution is stored for ", counted(unsolved, "level"));
  if (unsolved == file.selected.size()) {
    return absl::InvalidArgumentError(lack + "; give one with --solution or --solution-file");
  }
  if (unsolved > 0) console.say(lack);
  return absl::OkStatus();
}

absl::Status verify_given(const PuzzleFile& file, const Source& solution, const Settings& settings,
                          Console& console) {
  if (file.selected.size() != 1) {
    return absl::InvalidArgumentError(absl::StrCat(settings.files[0], ": the file has ",
                                                   file.listings.size(),
                                                   " instances; choose one with --select"));
  }
  const Identity identity = file.identity(file.selected[0]);
  const auto instance = file.listings[file.selected[0]].open();
  if (!instance.ok()) return absl::InvalidArgumentError(identity.locate(instance.status()));
  const std::string text(solution.text());
  const absl::StatusOr<Verdict> verdict = judge(**instance, {&text, 1});
  if (!verdict.ok()) {
    return absl::InvalidArgumentError(
        absl::StrCat(solution.name(), ": ", verdict.status().message()));
  }
  RecordWriter writer(settings.format, console);
  report(identity, **instance, *verdict, settings.format, writer, console);
  return absl::OkStatus();
}

absl::Status verify(const Settings& settings, Console& console) {
  if (settings.solution && settings.solution_file)
    return absl::InvalidArgumentError(console.sign(kOneSolution));
  const absl::StatusOr<PuzzleFile> file = open_puzzle_file(settings.files[0], settings);
  if (!file.ok()) return file.status();
  for (const std::string& note : file->notes) console.say(note);
  if (settings.solution) {
    return verify_given(*file, Source("--solution", *settings.solution), settings, console);
  }
  const bool can_store = file->listings[0].transcript != nullptr;
  if (!settings.solution_file) {
    return can_store ? verify_stored(*file, nullptr, settings, console)
                     : absl::InvalidArgumentError(console.sign(kOneSolution));
  }
  const absl::StatusOr<Source> solution = Source::load(*settings.solution_file);
  if (!solution.ok()) return solution.status();
  const Collection other =
      can_store ? collection_in(*solution, *file->kind, settings) : Collection{};
  return other.empty() ? verify_given(*file, *solution, settings, console)
                       : verify_stored(*file, &other, settings, console);
}

}  // namespace

void verify_command(const Settings& settings, Console& console) {
  const absl::Status status = verify(settings, console);
  if (!status.ok()) console.complain(Exit::bad_input, status.message());
}

}  // namespace lodestar::cli::detail

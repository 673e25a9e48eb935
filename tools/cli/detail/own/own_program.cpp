#include <algorithm>
#include <set>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/own/own_instance.hpp>
#include <lodestar/cli/detail/own/own_program.hpp>
#include <lodestar/cli/detail/registry.hpp>
#include <lodestar/puzzles/detail/text.hpp>

namespace lodestar::cli::detail {
namespace {

struct Passage {
  std::string text;
  int first_line;
};

std::vector<Passage> passages_of(const Source& source, Instances instances) {
  std::vector<Passage> passages;
  int last_line = 0;
  for (const Line& line : source.lines()) {
    if (lodestar::detail::without_padding(line.text).empty()) continue;
    const int gap = line.number - std::exchange(last_line, line.number);
    if (passages.empty() || instances == Instances::each_line ||
        (instances == Instances::each_paragraph && gap > 1)) {
      passages.push_back({std::string(line.text), line.number});
    } else {
      absl::StrAppend(&passages.back().text, std::string(gap, '\n'), line.text);
    }
  }
  return passages;
}

absl::StatusOr<std::vector<Listing>> list_own(const Source& source, const Settings& settings) {
  const ErasedPuzzle& puzzle = settings.own->puzzle;
  std::vector<Listing> listings;
  if (settings.files.empty()) {
    listings.push_back({"", [&] { return open_own_problem(puzzle.start, puzzle); }});
    return listings;
  }
  for (Passage& passage : passages_of(source, puzzle.instances)) {
    listings.push_back({"", [&, passage = std::move(passage)]() -> Opened {
                          absl::StatusOr<SharedProblem> problem = puzzle.parse(passage.text);
                          if (problem.ok()) return open_own_problem(*std::move(problem), puzzle);
                          return source.error(passage.first_line, problem.status().message());
                        }});
  }
  if (listings.empty()) return source.error(1, "the file is empty");
  return listings;
}

absl::string_view promise_of(const Declaration& declaration) {
  if (!declaration.factor) return "none; try audit";
  if (!declaration.admissible()) return "within a factor";
  return declaration.consistent ? "consistent" : "admissible";
}

bool is_word(absl::string_view name) {
  const auto fits = [](char c) { return absl::ascii_isalnum(c) || c == '-' || c == '_'; };
  return !name.empty() && absl::ascii_isalpha(name[0]) && std::ranges::all_of(name, fits);
}

/// A journal could not tell that the user's rules have changed since it was written.
std::set<absl::string_view> flags_left_out(const ErasedPuzzle& puzzle) {
  std::set<absl::string_view> flags = {"--puzzle", "--without", "--journal"};
  for (const PuzzleKind& kind : puzzle_kinds()) flags.insert(kind.flags.begin(), kind.flags.end());
  if (!puzzle.parse) flags.insert({"FILE", "--select"});
  if (!puzzle.is_thread_safe) flags.insert("--threads");
  if (!puzzle.can_print) {
    flags.insert({"--show", "--no-show", "--steps", "--animate", "--trace", "--dot", "--html",
                  "--max-events", "--heuristic-command", "--command-timeout"});
  }
  return flags;
}

}  // namespace

OwnProgram::OwnProgram(const ErasedPuzzle& erased)
    : puzzle(erased), kind{.name = erased.name, .summary = erased.summary, .read = list_own} {
  for (const HeuristicFacts& heuristic : erased.heuristics)
    kind.heuristics.push_back(
        {heuristic.name, promise_of(heuristic.declaration), heuristic.summary});
}

absl::Status OwnProgram::check() const {
  const auto mistake = [](const auto&... words) {
    return absl::FailedPreconditionError(absl::StrCat("OwnPuzzle: ", words...));
  };
  constexpr const char* kRule = " must be a letter, then letters, digits, - and _";
  if (!is_word(puzzle.name)) return mistake("the name ", in_quotes(puzzle.name), kRule);
  if (!puzzle.start && !puzzle.parse) return mistake("give `start`, `parse` or both");
  std::set<absl::string_view> taken = {"max"};
  for (const Named& common : common_heuristics()) taken.insert(common.name);
  for (const Named& own : kind.heuristics) {
    if (!is_word(own.name)) return mistake("the heuristic's name ", in_quotes(own.name), kRule);
    if (!taken.insert(own.name).second)
      return mistake("the heuristic's name ", in_quotes(own.name), " is taken");
  }
  return absl::OkStatus();
}

void OwnProgram::adapt(CommandForm& program) const {
  std::set<absl::string_view> others = {"grade", "generate", "lesson", "pdb"};
  if (!puzzle.parse) others.insert("verify");
  std::erase_if(program.actions,
                [&](const CommandForm& form) { return others.contains(form.name); });
  const std::set<absl::string_view> left_out = flags_left_out(puzzle);
  const std::string file = puzzle.parse ? " FILE" : "";
  for (CommandForm& command : program.actions) {
    if (!command.flags.empty() && command.flags[0].name == "FILE") {
      command.examples.clear();
      command.flags[0].is_required = !puzzle.start || command.name == "verify";
    }
    if (command.name == "verify") command.summary = "Replay a solution";
    std::erase_if(command.flags, [&](const Flag& flag) { return left_out.contains(flag.name); });
  }
  program.name = puzzle.name;
  program.summary = puzzle.summary.empty() ? "Solves a puzzle." : puzzle.summary;
  program.examples = {"solve" + file, "compare" + file, "audit" + file};
}

}  // namespace lodestar::cli::detail

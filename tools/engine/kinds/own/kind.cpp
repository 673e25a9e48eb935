#include <set>

#include <absl/strings/ascii.h>

#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/engine/kinds/own/own.hpp>
#include <lodestar/puzzles/detail/text.hpp>

namespace lodestar::engine::detail {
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
    lodestar::detail::make_room(passages);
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

Listings list_own(const ErasedPuzzle& puzzle, const Source& source, const Host& host) {
  std::vector<Listing> listings;
  for (Passage& passage : passages_of(source, puzzle.instances)) {
    lodestar::detail::make_room(listings);
    listings.push_back({"", [&, passage = std::move(passage)]() -> Opened {
                          absl::StatusOr<SharedProblem> problem = puzzle.parse(passage.text);
                          if (problem.ok())
                            return open_own_problem(*std::move(problem), puzzle, host);
                          return source.error(passage.first_line, problem.status().message());
                        }});
  }
  if (listings.empty()) return source.error(1, "the file is empty");
  return listings;
}

bool is_word(absl::string_view name) {
  const auto fits = [](char c) { return absl::ascii_isalnum(c) || c == '-' || c == '_'; };
  return !name.empty() && absl::ascii_isalpha(name[0]) && std::ranges::all_of(name, fits);
}

}  // namespace

absl::Status check_own_puzzle(const ErasedPuzzle& puzzle) {
  const auto mistake = [](const auto&... words) {
    return absl::FailedPreconditionError(absl::StrCat("OwnPuzzle: ", words...));
  };
  constexpr const char* kRule = " must be a letter, then letters, digits, - and _";
  if (!is_word(puzzle.name)) return mistake("the name ", in_quotes(puzzle.name), kRule);
  if (!puzzle.start && !puzzle.parse) return mistake("give `start`, `parse` or both");
  std::set<absl::string_view> taken = {"max"};
  for (const HeuristicInfo& common : common_heuristics()) taken.insert(common.name);
  for (const HeuristicFacts& own : puzzle.heuristics) {
    if (!is_word(own.name)) return mistake("the heuristic's name ", in_quotes(own.name), kRule);
    if (!taken.insert(own.name).second)
      return mistake("the heuristic's name ", in_quotes(own.name), " is taken");
  }
  return absl::OkStatus();
}

PuzzleKind own_kind(const ErasedPuzzle& puzzle) {
  PuzzleKind kind{.name = puzzle.name, .summary = puzzle.summary};
  for (const auto& [name, summary, declaration, denominator, scale] : puzzle.heuristics) {
    kind.heuristics.push_back(
        {name, summary, guarantee_text(declaration) + (declaration.factor ? "" : "; try audit")});
  }
  kind.recognises = [](const Source& /*source*/, const Arguments& /*options*/) { return true; };
  kind.read = [&puzzle](const Source& source, const Reading& reading) {
    return list_own(puzzle, source, reading.host);
  };
  kind.open_start = [&puzzle](const Reading& reading) {
    return open_own_problem(puzzle.start, puzzle, reading.host);
  };
  return kind;
}

}  // namespace lodestar::engine::detail

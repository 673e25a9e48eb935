#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include <lodestar/engine/detail/reading/puzzle_kind.hpp>

namespace lodestar::engine::detail {

absl::StatusOr<Source> Reading::load(const std::string& name) const {
  if (host.load_file) return host.load_file(name);
  return absl::InvalidArgumentError(name + ": this engine's host gives it no files");
}

std::string guarantee_text(const Declaration& declaration) {
  if (!declaration.factor) return "none";
  if (!declaration.admissible()) return "within a factor";
  return declaration.consistent ? "consistent" : "admissible";
}

absl::StatusOr<int> whole_argument(const Expression& call, int usual, int most) {
  int number = usual;
  if (!call.argument ||
      (absl::SimpleAtoi(*call.argument, &number) && number >= 1 && number <= most))
    return number;
  return absl::InvalidArgumentError(
      absl::StrCat(heuristic_phrase(call.name + "(K)"), " takes a whole number from 1 to ", most));
}

absl::StatusOr<Rows> rules_switched_off(absl::string_view what, const Arguments& options,
                                        Rows rules) {
  const Rows words =
      absl::StrSplit(options.get(kWithout).value_or(""), absl::ByAnyChar(", "), absl::SkipEmpty());
  rules.emplace_back("all");
  for (const std::string& word : words) {
    if (std::ranges::count(rules, word) == 0) return unknown_name(what, word, rules);
  }
  return std::ranges::count(words, "all") > 0 ? rules : words;
}

Rows split_letter_moves(absl::string_view text, bool keep_words) {
  Rows moves;
  for (const absl::string_view word :
       absl::StrSplit(text, absl::ByAnyChar(" \t\r\n,;[]\"'"), absl::SkipEmpty())) {
    const std::string upper = absl::AsciiStrToUpper(word);
    if (keep_words) {
      moves.push_back(upper);
    } else {
      for (const char letter : upper) moves.emplace_back(1, letter);
    }
  }
  return moves;
}

absl::StatusOr<Source> load_queries(const Source& source, const Reading& reading) {
  if (reading.options.has(kStart) || reading.options.has(kGoal))
    return source.error(1, "--queries gives the starts and goals; leave out --start and --goal");
  lodestar::detail::note_collection();
  return reading.load(*reading.options.get(kQueries));
}

bool starts_at_a_name(const Arguments& options) {
  return !absl::StrContains(options.get(kStart).value_or(","), ',');
}

}  // namespace lodestar::engine::detail

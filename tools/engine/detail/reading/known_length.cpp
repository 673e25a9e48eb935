#include <absl/strings/match.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include <lodestar/engine/detail/reading/known_length.hpp>
#include <lodestar/engine/detail/reading/puzzle_file.hpp>

namespace lodestar::engine::detail {
namespace {

constexpr const char* kKnownLengthPhrase = "the file's length";

/// Completes "but ...", for a length that lies outside the range.
std::string range_text(const OptimumRange& range) {
  if (range.is_unsolvable) return "there is no solution";
  if (range.most == range.least) return "the optimum is " + to_decimal(range.least);
  const std::string least = "at least " + to_decimal(range.least, Rounding::down);
  if (!range.most) return "the optimum is " + least;
  return absl::StrCat("the optimum is ", range.least > 0 ? least + " and " : "", "at most ",
                      to_decimal(*range.most, Rounding::up));
}

/// The user's flags that bear on what the instance is, as they were given.
std::string rules_given(const PuzzleFile& file) {
  Rows flags;
  for (const Option& option : file.kind->options) {
    if (option.heading != kInstancesHeading || option.form.empty()) continue;
    for (const std::string& text : file.reading->options.texts(option.name))
      flags.push_back(option.name + " " + text);
  }
  return absl::StrJoin(flags, " ");
}

std::optional<std::string> note_on_numbers(const KnownLength& known, const Problem& problem,
                                           const OptimumRange& range) {
  const auto is_possible = [&](double length) {
    return !range.is_unsolvable && length + known.tolerance >= to_double(range.least) &&
           (!range.most || length - known.tolerance <= to_double(*range.most));
  };
  if (std::ranges::any_of(known.numbers, is_possible)) return std::nullopt;
  const auto write = [](std::string* text, double length) {
    absl::StrAppendFormat(text, "%.12g", length);
  };
  const std::string note =
      absl::StrCat(kKnownLengthPhrase, " on line ", known.line, " is ",
                   absl::StrJoin(known.numbers, " or ", write), ", but ", range_text(range));
  const std::string flags = rules_given(*problem.listed_in);
  if (known.rules.empty()) {
    return absl::StrCat(note, "; that length may rest on other rules than ",
                        flags.empty() ? "these: " + problem.description() : flags);
  }
  return flags.empty() ? note
                       : absl::StrCat(note, "; that length is for ", known.rules,
                                      ", and this run has ", flags);
}

/// A stored solution need not be the best, so only one that is too short disagrees.
std::optional<std::string> note_on_solutions(const Transcript& transcript, const Problem& problem,
                                             const OptimumRange& range) {
  for (const std::string& text : transcript.solutions()) {
    const absl::StatusOr<Rows> moves = problem.read_moves(text);
    if (!moves.ok()) continue;
    const Ticks cost = transcript.cost_as_written(*moves);
    if (!range.is_unsolvable && cost >= range.least) continue;
    const Replay replay = problem.replay(*moves);
    return absl::StrCat(
        kKnownLengthPhrase, ", by a stored solution, is ", cost, ", but ", range_text(range), "; ",
        replay.valid() ? "that solution is valid, so this proof is at fault"
                       : "that solution is not valid: ",
        replay.bad_move ? absl::StrCat("at move ", *replay.bad_move, ", ") : "", replay.problem);
  }
  return std::nullopt;
}

}  // namespace

void OptimumRange::narrow(const Answer& answer) {
  is_unsolvable |= answer.outcome == Outcome::unsolvable;
  least = std::max(least, answer.lower_bound.value_or(0));
  if (!answer.solved()) return;
  most = std::min(answer.cost, most.value_or(answer.cost));
  if (answer.guarantee == Guarantee::optimal) least = answer.cost;
}

std::optional<std::string> note_on_known_length(const Problem& problem, const OptimumRange& range) {
  if (problem.listed_in == nullptr) return std::nullopt;
  const Listing& listing = problem.listed_in->listings[problem.listed_at];
  if (listing.known_length) return note_on_numbers(*listing.known_length, problem, range);
  return listing.transcript ? note_on_solutions(*listing.transcript, problem, range) : std::nullopt;
}

bool is_on_a_known_length(absl::string_view note) {
  return absl::StrContains(note, kKnownLengthPhrase);
}

}  // namespace lodestar::engine::detail

#include <chrono>

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include <lodestar/engine/detail/search/plan.hpp>
#include <lodestar/present/record_text.hpp>

namespace lodestar::present::detail {
namespace {

std::string effort_text(const Record& record) {
  const Statistics& counts = record.answer.statistics;
  const std::chrono::duration<double> time = record.setup_time + record.answer.search_time;
  return absl::StrCat(grouped(counts.expanded), " expanded, ", grouped(counts.generated),
                      " generated, ",
                      counts.reopened > 0 ? grouped(counts.reopened) + " reopened, " : "",
                      absl::StrFormat("%.3f s", time.count()));
}

std::string stop_text(const Answer& answer) {
  return absl::StrCat(
      answer.limit == Limit::interrupt ? "by " : "at ", limit_text(*answer.limit),
      answer.outcome == Outcome::solved ? ", with the best solution so far" : ", with no solution");
}

std::string improvement_text(const Improvement<Fraction>& found) {
  std::string text = absl::StrCat("cost ", to_decimal(found.cost), " after ",
                                  counted(found.expanded, "expansion"));
  if (!found.bound) return text;
  if (*found.bound == 1) return text + ", which is optimal";
  return absl::StrCat(text, ", at most ", to_decimal(*found.bound, Rounding::up),
                      " times the optimum");
}

std::string advice_at_limit(const Record& record, const Method& method) {
  const Answer& answer = record.answer;
  if (answer.outcome != Outcome::limit || answer.limit == Limit::interrupt ||
      record.read_as.empty())
    return "";
  if (answer.limit == Limit::depth) return "a larger --depth-limit";
  if (answer.limit == Limit::width) return "a larger --beam-width";
  if (answer.limit == Limit::memory && algorithm_of(method).loop == Loop::smastar)
    return "a larger --store-limit, with a --memory-limit that holds so many nodes";
  if (method.fast || algorithm_of(method).improves()) return "";
  return "--fast for any solution soon, or --algorithm anytime for the best that the limit allows";
}

std::string cost_proof_text(const Answer& answer) {
  const bool has_floor = answer.lower_bound.value_or(0) > 0;
  if (answer.outcome == Outcome::unsolvable) return "There is no solution.";
  if (answer.outcome == Outcome::limit)
    return has_floor ? absl::StrCat("Only that ", lower_bound_text(answer), ".") : "Nothing.";
  const std::string reason = reason_text(answer);
  if (answer.guarantee == Guarantee::optimal || answer.bound == 1)
    return absl::StrCat("The cost is optimal, because ", reason, ".");
  if (answer.guarantee == Guarantee::bounded) {
    return absl::StrCat("The cost is at most ", to_decimal(*answer.bound, Rounding::up),
                        " times the optimum, because ", reason, ".");
  }
  return absl::StrCat("The cost may not be optimal, because ", reason,
                      has_floor ? "; " + lower_bound_text(answer) : "", ".");
}

}  // namespace

std::string proof_text(const Answer& answer, const std::string& second_count) {
  std::string text = cost_proof_text(answer);
  if (!answer.solved()) return text;
  if (second_count.empty()) {
    const bool lacks_second = answer.guarantee == Guarantee::bounded && answer.bound == 1;
    return lacks_second ? text + " Nothing is proved about the second count." : text;
  }
  return absl::StrCat(text,
                      answer.guarantee == Guarantee::optimal
                          ? " No solution of that cost has fewer "
                          : " Nothing is proved about the ",
                      second_count, ".");
}

std::string heading_of(const Record& record) {
  return record.identity.to_string() + (record.read_as.empty() ? "" : ": ") + record.read_as;
}

std::vector<Fact> facts_of(const Record& record, const Method& method,
                           const std::vector<Fact>& shown) {
  const Answer& answer = record.answer;
  std::vector<Fact> facts;
  if (answer.limit) facts.emplace_back("Stopped", stop_text(answer));
  if (answer.outcome == Outcome::solved) facts.emplace_back("Cost", to_decimal(answer.cost));
  for (const Fact& fact : shown) {
    if (!fact.second.empty()) facts.push_back(fact);
  }
  if (const std::optional<Nearest>& path = answer.nearest) {
    facts.emplace_back("Nearest", path->solution.empty()
                                      ? "The start itself"
                                      : absl::StrCat(absl::StrJoin(path->solution, " "),
                                                     ", at a cost of ", to_decimal(path->cost)));
  }
  for (const Improvement<Fraction>& found : answer.improvements)
    facts.emplace_back("Found", improvement_text(found));
  if (!answer.algorithm.empty()) facts.emplace_back("Method", method_text(answer));
  facts.emplace_back("Effort", effort_text(record));
  facts.emplace_back("Proved", proof_text(answer, record.second_count));
  for (const std::string& note : answer.notes) facts.emplace_back("Note", note);
  if (std::string advice = advice_at_limit(record, method); !advice.empty())
    facts.emplace_back("Try", std::move(advice));
  return facts;
}

std::string text_of(const Record& record, const std::vector<Fact>& facts) {
  std::string text = printable(heading_of(record)) + '\n';
  for (const auto& [label, fact] : facts) text += labelled(label, fact);
  return text;
}

std::string line_of(const Verification& verification) {
  std::string verdict = verification.problem.empty()
                            ? "valid, at a cost of " + to_decimal(verification.cost)
                            : "invalid: " + verification.problem;
  if (verification.lengths) absl::StrAppend(&verdict, "; ", verification.lengths->to_string());
  return printable(verification.identity.to_string() + ": the solution is " + verdict) + '\n';
}

std::string moves_text(const Path& path) {
  constexpr std::ptrdiff_t kMostAtEachEnd = 30;
  Rows moves = path.moves;
  const bool has_names = path.states[0].json.starts_with('"') && path.states[0].board.empty();
  if (has_names) moves.insert(moves.begin(), path.states[0].name);
  if (std::ssize(moves) > 2 * kMostAtEachEnd)
    *moves.erase(moves.begin() + kMostAtEachEnd, moves.end() - kMostAtEachEnd - 1) = "...";
  return absl::StrJoin(moves, path.separator);
}

std::string excess_text(long double cost, long double optimum) {
  if (cost == optimum) return "0";
  if (optimum == 0) return "more";
  const long double percent = 100 * (cost - optimum) / optimum;
  return percent < 0.05 ? "<0.1%" : absl::StrFormat("+%.1f%%", percent);
}

}  // namespace lodestar::present::detail

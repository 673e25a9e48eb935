#include <array>
#include <chrono>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_split.h>

#include <lodestar/cli/detail/proof_text.hpp>
#include <lodestar/cli/detail/record.hpp>

namespace lodestar::cli::detail {
namespace {

/// A label, and beside it the text, folded between words.
std::string labelled(absl::string_view label, absl::string_view text) {
  constexpr std::size_t kIndent = 10;
  constexpr std::size_t kWidth = 80;
  std::string lines = absl::StrFormat("  %-*s", kIndent - 3, label);
  std::size_t column = lines.size();
  const std::string safe = printable(text);
  for (const absl::string_view word : absl::StrSplit(safe, ' ')) {
    if (column >= kIndent && column + 1 + word.size() > kWidth) {
      column = kIndent - 1;
      absl::StrAppend(&lines, "\n", std::string(column, ' '));
    }
    absl::StrAppend(&lines, " ", word);
    column += 1 + word.size();
  }
  return lines + '\n';
}

std::string grouped(std::uint64_t number) {
  std::string digits = absl::StrCat(number);
  for (auto place = std::ssize(digits) - 3; place > 0; place -= 3) digits.insert(place, ",");
  return digits;
}

std::string method_text(const Answer& answer) {
  std::string text = answer.algorithm;
  if (!answer.heuristic.empty() && answer.heuristic != "zero")
    absl::StrAppend(&text, " with ", answer.heuristic);
  if (answer.weight.value_or(1) != 1)
    absl::StrAppend(&text, ", weight ", to_decimal(*answer.weight));
  return text;
}

std::string effort_text(const Record& record) {
  const Statistics& counts = record.answer.statistics;
  const std::chrono::duration<double> time = record.setup_time + record.answer.search_time;
  return absl::StrCat(grouped(counts.expanded), " expanded, ", grouped(counts.generated),
                      " generated, ",
                      counts.reopened > 0 ? grouped(counts.reopened) + " reopened, " : "",
                      absl::StrFormat("%.3f s", time.count()));
}

std::string stop_text(const Answer& answer) {
  constexpr std::array kCauses = {"at the time limit", "at the memory limit", "at the node limit",
                                  "by an interrupt"};
  return absl::StrCat(
      kCauses[static_cast<int>(*answer.limit)],
      answer.outcome == Outcome::solved ? ", with the best solution so far" : ", with no solution");
}

}  // namespace

std::string text_of(const Record& record) {
  const Answer& answer = record.answer;
  std::string text =
      printable(absl::StrCat(record.identity.to_string(), ": ", record.description)) + '\n';
  if (answer.limit) text += labelled("Stopped", stop_text(answer));
  if (answer.outcome == Outcome::solved)
    text += labelled("Cost", cost_text(answer.cost, record.cost_scale));
  for (const auto& [label, detail] : record.details) {
    if (!detail.empty()) text += labelled(label, detail);
  }
  if (!answer.algorithm.empty()) text += labelled("Method", method_text(answer));
  text += labelled("Effort", effort_text(record));
  text += labelled("Proved", proof_text(answer, record.cost_scale));
  for (const std::string& note : answer.notes) text += labelled("Note", note);
  if (answer.outcome == Outcome::limit && answer.limit != Limit::interrupt &&
      record.sought_optimum) {
    text += labelled(
        "Try",
        "--fast for any solution soon, or --algorithm anytime for the best that the limit allows");
  }
  return text;
}

}  // namespace lodestar::cli::detail

#include <chrono>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>

#include <lodestar/cli/detail/proof_text.hpp>
#include <lodestar/cli/detail/record.hpp>
#include <lodestar/cli/detail/text_layout.hpp>

namespace lodestar::cli::detail {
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

}  // namespace

std::vector<Detail> facts_of(const Record& record) {
  const Answer& answer = record.answer;
  std::vector<Detail> facts;
  if (answer.limit) facts.emplace_back("Stopped", stop_text(answer));
  if (answer.outcome == Outcome::solved)
    facts.emplace_back("Cost", cost_text(answer.cost, record.cost_scale));
  for (const Detail& detail : record.details) {
    if (!detail.second.empty()) facts.push_back(detail);
  }
  if (!answer.algorithm.empty()) facts.emplace_back("Method", method_text(answer));
  facts.emplace_back("Effort", effort_text(record));
  facts.emplace_back("Proved", proof_text(answer, record.cost_scale));
  for (const std::string& note : answer.notes) facts.emplace_back("Note", note);
  if (answer.outcome == Outcome::limit && answer.limit != Limit::interrupt &&
      record.sought_optimum) {
    facts.emplace_back(
        "Try",
        "--fast for any solution soon, or --algorithm anytime for the best that the limit allows");
  }
  return facts;
}

std::string text_of(const Record& record) {
  std::string text = printable(record.heading()) + '\n';
  for (const auto& [label, fact] : facts_of(record)) text += labelled(label, fact);
  return text;
}

}  // namespace lodestar::cli::detail

#include <array>
#include <chrono>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>

#include <lodestar/cli/detail/proof_text.hpp>
#include <lodestar/cli/detail/summary.hpp>

namespace lodestar::cli::detail {
namespace {

std::string seconds_text(std::chrono::duration<double> time) {
  return absl::StrFormat("%.3f s", time.count());
}

std::string short_verdict(const Record& record) {
  constexpr std::array kStops = {"stopped at the time limit", "stopped at the memory limit",
                                 "stopped at the node limit", "interrupted"};
  const Answer& answer = record.answer;
  if (answer.outcome == Outcome::unsolvable) return "unsolvable";
  if (answer.outcome == Outcome::limit) {
    return answer.limit ? kStops[static_cast<int>(*answer.limit)] : "no solution found";
  }
  const std::string cost = "cost " + cost_text(answer.cost, record.cost_scale);
  if (answer.proof.guarantee == Guarantee::optimal) return cost + ", optimal";
  if (!answer.proof.bound) return cost + ", no guarantee";
  return absl::StrCat(cost, ", at most ", to_decimal(*answer.proof.bound, Rounding::up),
                      " times the optimum");
}

}  // namespace

std::string line_of(const Record& record) {
  std::string line = record.identity.to_string() + ": ";
  if (!record.error.empty()) return printable(line) + "invalid\n";
  absl::StrAppend(&line, short_verdict(record), "; ", record.answer.statistics.expanded,
                  " expanded, ", seconds_text(record.setup_time + record.answer.search_time),
                  record.description.empty() ? "" : "; ", record.description);
  return printable(line) + '\n';
}

void Summary::add(const Record& record) {
  if (!record.error.empty()) {
    ++invalid_;
  } else if (record.answer.outcome == Outcome::solved) {
    ++solved_;
    if (record.answer.proof.guarantee == Guarantee::optimal) ++optimal_;
  } else {
    ++(record.answer.outcome == Outcome::unsolvable ? unsolvable_ : stopped_);
  }
}

std::string Summary::text(const Walk& walk) const {
  std::string text =
      absl::StrCat(counted(solved_ + unsolvable_ + stopped_ + invalid_, "instance"), " in ",
                   seconds_text(Clock::now() - started_), ": ", solved_, " solved");
  if (solved_ > 0) absl::StrAppend(&text, " (", optimal_, " optimal)");
  if (unsolvable_ > 0) absl::StrAppend(&text, ", ", unsolvable_, " unsolvable");
  if (stopped_ > 0) absl::StrAppend(&text, ", ", stopped_, " stopped");
  if (invalid_ > 0) absl::StrAppend(&text, ", ", invalid_, " invalid");
  if (walk.refused > 0) absl::StrAppend(&text, "; ", counted(walk.refused, "file"), " refused");
  if (walk.skipped > 0) absl::StrAppend(&text, "; ", walk.skipped_text());
  return text;
}

}  // namespace lodestar::cli::detail

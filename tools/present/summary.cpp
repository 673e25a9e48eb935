#include <chrono>

#include <absl/strings/str_format.h>

#include <lodestar/present/summary.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::present::detail {
namespace {

std::string seconds_text(std::chrono::duration<double> time) {
  return absl::StrFormat("%.3f s", time.count());
}

std::string short_verdict(const Record& record) {
  const Answer& answer = record.answer;
  if (answer.outcome == Outcome::unsolvable) return "unsolvable";
  if (answer.outcome == Outcome::limit) {
    if (answer.limit == Limit::interrupt) return "interrupted";
    return answer.limit ? "stopped at " + limit_text(*answer.limit) : "no solution found";
  }
  const std::string cost = "cost " + to_decimal(answer.cost);
  if (answer.guarantee == Guarantee::optimal) return cost + ", optimal";
  if (answer.bound == 1)
    return absl::StrCat(cost, ", the least, with the ", record.second_count, " not proved");
  if (!answer.bound) return cost + ", no guarantee";
  return absl::StrCat(cost, ", at most ", to_decimal(*answer.bound, Rounding::up),
                      " times the optimum");
}

}  // namespace

std::string line_of(const Record& record, const std::optional<Lengths>& given) {
  std::string line = record.identity.to_string() + ": ";
  if (!record.error.ok()) return printable(line) + "invalid\n";
  line += short_verdict(record);
  if (record.lengths) absl::StrAppend(&line, "; ", record.lengths->to_string());
  if (given) absl::StrAppend(&line, " (given ", given->to_string(), ")");
  if (given && record.answer.limit)
    absl::StrAppend(&line, "; stopped by ", limit_text(*record.answer.limit));
  absl::StrAppend(&line, "; ", record.answer.statistics.expanded, " expanded, ",
                  seconds_text(record.setup_time + record.answer.search_time),
                  record.read_as.empty() ? "" : "; ", record.read_as);
  return printable(line) + '\n';
}

std::string skipped_text(std::size_t files) { return counted(files, "other file") + " skipped"; }

void Summary::add(const Record& record) {
  if (!record.error.ok()) {
    ++invalid_;
  } else if (record.answer.outcome == Outcome::solved) {
    ++solved_;
    if (record.answer.guarantee == Guarantee::optimal) ++optimal_;
    if (record.lengths) {
      const Lengths before = lengths_.value_or(Lengths());
      lengths_ = {before.pushes + record.lengths->pushes, before.moves + record.lengths->moves};
    }
  } else {
    ++(record.answer.outcome == Outcome::unsolvable ? unsolvable_ : stopped_);
  }
}

std::string Summary::text(std::size_t files_refused, std::size_t files_skipped) const {
  std::string text =
      absl::StrCat(counted(solved_ + unsolvable_ + stopped_ + invalid_, "instance"), " in ",
                   seconds_text(Clock::now() - started_), ": ", solved_, " solved");
  if (solved_ > 0) absl::StrAppend(&text, " (", optimal_, " optimal)");
  if (unsolvable_ > 0) absl::StrAppend(&text, ", ", unsolvable_, " unsolvable");
  if (stopped_ > 0) absl::StrAppend(&text, ", ", stopped_, " stopped");
  if (invalid_ > 0) absl::StrAppend(&text, ", ", invalid_, " invalid");
  if (lengths_) absl::StrAppend(&text, "; ", lengths_->to_string(), " in all");
  if (files_refused > 0) absl::StrAppend(&text, "; ", counted(files_refused, "file"), " refused");
  if (files_skipped > 0) absl::StrAppend(&text, "; ", skipped_text(files_skipped));
  return text;
}

}  // namespace lodestar::present::detail

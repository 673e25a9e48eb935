#include <chrono>
#include <cmath>

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include <lodestar/present/write_ups/grades.hpp>
#include <lodestar/present/write_ups/write_ups.hpp>

namespace lodestar::present::detail {
namespace {

std::string remarks_on(const Grade& grade, const std::string& more) {
  Rows remarks = {counterexample_text(grade), failure_text(grade)};
  if (!grade.counterexample && grade.doubtful_excess > 0)
    remarks.push_back(absl::StrCat("an excess of ", grade.doubtful_excess, " may be rounding"));
  if (remarks[1].empty() && grade.effort.was_stopped && grade.limit) {
    const bool is_slow = grade.limit == Limit::time && grade.admissible == Verdict::unrefuted;
    remarks.push_back(absl::StrCat(is_slow ? "slow and unrefuted: " : "",
                                   "its search was stopped by ", limit_text(*grade.limit)));
  }
  if (verdict_of(grade, grade.admissible) == Verdict::proved && grade.tightness > 1 - 1e-9)
    remarks.emplace_back("h is the true cost everywhere, so it may hide a search");
  remarks.push_back(more);
  std::erase(remarks, "");
  return absl::StrJoin(remarks, "; ");
}

Rows gradebook_row(const Gradebook& book, const Grade& grade, const std::string& more) {
  const auto verdict = [&](Verdict found) -> std::string {
    return verdict_of(grade, found) ? name_of(found) : "";
  };
  const std::optional<double> each = grade.seconds_per_state();
  Rows row = {
      grade.name,
      result_name(book.result_of(grade)),
      verdict(grade.admissible),
      verdict(grade.consistent),
      grade.effort.expanded > 0 || !grade.effort.was_stopped ? total_text(grade.effort) : "",
      absl::StrFormat("%.2f", std::chrono::duration<double>(grade.setup_time).count()),
      each ? grouped(static_cast<std::uint64_t>(std::ceil(*each * 1e6))) : "",
      remarks_on(grade, more)};
  if (!grade.error.empty()) row[4] = "";
  if (grade.setup_time == Clock::duration::zero()) row[5] = "";
  const std::optional<double> points = book.points_of(grade);
  if (!book.rubric.empty()) row.insert(row.begin() + 2, points ? absl::StrCat(*points) : "?");
  return row;
}

}  // namespace

std::string total_text(const Effort& effort) {
  return (effort.was_stopped ? "over " : "") + grouped(effort.expanded);
}

std::string counterexample_text(const Grade& grade) {
  if (!grade.counterexample) return "";
  const auto& [witness, scene, instance] = *grade.counterexample;
  const auto fault = grade.admissible == Verdict::refuted ? overestimate_text : inconsistency_text;
  return absl::StrCat(instance, instance.empty() ? "" : ", ", "at ", witness.path.states[0].name,
                      ": ", fault(witness, scene->scale));
}

void write_grades(const Gradebook& book, const Rows& remarks, Document& document) {
  std::vector<Rows> rows = {{"Submission", "Result", "Admissible", "Consistent", "Expanded",
                             "Start s", "µs a state", "Remarks"}};
  if (!book.rubric.empty()) rows[0].insert(rows[0].begin() + 2, "Points");
  std::size_t passed = 0;
  bool was_sampled = false;
  for (std::size_t i = 0; i < book.grades.size(); ++i) {
    const Grade& grade = book.grades[i];
    if (!book.is_complete(grade)) continue;
    passed += book.result_of(grade) == GradeResult::pass ? 1 : 0;
    was_sampled |= grade.was_sampled;
    rows.push_back(gradebook_row(book, grade, remarks[i]));
  }
  document.table(book.rubric.empty() ? "llllrrrl" : "llrllrrrl", rows);
  document.paragraph(absl::StrCat(
      passed, " of ", rows.size() - 1, " passed on ", counted(book.instances, "instance"),
      "; to pass, a heuristic must finish its audit, and the audit must find no sign that it is "
      "not ",
      book.requirement(), ". A verdict covers the states that a start can reach. A* expands ",
      total_text(book.zero), " nodes with no estimate",
      book.best_name == kZero.name
          ? "."
          : absl::StrCat(", and ", total_text(book.best), " with our best heuristic.")));
  if (was_sampled) {
    document.paragraph(
        "The states are too many to list, so the audits had a sample. A sample proves nothing, and "
        "earns no points. For proofs, grade on a smaller instance, or raise --max-states.");
  }
}

}  // namespace lodestar::present::detail

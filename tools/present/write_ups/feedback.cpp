#include <chrono>

#include <absl/strings/str_format.h>

#include <lodestar/present/figures/page_figures.hpp>
#include <lodestar/present/figures/pictures.hpp>
#include <lodestar/present/write_ups/grades.hpp>

namespace lodestar::present::detail {
namespace {

std::string outcome_sentence(const Gradebook& book, const Grade& grade) {
  switch (book.result_of(grade)) {
    case GradeResult::fail:
      return absl::StrCat("It does not pass, because h is not ", book.requirement(), ".");
    case GradeResult::error:
      return "It does not pass, because it could not be run.";
    case GradeResult::ungraded:
      return "It has no result.";
    case GradeResult::unstable:
      return "It does not pass, because h must always give the same value for a state.";
    case GradeResult::slow:
      return "It does not pass, because h is too slow to be checked on every state.";
    case GradeResult::pass:
      break;
  }
  return book.required_verdict(grade) == Verdict::proved
             ? "It passes."
             : absl::StrCat("It passes, but h is not proved to be ", book.requirement(), ".");
}

/// `holds` says what the property is, and `fails` what its lack does.
std::string verdict_sentence(const Grade& grade, Verdict verdict, absl::string_view holds,
                             absl::string_view fails) {
  if (!verdict_of(grade, verdict)) return "Not checked.";
  if (verdict == Verdict::refuted) return absl::StrCat("Refuted. ", fails);
  const std::string states = grouped(grade.states_checked);
  if (verdict == Verdict::proved)
    return absl::StrCat("Proved. On all ", states, " states that can be reached, ", holds);
  const char* doubt = !grade.instability.empty() ? "its values change"
                      : grade.is_slow            ? "the time ran out"
                      : grade.was_sampled        ? "those are only a sample"
                                                 : "rounding could hide one";
  return absl::StrCat("Unrefuted. No fault was found on ", states,
                      " states. That is no proof, because ", doubt, ".");
}

std::string admissibility_sentence(const Grade& grade) {
  return verdict_sentence(grade, grade.admissible, "h is at most the true cost to the goal.",
                          "Somewhere h is more than the true cost to the goal, so A* may miss the "
                          "cheapest path.");
}

std::string consistency_sentence(const Grade& grade) {
  return verdict_sentence(
      grade, grade.consistent, "no move makes h fall by more than the move costs.",
      grade.admissible == Verdict::refuted
          ? "A consistent heuristic never overestimates."
          : "A move makes h fall by more than the move costs, so A* may expand a node twice.");
}

std::string criterion_sentence(const Gradebook& book, const Grade& grade,
                               const Criterion& criterion) {
  if (criterion.kind == Criterion::Kind::admissible) return admissibility_sentence(grade);
  if (criterion.kind == Criterion::Kind::consistent) return consistency_sentence(grade);
  if (verdict_of(grade, book.required_verdict(grade)) != Verdict::proved)
    return absl::StrCat("This counts only if h is proved to be ", book.requirement(), ".");
  return absl::StrCat("A* expanded ", total_text(grade.effort), ".");
}

void write_counterexample(const Grade& grade, Document& document) {
  const auto& [witness, scene, instance] = *grade.counterexample;
  const bool is_overestimate = grade.admissible == Verdict::refuted;
  document.heading("A counterexample");
  std::string text = counterexample_text(grade);
  if (instance.empty()) text[0] = 'A';
  document.paragraph(text + ". No fault of this kind was found nearer to the goal.");
  document.picture(picture_of_witness(*scene, witness.path, document.screen()));
  if (!document.takes_figures()) return;
  const Run run{.label = is_overestimate ? "Where h overestimates" : "Where h falls too fast",
                .path = witness.path};
  document.figure(
      Player{.scene = *scene, .runs = {&run, 1}, .pointed = witness.path.states.data()}.json());
}

void write_effort(const Gradebook& book, const Grade& grade, Document& document) {
  document.heading("Effort");
  std::vector<Rows> rows = {{"A* with", "Nodes expanded"}};
  if (grade.effort.expanded > 0 || !grade.effort.was_stopped)
    rows.push_back({"Your h", total_text(grade.effort)});
  rows.push_back({"h = 0", total_text(book.zero)});
  if (book.best_name != kZero.name) rows.push_back({"Our best h", total_text(book.best)});
  document.table("lr", rows);
  if (grade.tightness && grade.admissible == Verdict::proved) {
    document.paragraph(absl::StrFormat(
        "On average h is %.0f%% of the true cost. The nearer to 100%%, the fewer nodes A* expands.",
        100 * *grade.tightness));
  }
  if (const std::optional<double> each = grade.seconds_per_state()) {
    document.paragraph(
        absl::StrFormat("It took %.2f s to start, and then about %s µs for each state.",
                        std::chrono::duration<double>(grade.setup_time).count(),
                        grouped(static_cast<std::uint64_t>(*each * 1e6) + 1)));
  }
}

void write_points(const Gradebook& book, const Grade& grade, Document& document) {
  std::vector<Rows> rows = {{"For", "Points", "Of"}};
  for (const Criterion& criterion : book.rubric) {
    rows.push_back({criterion.name(),
                    absl::StrCat(book.earns(grade, criterion) ? criterion.points : 0),
                    absl::StrCat(criterion.points)});
  }
  document.heading("Points");
  document.table("lrr", rows);
  document.paragraph(
      absl::StrCat("Points need the verdict Proved. Those for expansions count only "
                   "if h is proved to be ",
                   book.requirement(), "."));
}

}  // namespace

void write_feedback(const Gradebook& book, const Grade& grade, const std::vector<Rows>& files,
                    Document& document) {
  const std::optional<double> points = book.points_of(grade);
  document.paragraph(absl::StrCat(
      grade.name, " was checked on ", counted(book.instances, "instance"), ". ",
      outcome_sentence(book, grade),
      points ? absl::StrCat(" It earns ", *points, " of ", book.most_points(), " points.") : ""));
  if (const std::string failure = failure_text(grade); !failure.empty())
    document.fact("Problem", failure);
  if (verdict_of(grade, grade.consistent)) {
    document.paragraph("Admissible? " + admissibility_sentence(grade));
    document.paragraph("Consistent? " + consistency_sentence(grade));
  }
  if (grade.counterexample) write_counterexample(grade, document);
  if (grade.has_run()) write_effort(book, grade, document);
  if (points) write_points(book, grade, document);
  if (!grade.notes.empty()) document.heading("While it ran");
  for (const std::string& note : grade.notes) document.line(note);
  if (files.empty()) return;
  document.heading("Your other files");
  std::vector<Rows> rows = files;
  rows.insert(rows.begin(), {"File", "Not graded, because"});
  document.table("ll", rows);
}

// The output's usual format renders HTML, and a student's text is to stay text.
std::string gradescope_results(const Gradebook& book, const Grade& grade,
                               const std::string& feedback) {
  const auto test = [&](const Criterion& criterion) {
    const bool is_earned = book.earns(grade, criterion);
    return Json::object({{"name", criterion.name()},
                         {"score", is_earned ? criterion.points : 0},
                         {"max_score", criterion.points},
                         {"status", is_earned ? "passed" : "failed"},
                         {"output", criterion_sentence(book, grade, criterion)}});
  };
  return Json::object({{"score", book.points_of(grade)},
                       {"output", feedback},
                       {"output_format", "text"},
                       {"tests", Json::array(book.rubric, test)},
                       {"extra_data", Json::object(book.fields_of(grade))}})
             .take() +
         '\n';
}

}  // namespace lodestar::present::detail

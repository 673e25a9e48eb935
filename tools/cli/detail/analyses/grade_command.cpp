#include <algorithm>
#include <chrono>
#include <filesystem>

#include <absl/strings/str_cat.h>
#include <unistd.h>

#include <lodestar/cli/detail/analyses/audit.hpp>
#include <lodestar/cli/detail/commands.hpp>
#include <lodestar/cli/detail/interrupt.hpp>
#include <lodestar/cli/detail/lab/json.hpp>
#include <lodestar/cli/detail/lab/oracle.hpp>
#include <lodestar/cli/detail/proof_text.hpp>

namespace lodestar::cli::detail {
namespace {

constexpr auto kUsualTimeLimit = std::chrono::seconds(60);
constexpr std::uint64_t kUsualNodeLimit = 1'000'000;

/// Expansions, summed over the instances.
struct Effort {
  std::uint64_t expanded = 0;
  bool was_stopped = false;

  void add(const absl::StatusOr<Answer>& answer) {
    expanded += answer.ok() ? answer->statistics.expanded : 0;
    was_stopped |= !answer.ok() || answer->outcome == Outcome::limit;
  }
  std::string text() const { return (was_stopped ? "over " : "") + grouped(expanded); }
  Field::Value field() const { return was_stopped ? Field::Value() : number(expanded); }
};

/// One submission, over all the instances so far.
struct Grade {
  std::filesystem::path path;
  std::size_t instances = 0;
  Verdict admissible = Verdict::proved;
  Verdict consistent = Verdict::proved;
  Effort effort;
  std::string error;
  std::string witness_text;
  Field::Value witness;
};

Verdict worse(Verdict a, Verdict b) {
  return a == Verdict::refuted || b == Verdict::proved ? a : b;
}

absl::StatusOr<std::vector<Grade>> list_submissions(const std::string& folder) {
  std::vector<Grade> grades;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const std::filesystem::path& path = entry.path();
    std::error_code unreadable;
    if (path.filename().string().starts_with('.') || !entry.is_regular_file(unreadable)) continue;
    if (path.extension() == ".py" || access(path.c_str(), X_OK) == 0) grades.push_back({path});
  }
  if (error) return absl::InvalidArgumentError(absl::StrCat(folder, ": ", error.message()));
  if (grades.empty())
    return absl::InvalidArgumentError(folder +
                                      ": there is no .py file or executable in this folder");
  std::ranges::sort(grades, {}, &Grade::path);
  return grades;
}

class Grader {
 public:
  Grader(std::vector<Grade> grades, const Settings& settings, Console& console)
      : grades_(std::move(grades)), settings_(settings), console_(console) {
    settings_.time_limit = settings.time_limit.value_or(kUsualTimeLimit);
    settings_.node_limit = settings.node_limit.value_or(kUsualNodeLimit);
  }

  absl::Status examine(const Job& job) {
    const Opened opened = job.open(job.limits(settings_));
    if (!opened.ok()) return opened.status();
    Instance& instance = **opened;
    if (const std::optional<std::string> why = instance.obstacle())
      return absl::InvalidArgumentError(no_solution(*why).message());
    const OpenedLab lab = instance.lab(settings_, job.limits(settings_));
    if (!lab.ok()) return lab.status();
    const absl::StatusOr<Answer> best =
        search(**lab, (*lab)->best_heuristic(), job.limits(settings_));
    // With no goal in reach, any heuristic would pass.
    if (best.ok() && best->outcome == Outcome::unsolvable)
      return absl::InvalidArgumentError(no_solution().message());
    best_.add(best);
    zero_.add(search(**lab, {"zero"}, job.limits(settings_)));
    const std::string name = (*lab)->best_heuristic().to_string();
    best_name_ = instances_++ == 0 || best_name_ == name ? name : "best";

    Limits untimed = job.limits(settings_);
    untimed.deadline = Limits{}.deadline;
    const auto solution = solution_finder(instance, settings_, untimed);
    for (Grade& grade : grades_) {
      if (!grade.error.empty() || job.interrupted) continue;
      const absl::Status status =
          within_memory([&] { return examine(grade, job, instance, solution); });
      const std::optional<Limit> limit = limit_of(status);
      if (!status.ok() && limit != Limit::interrupt)
        grade.error = limit ? "its audit was stopped by " + limit_text(*limit)
                            : std::string(status.message());
    }
    return absl::OkStatus();
  }

  void report(Report& report) const {
    if (instances_ == 0) return;
    std::vector<Rows> rows = {{"Submission", "Result", "Admissible", "Consistent", "Expanded",
                               "zero", best_name_, "Witness or error"}};
    std::size_t passed = 0;
    for (const Grade& grade : grades_) {
      const bool ran = grade.error.empty();
      if (ran && grade.instances < instances_) continue;  // Interrupted.
      const bool passes =
          ran && (settings_.require == "admissible" ? grade.admissible : grade.consistent) !=
                     Verdict::refuted;
      passed += passes ? 1 : 0;
      if (!passes) console_.note(Exit::refuted);
      const std::string name = grade.path.filename().string();
      const auto verdict = [&](Verdict value) { return ran ? name_of(value) : ""; };
      rows.push_back({name,
                      passes ? "pass"
                      : ran  ? "fail"
                             : "error",
                      verdict(grade.admissible), verdict(grade.consistent),
                      ran ? grade.effort.text() : "", zero_.text(), best_.text(),
                      ran ? grade.witness_text : grade.error});
      report.write({{{"submission", name},
                     {"passed", truth(passes)},
                     {"admissible", text_or_null(verdict(grade.admissible))},
                     {"consistent", text_or_null(verdict(grade.consistent))},
                     {"witness", grade.witness},
                     {"expanded", ran ? grade.effort.field() : Field::Value()},
                     {"expanded_zero", zero_.field()},
                     {"expanded_best", best_.field()},
                     {"best_heuristic", best_name_},
                     {"instances", number(instances_)},
                     {"error", text_or_null(grade.error)}}});
    }
    Document document = report.document();
    document.table("llllrrrl", rows);
    document.paragraph(absl::StrCat(
        passed, " of ", rows.size() - 1, " passed on ", counted(instances_, "instance"),
        "; to pass, a heuristic must not be refuted as ", settings_.require,
        ". Expanded is what A* needs with it, beside what it needs with zero and with our best."));
    report.add(document);
  }

 private:
  absl::StatusOr<Answer> search(Lab& lab, Expression heuristic, const Limits& limits) const {
    return lab.search(make_plan(settings_, limits, {.heuristic = std::move(heuristic)}));
  }

  absl::Status examine(Grade& grade, const Job& job, Instance& instance,
                       const std::function<Rows()>& solution) const {
    Settings own = settings_;
    const std::string path = std::filesystem::absolute(grade.path).string();
    own.heuristic_command =
        grade.path.extension() == ".py" ? arguments_for_python(path) : Rows{path};
    const Limits limits = job.limits(own);
    const OpenedLab lab = instance.lab(own, limits);
    if (!lab.ok()) return lab.status();
    const absl::StatusOr<AuditFindings> findings =
        (*lab)->audit({{"command"}, audit_options(own, limits), solution});
    if (!findings.ok()) return findings.status();

    // An overestimate is the graver witness.
    const bool is_first_overestimate =
        findings->overestimate && grade.admissible != Verdict::refuted;
    if (is_first_overestimate || (findings->inconsistency && grade.witness_text.empty())) {
      const std::optional<Evidence>& witness =
          is_first_overestimate ? findings->overestimate : findings->inconsistency;
      grade.witness = witness_field(witness, instance.cost_scale(), settings_.format);
      grade.witness_text =
          absl::StrCat(job.in_batch ? job.identity().to_string() + ", " : "", "at ",
                       witness->path.states[0].name, ": ",
                       is_first_overestimate ? overestimate_text(instance, *witness)
                                             : inconsistency_text(instance, *witness));
    }
    grade.admissible = worse(grade.admissible, findings->admissible);
    grade.consistent = worse(grade.consistent, findings->consistent);
    const absl::StatusOr<Answer> answer = search(**lab, {"command"}, limits);
    if (!answer.ok()) return answer.status();
    grade.effort.add(answer);
    ++grade.instances;
    return absl::OkStatus();
  }

  std::vector<Grade> grades_;
  Settings settings_;
  Console& console_;
  std::size_t instances_ = 0;
  Effort zero_;
  Effort best_;
  std::string best_name_;
};

}  // namespace

void grade_command(const Settings& settings, Console& console) {
  absl::StatusOr<std::vector<Grade>> grades = list_submissions(settings.submissions);
  if (!grades.ok()) return console.complain(Exit::bad_input, grades.status().message());
  const InterruptGuard guard;
  Grader grader(*std::move(grades), settings, console);
  const auto work = [&](const Job& job) {
    const Record record =
        make_record(job.identity(), [&](Record& /*record*/) { return grader.examine(job); });
    report_error(record, console);
    if (record.answer.limit)
      console.complain(Exit::limit, absl::StrCat(record.identity.to_string(), ": stopped by ",
                                                 limit_text(*record.answer.limit)));
    return Product();
  };
  for_each_job(settings, console, {.work = work, .is_serial = true});
  Report report("Grade", settings, console);
  grader.report(report);
}

}  // namespace lodestar::cli::detail

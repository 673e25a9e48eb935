#include <utility>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/analyses/study.hpp>
#include <lodestar/cli/detail/lab/json.hpp>
#include <lodestar/cli/detail/proof_text.hpp>
#include <lodestar/solver/analysis/detail/optimum.hpp>

namespace lodestar::cli::detail {
namespace {

std::vector<Field> study_fields(const Record& record, const absl::StatusOr<Finding>& finding,
                                const std::vector<Field>& blank) {
  const bool is_unsolvable = absl::IsNotFound(finding.status());
  const std::optional<Limit>& limit = record.answer.limit;
  std::vector<Field> fields = record.identity.fields();
  fields.insert(fields.end(), {{"status", !record.error.empty() ? "invalid"
                                          : limit               ? "limit"
                                          : is_unsolvable       ? "unsolvable"
                                                                : "done"},
                               {"error", text_or_null(record.error)},
                               {"limit", limit ? name_of(*limit) : Field::Value()}});
  for (const Field& field : finding.ok() ? finding->fields : blank)
    fields.push_back(finding.ok() ? field : Field{field.name, {}, field.in_csv});
  return fields;
}

Exit study_exit(const Record& record, const absl::StatusOr<Finding>& finding) {
  if (finding.ok()) return finding->exit;
  return absl::IsNotFound(finding.status()) ? Exit::unsolvable : exit_of(record);
}

}  // namespace

absl::Status no_solution(absl::string_view why) {
  return absl::NotFoundError(absl::StrCat("there is no solution", why.empty() ? "" : ": ", why));
}

absl::StatusOr<Answer> optimal_answer(Instance& instance, const Settings& settings,
                                      const Limits& limits, bool insists) {
  Settings proving = settings.with_method_open();
  proving.optimal = insists || !instance.has_boards();
  Limits generous = limits;
  generous.nodes = Limits{}.nodes;
  absl::StatusOr<Answer> answer = instance.solve(proving, generous, nullptr);
  if (!answer.ok()) return answer;
  if (answer->outcome == Outcome::unsolvable) return no_solution(instance.obstacle().value_or(""));
  if (answer->proof.reason == Reason::declaration_refuted)
    return lodestar::detail::false_declaration();
  if (answer->proof.guarantee != Guarantee::optimal)
    return status_of(answer->limit.value_or(Limit::nodes));
  if (absl::Status status = check_solution(instance, *answer); !status.ok()) return status;
  return answer;
}

std::string moves_text(const Instance& instance, const Path& path) {
  constexpr std::ptrdiff_t kMostAtEachEnd = 30;
  Rows moves = path.moves;
  const bool has_names = path.states[0].json.starts_with('"');
  if (has_names) moves.insert(moves.begin(), path.states[0].name);
  if (std::ssize(moves) > 2 * kMostAtEachEnd) {
    *moves.erase(moves.begin() + kMostAtEachEnd, moves.end() - kMostAtEachEnd - 1) = "...";
  }
  return absl::StrJoin(moves, instance.move_separator());
}

void study_each(const Settings& settings, Console& console, Report& report,
                const std::vector<Field>& blank, const Analysis& analyse, bool is_serial) {
  const auto work = [&](const Job& job) -> Product {
    Document document = report.instance_document(job.ordinal);
    absl::StatusOr<Finding> finding;
    Rows notes;
    const Record record = make_record(job.identity(), [&](Record& started) {
      Limits limits = job.limits(settings);
      if (!job.known.empty()) limits.deadline = Limits{}.deadline;  // It has finished once.
      const Opened instance = job.open(limits);
      if (!instance.ok()) return instance.status();
      started.describe(**instance);
      const OpenedLab lab = (*instance)->lab(settings, limits);
      if (!lab.ok()) return lab.status();
      finding = analyse({**instance, **lab, settings, limits}, job, started, document);
      notes = (*lab)->take_notes();
      return absl::IsNotFound(finding.status()) ? absl::OkStatus() : finding.status();
    });
    const bool is_unsolvable = absl::IsNotFound(finding.status());
    if (is_unsolvable || record.answer.limit) {
      document.line(absl::StrCat(record.identity.to_string(), ": ",
                                 is_unsolvable ? finding.status().message()
                                               : "stopped by " + limit_text(*record.answer.limit)));
    }
    return {[=, &console, &report, &blank] {
              report_error(record, console);
              report.write(study_fields(record, finding, blank));
              report.add(document);
              for (const std::string& note : notes)
                console.say(absl::StrCat(record.identity.to_string(), ": ", note));
              console.note(study_exit(record, finding));
              if (finding.ok() && finding->count) finding->count();
            },
            record.answer.limit == Limit::memory || (finding.ok() && finding->lacked_memory)};
  };
  for_each_job(settings, console, {work, is_serial, report.illustrated()});
}

}  // namespace lodestar::cli::detail

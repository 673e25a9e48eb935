#include <lodestar/cli/detail/analyses/audit.hpp>
#include <lodestar/cli/detail/commands.hpp>
#include <lodestar/cli/detail/interrupt.hpp>
#include <lodestar/cli/detail/lab/json.hpp>

namespace lodestar::cli::detail {
namespace {

std::vector<Field> audit_fields(const AuditFindings& findings, const std::string& heuristic,
                                Ticks scale, Format format) {
  return {{"heuristic", heuristic},
          {"states", number(findings.states)},
          {"arcs", number(findings.arcs)},
          {"exhaustive", truth(findings.exhaustive)},
          {"admissible", name_of(findings.admissible)},
          {"consistent", name_of(findings.consistent)},
          {"overestimates", number(findings.overestimates)},
          {"inconsistent_arcs", number(findings.inconsistent_arcs)},
          {"dead_ends", number(findings.dead_ends)},
          {"false_dead_ends", number(findings.false_dead_ends)},
          {"tightness", or_null(findings.tightness, [](double share) { return number(share); })},
          {"witness",
           witness_field(findings.overestimate ? findings.overestimate : findings.inconsistency,
                         scale, format)},
          {"inconsistent_arc", witness_field(findings.inconsistency, scale, format)}};
}

}  // namespace

void audit_command(const Settings& settings, Console& console) {
  const InterruptGuard guard;
  Report report("Audit", settings, console);
  study_each(settings, console, report, audit_fields({}, "", 1, settings.format),
             [&](const Subject& subject, const Job& /*job*/, const Record& record,
                 Document& document) -> absl::StatusOr<Finding> {
               Document written = document;
               written.heading(record.heading());
               const absl::StatusOr<AuditFindings> findings = write_audit(subject, written);
               if (!findings.ok()) return findings.status();
               document = std::move(written);
               return Finding{
                   audit_fields(*findings, subject.heuristic().to_string(), record.cost_scale,
                                settings.format),
                   findings->consistent == Verdict::refuted ? Exit::refuted : Exit::success};
             });
  report.finish();
}

}  // namespace lodestar::cli::detail

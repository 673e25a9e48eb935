#include <array>
#include <cmath>

#include <absl/strings/str_format.h>

#include <lodestar/cli/detail/analyses/explain.hpp>
#include <lodestar/cli/detail/commands.hpp>
#include <lodestar/cli/detail/interrupt.hpp>
#include <lodestar/cli/detail/lab/json.hpp>
#include <lodestar/cli/detail/proof_text.hpp>

namespace lodestar::cli::detail {
namespace {

std::vector<Field> explanation_fields(const Diagnosis& diagnosis, Ticks scale, Format format) {
  constexpr std::array kCauses = {"guaranteed",      "luck",
                                  "overestimate",    "no_reopening",
                                  "early_goal_test", "order_ignores_cost"};
  const Answer& run = diagnosis.run;
  const Path optimal = diagnosis.optimal.value_or(Path());
  const auto cost = [&](Ticks ticks) { return Literal{cost_text(ticks, scale)}; };
  const auto priority = [&](Ticks g, const Estimate& h) {
    return h && run.weight ? Literal{absl::StrFormat("%.12g", priority_of(g, h, run, scale))}
                           : Field::Value();
  };
  const auto waiting = [&](const WaitingNode& node) {
    return nested(
        json_object({{"state", Literal{optimal.states[node.step].json}},
                     {"step", number(node.step)},
                     {"g", cost(node.g)},
                     {"h", node.h ? Literal{estimate_text(node.h, scale)} : Field::Value()},
                     {"weighted_h", priority(0, node.h)},
                     {"f", priority(node.g, node.h)},
                     {"true_remaining", cost(node.remaining)},
                     {"expanded_at_g", or_null(node.expanded_at, cost)},
                     {"goal_f", priority(node.goal_g, node.goal_h)}}),
        format);
  };
  return {
      {"algorithm", run.algorithm},
      {"heuristic", run.heuristic},
      {"weight", or_null(run.weight, [](Fraction weight) { return Literal{to_decimal(weight)}; })},
      {"cost", cost(run.cost)},
      {"guarantee", name_of(run.proof.guarantee)},
      {"optimal_cost", cost(optimal.cost)},
      {"cause",
       or_null(diagnosis.cause, [&](Cause cause) { return kCauses[static_cast<int>(cause)]; })},
      {"waiting", or_null(diagnosis.waiting, waiting)},
      {"solution", Literal{json_array(run.solution, json_string)}, false},
      {"optimal_solution", Literal{json_array(optimal.moves, json_string)}, false}};
}

}  // namespace

void explain_command(const Settings& settings, Console& console) {
  const InterruptGuard guard;
  Report report("Explain", settings, console);
  study_each(settings, console, report, explanation_fields({}, 1, settings.format),
             [&](const Subject& subject, const Job& /*job*/, const Record& record,
                 Document& document) -> absl::StatusOr<Finding> {
               const absl::StatusOr<Diagnosis> diagnosis = diagnose(subject);
               if (!diagnosis.ok()) return diagnosis.status();
               document.heading(record.heading());
               write_explanation(subject, *diagnosis, document);
               return Finding{explanation_fields(*diagnosis, record.cost_scale, settings.format)};
             });
  report.finish();
}

}  // namespace lodestar::cli::detail

#include <array>
#include <chrono>

#include <absl/strings/str_format.h>

#include <lodestar/engine/analyses/analysis.hpp>
#include <lodestar/engine/analyses/improve.hpp>
#include <lodestar/engine/detail/output/record_fields.hpp>

namespace lodestar::engine::detail {
namespace {

Fields identity_fields(const Identity& identity) {
  return {{"file", identity.file},
          {"index", identity.index},
          {"title", text_or_null(identity.title)},
          {"puzzle", text_or_null(identity.puzzle)}};
}

Field notes_field(const Identity& identity) { return {"notes", Json::array(identity.notes)}; }

/// Why an instance cannot be solved is also a fact about what was read.
Field notes_field(const Record& record) {
  Rows notes = record.identity.notes;
  if (record.answer.outcome == Outcome::unsolvable)
    std::ranges::copy(record.answer.notes, std::back_inserter(notes));
  return {"notes", Json::array(notes)};
}

Fields length_fields(const std::optional<Lengths>& lengths, const char* pushes = "pushes",
                     const char* moves = "moves") {
  return {{pushes, lengths ? lengths->pushes : Json()}, {moves, lengths ? lengths->moves : Json()}};
}

Json seconds_json(Clock::duration time) {
  return Fraction(std::chrono::ceil<std::chrono::microseconds>(time).count(), 1'000'000);
}

Json limit_json(const std::optional<Limit>& limit) { return limit ? name_of(*limit) : Json(); }

Json bound_json(const Proof& proof) {
  return proof.bound ? Json::written(to_decimal(*proof.bound, Rounding::up)) : Json();
}

Json lower_bound_json(const Answer& answer) {
  if (!answer.lower_bound) return {};
  return Json::written(to_decimal(*answer.lower_bound, Rounding::down));
}

Json cost_json(const std::optional<Ticks>& cost, Ticks scale) {
  return cost ? Fraction(*cost, scale) : Json();
}

Json estimate_json(const Estimate& estimate, Ticks scale) {
  return estimate ? Json::written(estimate_text(estimate, scale)) : Json();
}

/// `fields_of_findings` is given blank ones where there are none, and its values become null.
template <typename Findings>
Fields analysis_fields(const Analysis<Findings>& analysis,
                       Fields (*fields_of_findings)(const Findings&, Ticks scale)) {
  const auto& [record, findings] = analysis;
  const char* status = absl::IsNotFound(findings.status()) ? "unsolvable" : "done";
  if (record.answer.limit) status = "limit";
  if (!record.error.ok()) status = "invalid";
  Fields found = fields_of_findings(findings.value_or(Findings()), record.cost_scale);
  for (Field& field : found) {
    if (!findings.ok()) field.value = {};
  }
  found.push_back(notes_field(record.identity));
  return joined(
      joined(identity_fields(record.identity), {{"status", status},
                                                {"error", text_or_null(record.error.message())},
                                                {"limit", limit_json(record.answer.limit)}}),
      std::move(found));
}

Fields audit_fields(const AuditFindings& findings, Ticks scale) {
  return {
      {"heuristic", findings.heuristic},
      {"states", findings.states},
      {"arcs", findings.arcs},
      {"exhaustive", findings.exhaustive},
      {"admissible", name_of(findings.admissible)},
      {"consistent", name_of(findings.consistent)},
      {"overestimates", findings.overestimates},
      {"inconsistent_arcs", findings.inconsistent_arcs},
      {"dead_ends", findings.dead_ends},
      {"false_dead_ends", findings.false_dead_ends},
      {"tightness", findings.tightness},
      {"witness",
       witness_json(findings.overestimate ? findings.overestimate : findings.inconsistency, scale)},
      {"inconsistent_arc", witness_json(findings.inconsistency, scale)}};
}

Fields sweep_fields(const SweepFindings& findings, Ticks scale) {
  const Sweep& sweep = findings.sweep;
  const auto fraction = std::mem_fn(&Fraction::to_string);
  const auto run_json = [&](const SweepRun& run) {
    return Json::object({{"weight", run.weight},
                         {"cost", cost_json(run.cost, scale)},
                         {"optimal", run.cost ? run.cost == sweep.optimal_cost : Json()},
                         {"guarantee", run.cost ? name_of(run.proof.guarantee) : Json()},
                         {"bound", bound_json(run.proof)},
                         {"expanded", run.statistics.expanded},
                         {"generated", run.statistics.generated},
                         {"limit", limit_json(run.limit)}});
  };
  return {{"heuristic", findings.heuristic},
          {"optimal_cost", cost_json(sweep.optimal_cost, scale)},
          {"runs", Json::array(sweep.runs, run_json)},
          {"breaks_exact", sweep.breaks_exact},
          {"breaks_at", or_null(sweep.breaks_at, fraction)},
          {"optimal_below", or_null(sweep.optimal_below, fraction)},
          {"first_bad_weight", or_null(sweep.first_bad_weight, fraction)},
          {"first_weight", fraction(sweep.first_weight)},
          {"steps", sweep.steps}};
}

Fields explanation_fields(const ExplainedRun& explained, Ticks scale) {
  constexpr std::array kCauses = {
      "guaranteed",         "luck",        "overestimate", "no_reopening", "early_goal_test",
      "order_ignores_cost", "depth_limit", "store_limit",  "beam_width",   "level_by_level",
      "allowed_by_weight"};
  const Answer& run = explained.run;
  const auto number = [&](std::optional<double> value, Ticks unit) {
    if (!value || !run.weight) return Json();
    return Json::written(absl::StrFormat("%.15g", *value / static_cast<double>(unit)));
  };
  const auto waiting = [&](const WaitingNode& node) {
    return Json::object({{"state", Json::written(explained.optimal.states[node.step].json)},
                         {"step", node.step},
                         {"g", cost_json(node.g, scale)},
                         {"h", estimate_json(node.h, scale)},
                         {"weighted_h", number(weighted_estimate(node.h, run, scale), 1)},
                         {"f", number(node.f, scale)},
                         {"true_remaining", cost_json(node.remaining, scale)},
                         {"expanded_at_g", cost_json(node.expanded_at, scale)},
                         {"goal_f", number(node.goal_f, scale)},
                         {"bound", number(node.bound, scale)}});
  };
  return {{"algorithm", run.algorithm},
          {"heuristic", run.heuristic},
          {"weight", run.weight},
          {"cost", run.cost},
          {"guarantee", name_of(run.guarantee)},
          {"optimal_cost", cost_json(explained.optimal.cost, scale)},
          {"cause", kCauses[static_cast<int>(explained.cause)]},
          {"waiting", or_null(explained.waiting, waiting)},
          {"solution", Json::array(run.solution), false},
          {"optimal_solution", Json::array(explained.optimal.moves), false}};
}

Field improvements_field(const Answer& answer) {
  const auto improvement = [](const Improvement<Fraction>& step) {
    return Json::object({{"cost", step.cost},
                         {"bound", bound_json({.bound = step.bound})},
                         {"expanded", step.expanded}});
  };
  const auto& steps = answer.improvements;
  return {"improvements", steps.empty() ? Json() : Json::array(steps, improvement), false};
}

/// Those that `solve` and `compare` both start with.
Fields answer_fields(const Record& record) {
  constexpr std::array kOutcomes = {"solved", "unsolvable", "limit"};
  const Answer& answer = record.answer;
  const auto if_valid = [&](Json value) { return record.error.ok() ? std::move(value) : Json(); };
  const auto if_solved = [&](Json value) { return answer.solved() ? std::move(value) : Json(); };
  return joined(
      identity_fields(record.identity),
      {{"status", record.error.ok() ? kOutcomes[static_cast<int>(answer.outcome)] : "invalid"},
       {"error", text_or_null(record.error.message())},
       {"limit", limit_json(answer.limit)},
       {"cost", if_solved(answer.cost)},
       {"guarantee", if_solved(name_of(answer.guarantee))},
       {"bound", if_solved(bound_json(answer))},
       {"lower_bound", lower_bound_json(answer)},
       {"solution", if_solved(Json::array(answer.solution)), false},
       {"algorithm", text_or_null(answer.algorithm)},
       {"heuristic", text_or_null(answer.heuristic)},
       {"weight", answer.weight},
       {"expanded", if_valid(answer.statistics.expanded)},
       {"generated", if_valid(answer.statistics.generated)},
       {"reopened", if_valid(answer.statistics.reopened)},
       {"stored", if_valid(answer.statistics.stored)},
       {"setup_seconds", if_valid(seconds_json(record.setup_time))},
       {"search_seconds", if_valid(seconds_json(answer.search_time))},
       {"read_as", text_or_null(record.read_as)}});
}

}  // namespace

Fields fields_of(const Record& record) {
  const std::optional<Nearest>& nearest = record.answer.nearest;
  Fields fields =
      joined(answer_fields(record),
             {notes_field(record),
              {"nearest_cost", nearest ? Json(nearest->cost) : Json()},
              {"nearest_solution", nearest ? Json::array(nearest->solution) : Json(), false},
              improvements_field(record.answer)});
  return joined(std::move(fields), length_fields(record.lengths));
}

Fields fields_of(const ImprovedRecord& improved) {
  return joined(fields_of(improved.record),
                length_fields(improved.given, "given_pushes", "given_moves"));
}

Fields fields_of(const Verification& verification) {
  const bool is_valid = verification.problem.empty();
  Fields fields = joined(identity_fields(verification.identity),
                         {{"valid", is_valid},
                          {"cost", is_valid ? verification.cost : Json()},
                          {"first_bad_move", verification.first_bad_move},
                          {"error", text_or_null(verification.problem)},
                          notes_field(verification.identity)});
  return joined(std::move(fields), length_fields(verification.lengths));
}

Fields fields_of(const ComparedRun& run, const std::optional<Ticks>& optimum) {
  const Answer& answer = run.record.answer;
  Fields fields = joined(
      answer_fields(run.record),
      {{"expanded_below_optimum", answer.solved() ? run.expanded_below_optimum : std::nullopt},
       {"optimal_cost", cost_json(optimum, run.record.cost_scale)},
       {"start_estimate", estimate_json(run.start_estimate, run.record.cost_scale)},
       {"branching_factor", effective_branching_factor(answer.statistics.generated, run.depth)},
       {"memory_bytes", run.memory_bytes},
       notes_field(run.record),
       {"entry", text_or_null(run.label)},
       improvements_field(answer)});
  return joined(std::move(fields), length_fields(run.record.lengths));
}

Fields fields_of(const Analysis<AuditFindings>& audit) {
  const auto excess = [&](double AuditFindings::* ticks) {
    if (!audit.findings.ok()) return Json();
    return Json((*audit.findings).*ticks / static_cast<double>(audit.record.cost_scale));
  };
  return joined(analysis_fields(audit, audit_fields),
                {{"forgiven_excess", excess(&AuditFindings::forgiven_excess)},
                 {"doubtful_excess", excess(&AuditFindings::doubtful_excess)}});
}

Fields fields_of(const Analysis<SweepFindings>& sweep) {
  return analysis_fields(sweep, sweep_fields);
}

Fields fields_of(const Analysis<ExplainedRun>& explanation) {
  return joined(
      analysis_fields(explanation, explanation_fields),
      length_fields(explanation.findings.ok() ? explanation.findings->lengths : std::nullopt));
}

Fields fields_of(const ListedName& entry) {
  return {{"puzzle", entry.puzzle != nullptr ? entry.puzzle->name : Json()},
          {"kind", entry.kind},
          {"name", entry.name},
          {"guarantee", entry.guarantee},
          {"summary", entry.summary}};
}

Json witness_json(const std::optional<AuditWitness>& witness, Ticks scale) {
  if (!witness) return {};
  const ExcessText text(witness->estimate, witness->path.cost, witness->estimate_after, scale);
  return Json::object({{"state", Json::written(witness->path.states[0].json)},
                       {"h", witness->estimate ? Json::written(text.h) : Json()},
                       {"cost", Json::written(text.cost)},
                       {"moves", Json::array(witness->path.moves)},
                       {"h_after", Json::written(text.h_after)}});
}

}  // namespace lodestar::engine::detail

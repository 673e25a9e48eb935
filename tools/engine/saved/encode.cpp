#include <chrono>

#include <absl/strings/match.h>

#include <lodestar/engine/detail/output/json.hpp>
#include <lodestar/engine/saved/saved_forms.hpp>
#include <lodestar/heuristics/detail/answers.hpp>

namespace lodestar::engine::detail {
namespace {

template <typename Enum>
Json ordinal(Enum value) {
  return static_cast<int>(value);
}

Json saved_fraction(Fraction value) {
  return Json::tuple({value.numerator(), value.denominator()});
}

Json saved_priority(Priority value) {
  return Json::tuple({absl::Int128High64(value), absl::Int128Low64(value)});
}

Json saved_time(Clock::duration time) { return std::chrono::nanoseconds(time).count(); }

Json saved_counts(const Statistics& counts) {
  return Json::object({{"expanded", counts.expanded},
                       {"generated", counts.generated},
                       {"reopened", counts.reopened},
                       {"stored", counts.stored}});
}

Json saved_proof(const Proof& proof) {
  return Json::object({{"guarantee", ordinal(proof.guarantee)},
                       {"bound", or_null(proof.bound, saved_fraction)},
                       {"reason", ordinal(proof.reason)}});
}

Json saved_answer(const Answer& answer, Ticks scale) {
  const auto ticks = [&](Fraction cost) { return lodestar::detail::ticks_of(cost, scale); };
  const auto nearest = [&](const Nearest& path) {
    return Json::tuple({ticks(path.cost), Json::array(path.solution)});
  };
  const auto improvement = [&](const Improvement<Fraction>& step) {
    return Json::tuple({ticks(step.cost), or_null(step.bound, saved_fraction), step.expanded});
  };
  return Json::object({{"outcome", ordinal(answer.outcome)},
                       {"limit", or_null(answer.limit, ordinal<Limit>)},
                       {"proof", saved_proof(answer)},
                       {"cost", ticks(answer.cost)},
                       {"lower_bound", or_null(answer.lower_bound, ticks)},
                       {"solution", Json::array(answer.solution)},
                       {"statistics", saved_counts(answer.statistics)},
                       {"algorithm", answer.algorithm},
                       {"heuristic", answer.heuristic},
                       {"weight", or_null(answer.weight, saved_fraction)},
                       {"search_time", saved_time(answer.search_time)},
                       {"notes", Json::array(answer.notes)},
                       {"nearest", or_null(answer.nearest, nearest)},
                       {"improvements", Json::array(answer.improvements, improvement)}});
}

Json saved_record(const Record& record) {
  return Json::object({{"answer", saved_answer(record.answer, record.cost_scale)},
                       {"cost_scale", record.cost_scale},
                       {"setup_time", saved_time(record.setup_time)},
                       {"description", record.read_as}});
}

Json saved_compared_run(const ComparedRun& run) {
  return Json::object({{"label", run.label},
                       {"record", saved_record(run.record)},
                       {"start_estimate", or_null(run.start_estimate, saved_fraction)},
                       {"depth", run.depth},
                       {"memory_bytes", run.memory_bytes},
                       {"expanded_below_optimum", run.expanded_below_optimum}});
}

Json saved_sweep_run(const SweepRun& run) {
  return Json::object({{"weight", saved_fraction(run.weight)},
                       {"cost", run.cost},
                       {"limit", or_null(run.limit, ordinal<Limit>)},
                       {"proof", saved_proof(run.proof)},
                       {"statistics", saved_counts(run.statistics)}});
}

Json saved_sweep(const Sweep& sweep) {
  return Json::object({{"outcome", ordinal(sweep.outcome)},
                       {"limit", or_null(sweep.limit, ordinal<Limit>)},
                       {"optimal_cost", sweep.optimal_cost},
                       {"runs", Json::array(sweep.runs, saved_sweep_run)},
                       {"first_weight", saved_fraction(sweep.first_weight)},
                       {"steps", sweep.steps},
                       {"breaks_exact", sweep.breaks_exact},
                       {"breaks_at", or_null(sweep.breaks_at, saved_fraction)},
                       {"first_bad_run", or_null(sweep.first_bad_run, saved_sweep_run)},
                       {"optimal_below", or_null(sweep.optimal_below, saved_fraction)},
                       {"first_bad_weight", or_null(sweep.first_bad_weight, saved_fraction)}});
}

/// Bytes that are not UTF-8 have been replaced, and could not be had back.
std::string unless_lossy(Json json) {
  return absl::StrContains(json.text(), "\\ufffd") ? "" : std::move(json).take();
}

}  // namespace

std::string encode(const Record& record) { return unless_lossy(saved_record(record)); }

std::string encode(const ComparisonRecord& comparison) {
  const Json matrix =
      Json::array(comparison.dominance.matrix(), [](const auto& row) { return Json::array(row); });
  return unless_lossy(
      Json::object({{"heats", Json::array(comparison.runs, saved_compared_run)},
                    {"optimum", comparison.optimum},
                    {"heuristics", Json::array(comparison.heuristics)},
                    {"dominance", Json::tuple({comparison.dominance.states(), matrix})}}));
}

std::string encode(const SavedSweep& sweep, Ticks scale) {
  const absl::Status& status = sweep.findings.status();
  const SweepFindings findings = sweep.findings.value_or(SweepFindings());
  return unless_lossy(Json::object({{"status", Json::tuple({status.raw_code(), status.message()})},
                                    {"sweep", saved_sweep(findings.sweep)},
                                    {"optimal", saved_answer(findings.optimal, scale)},
                                    {"notes", Json::array(sweep.notes)}}));
}

std::string encode(const lodestar::detail::Slice& slice) {
  return Json::object({{"bound", saved_priority(slice.bound)},
                       {"inner_bound", saved_priority(slice.inner_bound)},
                       {"most_expansions", slice.most_expansions},
                       {"from", Json::array(slice.from)},
                       {"to", Json::array(slice.to)},
                       {"index", slice.index}})
      .take();
}

std::string encode(const lodestar::detail::Tally& tally) {
  return Json::object({{"statistics", saved_counts(tally.statistics)},
                       {"next_bound", saved_priority(tally.next_bound)},
                       {"goal", Json::array(tally.goal)},
                       {"limit", or_null(tally.limit, ordinal<Limit>)},
                       {"unfinished", tally.unfinished ? Json::array(*tally.unfinished) : Json()}})
      .take();
}

}  // namespace lodestar::engine::detail

#include <algorithm>
#include <utility>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/analyses/judge.hpp>
#include <lodestar/cli/detail/analyses/standings.hpp>
#include <lodestar/cli/detail/analyses/study.hpp>
#include <lodestar/cli/detail/commands.hpp>
#include <lodestar/cli/detail/interrupt.hpp>
#include <lodestar/cli/detail/lab/json.hpp>
#include <lodestar/cli/detail/proof_text.hpp>

namespace lodestar::cli::detail {
namespace {

/// From the journal if it is there and nothing is to be drawn.
Judgement recall_or_judge(const Job& job, const Settings& settings, Document& document) {
  const bool is_drawn = settings.show || document.takes_figures();
  if (std::optional<Contest> known = job.recall<Contest>(); known && !is_drawn) {
    for (Heat& heat : known->heats) heat.record.identity = job.identity();
    return {*std::move(known)};
  }
  Judgement judgement = judge(job, settings, document);
  const auto is_valid = [](const Heat& heat) { return heat.record.error.empty(); };
  if (std::ranges::all_of(judgement.contest.heats, is_valid)) job.keep(judgement.contest);
  return judgement;
}

std::vector<Field> heat_fields(const Heat& heat, const std::optional<Ticks>& optimum) {
  const Ticks scale = heat.record.cost_scale;
  const auto as_number = [](auto value) { return number(value); };
  const bool is_solved = heat.record.answer.outcome == Outcome::solved;
  std::vector<Field> fields = fields_of(heat.record);
  fields.insert(
      fields.end(),
      {{"expanded_below_optimum",
        or_null(is_solved ? heat.expanded_below_optimum : std::nullopt, as_number)},
       {"optimal_cost",
        or_null(optimum, [&](Ticks cost) { return Literal{cost_text(cost, scale)}; })},
       {"start_estimate",
        heat.start_estimate ? Literal{estimate_text(heat.start_estimate, scale)} : Field::Value()},
       {"branching_factor",
        or_null(effective_branching_factor(heat.record.answer.statistics.generated, heat.depth),
                as_number)},
       {"memory_bytes", number(heat.memory_bytes)}});
  return fields;
}

}  // namespace

void compare_command(const Settings& settings, Console& console) {
  const InterruptGuard guard;
  Report report("Compare", settings, console);
  std::vector<Standings> tables;
  bool met_budget = false;
  const auto deliver = [&](const Contest& contest, const Document& document, bool was_cut_short) {
    Rows said;
    for (const Heat& heat : contest.heats) {
      report_error(heat.record, console);
      report.write(heat_fields(heat, contest.optimum));
      console.note(exit_of(heat.record));
      met_budget |= heat.record.answer.limit == Limit::nodes && !settings.node_limit;
      for (const std::string& note : heat.record.answer.notes) {
        if (std::ranges::count(said, note) == 0)
          console.say(
              absl::StrCat(heat.record.identity.to_string(), ": ", said.emplace_back(note)));
      }
    }
    settings.show ? report.add(document) : report.add_to_page(document);
    if (contest.heats[0].label.empty() || (was_cut_short && !tables.empty())) return;
    const auto table = std::ranges::find_if(
        tables, [&](const Standings& known) { return known.has_entries_of(contest); });
    (table != tables.end() ? *table : tables.emplace_back(contest)).add(contest);
  };
  const auto work = [&](const Job& job) -> Product {
    Document document = report.instance_document(job.ordinal);
    Judgement judgement = recall_or_judge(job, settings, document);
    const bool was_cut_short = job.known.empty() && job.interrupted;
    return {[&, contest = std::move(judgement.contest), document = std::move(document),
             was_cut_short] { deliver(contest, document, was_cut_short); },
            judgement.lacked_memory};
  };
  for_each_job(
      settings, console,
      {.work = work, .illustrated = settings.show ? ~std::size_t{0} : report.illustrated()});
  Document closing = report.document();
  for (const Standings& table : tables) table.write(closing);
  report.add(closing);
  if (met_budget)
    console.say(
        console.sign("with no --heuristic, each search stops at a million nodes; --node-limit or "
                     "--time-limit replaces that"));
  report.finish();
}

}  // namespace lodestar::cli::detail

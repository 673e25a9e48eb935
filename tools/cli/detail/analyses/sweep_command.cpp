#include <algorithm>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/analyses/sweep.hpp>
#include <lodestar/cli/detail/commands.hpp>
#include <lodestar/cli/detail/interrupt.hpp>
#include <lodestar/cli/detail/lab/json.hpp>
#include <lodestar/cli/detail/proof_text.hpp>
#include <lodestar/cli/detail/show/figures.hpp>

namespace lodestar::cli::detail {
namespace {

std::vector<Field> sweep_fields(const Sweep& sweep, const std::string& heuristic, Ticks scale,
                                Format format) {
  const auto cost = [&](Ticks ticks) { return Literal{cost_text(ticks, scale)}; };
  const auto fraction = [](Fraction weight) { return weight.to_string(); };
  const auto run_json = [&](const SweepRun& run) {
    return json_object(
        {{"weight", Literal{to_decimal(run.weight)}},
         {"cost", or_null(run.cost, cost)},
         {"optimal",
          or_null(run.cost, [&](Ticks ticks) { return truth(ticks == sweep.optimal_cost); })},
         {"guarantee", run.cost ? name_of(run.proof.guarantee) : Field::Value()},
         {"bound",
          or_null(run.proof.bound,
                  [](Fraction bound) { return Literal{to_decimal(bound, Rounding::up)}; })},
         {"expanded", number(run.statistics.expanded)},
         {"generated", number(run.statistics.generated)},
         {"limit", run.limit ? name_of(*run.limit) : Field::Value()}});
  };
  return {{"heuristic", heuristic},
          {"optimal_cost", cost(sweep.optimal_cost)},
          {"runs", nested(json_array(sweep.runs, run_json), format)},
          {"breaks_exact", truth(sweep.breaks_exact)},
          {"breaks_at", or_null(sweep.breaks_at, fraction)},
          {"optimal_below", or_null(sweep.optimal_below, fraction)},
          {"first_bad_weight", or_null(sweep.first_bad_weight, fraction)},
          {"first_weight", fraction(sweep.first_weight)},
          {"steps", number(sweep.steps)}};
}

absl::StatusOr<SweepStudy> recall_or_sweep(const Subject& subject, const Job& job) {
  std::optional<SweepResult> result = job.recall<SweepResult>();
  if (!result) {
    absl::StatusOr<SweepStudy> study = run_sweep(subject);
    result = {study.status(), std::move(study).value_or(SweepStudy()), subject.lab.take_notes()};
    if (result->status.ok() || limit_of(result->status) || absl::IsNotFound(result->status))
      job.keep(*result);
  }
  subject.lab.add_notes(result->notes);
  if (!result->status.ok()) return result->status;
  return std::move(result->study);
}

bool met_the_memory_limit(const Sweep& sweep) {
  return sweep.limit == Limit::memory ||
         std::ranges::count(sweep.runs, Limit::memory, &SweepRun::limit) > 0;
}

/// How many instances stay optimal at each weight.
class SweepTotals {
 public:
  void add(const Sweep& sweep, Ticks scale) {
    ++instances_;
    if (!std::ranges::all_of(sweep.runs, [](const SweepRun& run) { return run.cost.has_value(); }))
      return;
    ++complete_;
    optimum_ += to_double({sweep.optimal_cost, scale});
    rows_.resize(sweep.runs.size());
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const SweepRun& run = sweep.runs[i];
      rows_[i].weight = run.weight;
      rows_[i].optimal += run.cost == sweep.optimal_cost ? 1 : 0;
      rows_[i].cost += to_double({*run.cost, scale});
      rows_[i].expanded += run.statistics.expanded;
    }
  }

  void write(Document& document) const {
    if (instances_ < 2 || complete_ == 0) return;
    document.heading(complete_ == instances_
                         ? absl::StrCat("Totals over ", counted(instances_, "instance"))
                         : absl::StrCat("Totals over the ", complete_, " of ", instances_,
                                        " instances that every weight solved"));
    std::vector<Rows> rows = {{"Weight", "Still optimal", "Cost over optimum", "Expanded"}};
    Chart chart{.title = "Instances that stay optimal",
                .x_label = "weight",
                .y_label = "instances",
                .series = {{"optimal", "bars"}}};
    for (const Row& row : rows_) {
      rows.push_back({to_decimal(row.weight), absl::StrCat(row.optimal, " of ", complete_),
                      excess_text(row.cost, optimum_), grouped(row.expanded)});
      chart.series[0].points.push_back(
          {static_cast<double>(chart.categories.size()), static_cast<double>(row.optimal)});
      chart.categories.push_back(to_decimal(row.weight));
    }
    document.table("rrrr", rows);
    document.figure(chart.json());
  }

 private:
  struct Row {
    Fraction weight;
    std::size_t optimal = 0;
    double cost = 0;
    std::uint64_t expanded = 0;
  };

  std::size_t instances_ = 0;
  std::size_t complete_ = 0;
  double optimum_ = 0;
  std::vector<Row> rows_;
};

}  // namespace

void sweep_command(const Settings& settings, Console& console) {
  const InterruptGuard guard;
  Report report("Sweep", settings, console);
  SweepTotals totals;
  study_each(
      settings, console, report, sweep_fields({}, "", 1, settings.format),
      [&](const Subject& subject, const Job& job, const Record& record,
          Document& document) -> absl::StatusOr<Finding> {
        const absl::StatusOr<SweepStudy> study = recall_or_sweep(subject, job);
        if (!study.ok()) return study.status();
        const Sweep& sweep = study->sweep;
        if (!job.in_batch || document.takes_figures()) {
          document.heading(record.heading());
          write_sweep(subject, *study, document);
        } else {
          document.line(absl::StrCat(record.identity.to_string(), ": optimum ",
                                     cost_text(sweep.optimal_cost, record.cost_scale), "; ",
                                     break_text(sweep)));
        }
        const bool was_stopped =
            std::ranges::any_of(sweep.runs, [](const SweepRun& run) { return !run.cost; });
        return Finding{sweep_fields(sweep, subject.heuristic().to_string(), record.cost_scale,
                                    settings.format),
                       was_stopped ? Exit::limit : Exit::success, met_the_memory_limit(sweep),
                       [&totals, sweep, scale = record.cost_scale] { totals.add(sweep, scale); }};
      },
      /*is_serial=*/false);
  Document closing = report.document();
  totals.write(closing);
  report.add(closing);
  report.finish();
}

}  // namespace lodestar::cli::detail

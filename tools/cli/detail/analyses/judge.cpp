#include <algorithm>
#include <map>
#include <utility>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/analyses/judge.hpp>
#include <lodestar/cli/detail/analyses/study.hpp>
#include <lodestar/cli/detail/lab/json.hpp>
#include <lodestar/cli/detail/proof_text.hpp>
#include <lodestar/cli/detail/show/figures.hpp>
#include <lodestar/cli/detail/show/pictures.hpp>
#include <lodestar/solver/analysis/detail/optimum.hpp>

namespace lodestar::cli::detail {
namespace {

/// One entry of the table.
struct Entrant {
  std::string algorithm;
  std::optional<Expression> heuristic;
  std::optional<Fraction> weight;

  std::string label(bool names_algorithm) const {
    const std::string name = heuristic ? heuristic->to_string() : "";
    return absl::StrCat(names_algorithm || !heuristic ? algorithm : "",
                        names_algorithm && heuristic ? " " : "", name,
                        weight ? ", w=" + to_decimal(*weight) : "");
  }
};

std::vector<Expression> heuristics_to_compare(const Settings& settings, const Lab& lab) {
  if (!settings.heuristics.empty()) return settings.heuristics;
  if (settings.weights.size() > 1 && settings.heuristic_command.empty())
    return {lab.usual_heuristic()};
  std::vector<Expression> heuristics = {{"zero"}};
  for (const std::string& name : lab.heuristic_names()) heuristics.push_back({name});
  if (!settings.heuristic_command.empty()) heuristics.push_back({"command"});
  return heuristics;
}

std::vector<Entrant> entrants_of(const Settings& settings,
                                 const std::vector<Expression>& heuristics) {
  std::vector<Entrant> entrants;
  for (const std::string& algorithm :
       settings.algorithms.empty() ? Rows{"astar"} : settings.algorithms) {
    if (algorithm == "auto" || is_uninformed(algorithm)) {
      entrants.push_back({algorithm});
      continue;
    }
    for (const Expression& heuristic : heuristics) {
      if (settings.weights.empty() || !is_weighted(algorithm) || heuristic.name == "zero") {
        entrants.push_back({algorithm, heuristic});
        continue;
      }
      for (const Fraction weight : settings.weights)
        entrants.push_back({algorithm, heuristic, weight});
    }
  }
  return entrants;
}

class Judge {
 public:
  Judge(const Job& job, const Settings& settings, Document& document)
      : job_(job), settings_(settings), document_(document) {}

  bool lacked_memory() const { return lacked_memory_; }

  Contest run() {
    Record opening = make_record(job_.identity(), [&](Record& /*record*/) { return open(); });
    lacked_memory_ = opening.answer.limit == Limit::memory;
    if (entrants_.empty()) return {{{"", std::move(opening)}}};
    for (const Entrant& entrant : entrants_) {
      if (!job_.interrupted || contest_.heats.empty()) run_heat(entrant);
    }
    cross_check();
    if (!job_.interrupted) {
      find_optimum();
      find_dominance();
    }
    for (std::size_t i = 0; i < trials_.size() && contest_.optimum; ++i)
      contest_.heats[i].expanded_below_optimum = trials_[i].expanded_below(*contest_.optimum);
    if (!runs_.empty()) draw();
    return std::move(contest_);
  }

 private:
  /// A lab with the settings that it refers to. The puzzle searched may depend on the algorithm.
  struct Bench {
    Settings settings;
    OpenedLab lab = absl::UnknownError("");
  };

  const OpenedLab& lab_for(const std::string& algorithm) {
    const auto [place, is_new] = benches_.try_emplace(
        algorithm == "jps" || algorithm == "bfs" ? algorithm : "astar", settings_);
    Bench& bench = place->second;
    if (is_new) {
      bench.settings.algorithm = place->first;
      bench.settings.heuristic =
          Expression{.kind = Expression::Kind::max, .operands = settings_.heuristics};
      bench.lab = instance_->lab(bench.settings, job_.limits(settings_));
    }
    return bench.lab;
  }

  absl::Status open() {
    Opened opened = job_.open(job_.limits(settings_));
    if (!opened.ok()) return opened.status();
    instance_ = *std::move(opened);
    const OpenedLab& lab = lab_for("astar");
    if (!lab.ok()) return lab.status();
    heuristics_ = heuristics_to_compare(settings_, **lab);
    entrants_ = entrants_of(settings_, heuristics_);
    return absl::OkStatus();
  }

  /// Heuristics that the user did not ask for, such as `zero` on a large board, must not seem to
  /// hang.
  Limits heat_limits() const {
    constexpr std::uint64_t kUnaskedNodes = 1'000'000;
    Limits limits = job_.limits(settings_);
    if (settings_.heuristics.empty() && !settings_.node_limit && !settings_.time_limit)
      limits.nodes = kUnaskedNodes;
    return limits;
  }

  absl::StatusOr<Answer> search(const Entrant& entrant, Trial& trial, Trace* trace) {
    Settings own = entrant.algorithm == "auto" ? settings_.with_method_open() : settings_;
    own.algorithm = entrant.algorithm;
    own.heuristic = entrant.heuristic;
    own.weight = entrant.weight;
    if (absl::Status status = check_flags(own); !status.ok()) return status;
    if (entrant.algorithm == "auto") return instance_->solve(own, job_.limits(settings_), trace);
    if (instance_->obstacle()) return instance_->solve(own, heat_limits(), nullptr);
    const OpenedLab& lab = lab_for(entrant.algorithm);
    return lab.ok() ? (*lab)->search(make_plan(own, heat_limits(), {}), &trial, trace)
                    : lab.status();
  }

  void run_heat(const Entrant& entrant) {
    constexpr std::size_t kEventsToDraw = 1'000'000;
    Run run{entrant.label(!settings_.algorithms.empty())};
    if (document_.takes_figures()) run.trace = trace_for_page(settings_, entrants_.size());
    if (settings_.show)
      run.trace = {.most_events = instance_->has_boards()
                                      ? std::max<std::size_t>(run.trace.most_events, 100)
                                      : settings_.events(kEventsToDraw)};
    Trace* trace = run.trace.most_events > 0 ? &run.trace : nullptr;
    Heat& heat = contest_.heats.emplace_back(run.label);
    Trial& trial = trials_.emplace_back();
    heat.record = make_record(job_.identity(), [&](Record& record) {
      record.describe(*instance_);
      return record.accept(*instance_, search(entrant, trial, trace));
    });
    heat.start_estimate = trial.start_estimate;
    heat.depth = trial.depth;
    heat.memory_bytes = trial.memory_bytes;
    lacked_memory_ |= heat.record.answer.limit == Limit::memory;
    run.answer = heat.record.answer;
    if (trace == nullptr || !heat.record.error.empty()) return;
    run.follow_answer(**lab_for("astar"));
    runs_.push_back(std::move(run));
  }

  /// An entry whose claim another's solution refutes becomes invalid. One that stands may have
  /// proved the optimum.
  void cross_check() {
    for (const Heat& heat : contest_.heats) {
      const Answer& answer = heat.record.answer;
      if (answer.outcome == Outcome::solved)
        cheapest_ = std::min(answer.cost, cheapest_.value_or(answer.cost));
    }
    if (!cheapest_) return;
    for (Heat& heat : contest_.heats) {
      const Answer& answer = heat.record.answer;
      if (answer.outcome == Outcome::unsolvable ||
          lodestar::detail::breaks_its_bound(answer.cost, answer.proof, *cheapest_)) {
        heat.record = make_record(job_.identity(), [&](Record& /*record*/) {
          return absl::InvalidArgumentError(
              absl::StrCat(heat.label, ": ", lodestar::detail::false_declaration().message()));
        });
        std::erase_if(runs_, [&](const Run& run) { return run.label == heat.label; });
      } else if (answer.proof.guarantee == Guarantee::optimal) {
        contest_.optimum = answer.cost;
      }
    }
  }

  void find_optimum() {
    if (contest_.optimum || !cheapest_) return;
    const absl::StatusOr<Answer> best =
        optimal_answer(*instance_, settings_, job_.limits(settings_), false);
    lacked_memory_ |= limit_of(best.status()) == Limit::memory;
    if (!best.ok() || best->cost > *cheapest_) return;
    contest_.optimum = best->cost;
    for (std::string& note : (*lab_for("astar"))->notes_on_optimum({"zero"}))
      contest_.heats[0].record.answer.notes.push_back(std::move(note));
  }

  void find_dominance() {
    std::vector<Expression> working;
    const Entrant* informed = nullptr;
    for (std::size_t i = 0; i < entrants_.size(); ++i) {
      const std::optional<Expression>& heuristic = entrants_[i].heuristic;
      const Record& record = contest_.heats[i].record;
      if (!heuristic || !record.error.empty() || record.answer.statistics.stored == 0 ||
          std::ranges::count(working, *heuristic) > 0)
        continue;
      working.push_back(*heuristic);
      informed = &entrants_[i];
    }
    if (working.size() < 2) return;
    absl::StatusOr<Dominance> dominance =
        (*lab_for(informed->algorithm))->dominance(working, job_.limits(settings_));
    lacked_memory_ |= limit_of(dominance.status()) == Limit::memory;
    if (!dominance.ok()) return;
    contest_.dominance = *std::move(dominance);
    for (const Expression& heuristic : working)
      contest_.heuristics.push_back(heuristic.to_string());
  }

  void draw() {
    const Scene scene = (*lab_for("astar"))->scene();
    document_.heading(contest_.heats[0].record.heading());
    if (settings_.show) document_.picture(picture_of_runs(scene, runs_, document_.terminal()));
    document_.paragraph(effort_sentence(runs_));
    if (document_.takes_figures()) document_.figure(Player{scene, runs_}.json());
  }

  const Job& job_;
  const Settings& settings_;
  Document& document_;
  std::unique_ptr<Instance> instance_;
  std::map<std::string, Bench> benches_;
  std::vector<Expression> heuristics_;
  std::vector<Entrant> entrants_;
  Contest contest_;
  std::optional<Ticks> cheapest_;  // Of the solutions found.
  std::vector<Trial> trials_;      // By heat.
  std::vector<Run> runs_;
  bool lacked_memory_ = false;
};

}  // namespace

Judgement judge(const Job& job, const Settings& settings, Document& document) {
  Judge referee(job, settings, document);
  Contest contest = referee.run();
  return {std::move(contest), referee.lacked_memory()};
}

}  // namespace lodestar::cli::detail

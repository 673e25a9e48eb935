#include <lodestar/engine/analyses/analysis.hpp>
#include <lodestar/engine/analyses/entries.hpp>
#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/heuristics/detail/answers.hpp>
#include <lodestar/solver/analysis/detail/optimum.hpp>

namespace lodestar::engine::detail {
namespace {

std::vector<Expression> heuristics_to_compare(const Variations& variations,
                                              const std::vector<Axis>& axes,
                                              const SearchSpace& space) {
  if (!variations.heuristics.empty()) return variations.heuristics;
  const bool another_varies =
      variations.weights.size() > 1 ||
      std::ranges::any_of(axes, [](const Axis& axis) { return axis.values.size() > 1; });
  if (another_varies && !space.start_heuristic) return {space.usual_heuristic()};
  std::vector<Expression> heuristics = {kZero};
  for (const std::string& name : space.heuristic_names()) heuristics.push_back({name});
  if (space.start_heuristic) heuristics.push_back(kExternal);
  return heuristics;
}

class ComparisonRunner {
 public:
  ComparisonRunner(const Task& task, const Variations& variations, const Method& switches)
      : task_(task), variations_(variations), switches_(switches) {}

  ComparisonOutput run(const TraceMaker& make_trace) && {
    Record opening = make_record(task_.identity(), [&](Record& /*record*/) { return open(); });
    output_.lacked_memory = opening.answer.limit == Limit::memory;
    shared_set_up_ = opening.setup_time;
    if (entries_.empty()) {
      runs_.push_back({"", std::move(opening)});
      return std::move(output_);
    }
    for (const ComparisonEntry& entry : entries_) {
      if (task_.is_cancelled() && !runs_.empty()) break;
      run_one(entry, make_trace ? make_trace(*problem_, entries_.size()) : Trace());
    }
    cross_check();
    if (!task_.is_cancelled()) {
      const Limits limits = limits_left();
      note_memory(within_memory([&] { return find_optimum(limits); }));
      note_memory(within_memory([&] { return find_dominance(limits); }));
    }
    for (std::size_t i = 0; i < trials_.size() && optimum_; ++i)
      runs_[i].expanded_below_optimum = trials_[i].expanded_below(*optimum_);
    if (const CostRounding* rounding = problem_->rounding.get()) {
      for (ComparedRun& run : runs_) rounding->weaken(run.record.answer, problem_->cost_scale());
      for (Run& run : output_.watched) rounding->weaken(run.answer, problem_->cost_scale());
    }
    describe(*problem_, output_.comparison);
    if (!output_.watched.empty()) prepare_pictures();
    return std::move(output_);
  }

 private:
  /// Each entry's time includes the set-up that all share.
  Limits limits_of_entry() const {
    Limits limits = task_.limits();
    if (task_.budget.time_limit) limits.deadline -= shared_set_up_;
    return limits;
  }

  /// For the work after the entries, which gets what they left of their time.
  Limits limits_left() const {
    Limits limits = task_.limits();
    if (const auto each = task_.budget.time_limit) {
      const Clock::duration spent = Clock::now() - started_;
      if (spent / *each + 1 >= std::ssize(entries_))
        limits.deadline -= spent - *each * (std::ssize(entries_) - 1);
    }
    return limits;
  }

  void note_memory(const absl::Status& status) {
    output_.lacked_memory |= limit_of(status) == Limit::memory;
  }

  absl::StatusOr<Problem*> problem_for(const ComparisonEntry& entry, const Limits& limits) {
    const absl::StatusOr<const PuzzleFile*> file = file_for(entry, axes_, task_.file, limits);
    if (!file.ok()) return file.status();
    const auto [place, is_new] = problems_.try_emplace(*file);
    if (is_new) {
      place->second =
          Task{**file, task_.index, task_.budget, task_.controls, task_.cost_scale}.open(limits);
    }
    if (!place->second.ok()) return place->second.status();
    return place->second->get();
  }

  /// Entries with the same flags share one, unless their algorithms search other arcs.
  absl::StatusOr<SearchSpace*> space_for(const ComparisonEntry& entry, const Limits& limits) {
    const absl::StatusOr<Problem*> problem = problem_for(entry, limits);
    if (!problem.ok()) return problem.status();
    Method method = entry.method;
    if (!algorithm_of(method).has_own_arcs()) method.algorithm = kAStar.name;
    method.heuristic =
        Expression{.kind = Expression::Kind::max, .operands = variations_.heuristics};
    const auto [place, is_new] = spaces_.try_emplace(method.algorithm + entry.flag_text);
    if (is_new) place->second = (*problem)->space(method, limits);
    if (!place->second.ok()) return place->second.status();
    return place->second->get();
  }

  absl::Status open() {
    const PuzzleFile& file = task_.file;
    if (file.stopped_by) return status_of(*file.stopped_by);
    if (absl::Status status = check_names(*file.kind, variations_, file.reading->host);
        !status.ok())
      return status;
    absl::StatusOr<std::vector<Axis>> axes = axes_of(variations_);
    if (!axes.ok()) return axes.status();
    axes_ = *std::move(axes);
    ComparisonEntry plain = entries_of(variations_, axes_, switches_, {kZero})[0];
    plain.method.algorithm = kAStar.name;
    const Limits limits = task_.limits();
    const absl::StatusOr<SearchSpace*> space = space_for(plain, limits);
    if (!space.ok()) return space.status();
    space_ = *space;
    problem_ = *problem_for(plain, limits);
    entries_ = entries_of(variations_, axes_, switches_,
                          heuristics_to_compare(variations_, axes_, *space_));
    return absl::OkStatus();
  }

  absl::StatusOr<Answer> search(const ComparisonEntry& entry, Trial& trial, Trace* trace) {
    const Method& method = entry.method;
    if (absl::Status status = task_.check(method); !status.ok()) return status;
    Limits limits = limits_of_entry();
    const absl::StatusOr<Problem*> problem = problem_for(entry, limits);
    if (!problem.ok()) return problem.status();
    if (algorithm_of(method).is_automatic) return (*problem)->solve(method, limits, trace);
    // Heuristics that the user did not ask for, such as `zero` on a large board, must not seem to
    // hang.
    constexpr std::uint64_t kUnaskedNodes = 1'000'000;
    if (variations_.heuristics.empty() && !task_.budget.node_limit && !task_.budget.time_limit)
      limits.nodes = kUnaskedNodes;
    if ((*problem)->obstacle()) return (*problem)->solve(method, limits);
    const absl::StatusOr<SearchSpace*> space = space_for(entry, limits);
    if (!space.ok()) return space.status();
    absl::StatusOr<Answer> answer = (*space)->search(make_plan(method, limits, {}), &trial, trace);
    if (answer.ok()) (*problem)->allow_for_second_count(*answer);
    return answer;
  }

  void run_one(const ComparisonEntry& entry, Trace trace) {
    const bool is_watched = trace.most_events > 0;
    Trial& trial = trials_.emplace_back();
    const Record record = make_record(task_.identity(), [&](Record& blank) {
      absl::StatusOr<Answer> answer = search(entry, trial, is_watched ? &trace : nullptr);
      const absl::Status status =
          answer.ok() ? check_solution(*problem_, *answer) : answer.status();
      if (status.ok()) blank.answer = *std::move(answer);
      return status;
    });
    runs_.push_back({entry.label, record, trial.start_estimate, trial.depth, trial.memory_bytes});
    output_.lacked_memory |= record.answer.limit == Limit::memory;
    if (!is_watched || !record.error.ok()) return;
    output_.watched.push_back({entry.label, record.answer, std::move(trace)});
  }

  void prepare_pictures() {
    constexpr std::size_t kMostPathBytes = 24 << 20;
    const Limits memory{.memory_bytes = task_.budget.memory_limit};
    const std::size_t room = std::min(kMostPathBytes, room_for_states(memory.memory_bytes));
    output_.scene = lodestar::detail::watched(memory, [&] {
      for (Run& run : output_.watched) space_->add_path(run, memory, room / output_.watched.size());
      return absl::StatusOr<Scene>(space_->scene());
    });
  }

  Ticks cost_of(const Answer& answer) const {
    return lodestar::detail::ticks_of(answer.cost, problem_->cost_scale());
  }

  /// A run whose claim another's solution refutes becomes invalid. One that stands may have proved
  /// the optimum.
  void cross_check() {
    for (const ComparedRun& run : runs_) {
      if (!run.record.answer.solved()) continue;
      const Ticks cost = cost_of(run.record.answer);
      cheapest_ = std::min(cost, cheapest_.value_or(cost));
    }
    if (!cheapest_) return;
    for (ComparedRun& run : runs_) {
      const Answer& answer = run.record.answer;
      if (answer.outcome == Outcome::unsolvable ||
          lodestar::detail::breaks_its_bound(cost_of(answer), answer, *cheapest_)) {
        run.record = make_record(task_.identity(), [&](Record& /*record*/) {
          return absl::InvalidArgumentError(
              absl::StrCat(run.label, ": ", lodestar::detail::false_declaration().message()));
        });
        std::erase_if(output_.watched, [&](const Run& shown) { return shown.label == run.label; });
      } else if (answer.bound == 1) {
        optimum_ = cost_of(answer);
      }
    }
  }

  absl::Status find_optimum(const Limits& limits) {
    if (optimum_ || !cheapest_) return absl::OkStatus();
    const absl::StatusOr<Answer> best = optimal_answer(*problem_, limits, false);
    if (!best.ok() || cost_of(*best) > *cheapest_) return best.status();
    optimum_ = cost_of(*best);
    for (std::string& note : space_->notes_on_optimum(kZero))
      runs_[0].record.answer.notes.push_back(std::move(note));
    return absl::OkStatus();
  }

  absl::Status find_dominance(const Limits& limits) {
    std::vector<Expression> working;
    const ComparisonEntry* informed = nullptr;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      const std::optional<Expression>& heuristic = entries_[i].method.heuristic;
      const Record& record = runs_[i].record;
      if (!heuristic || !record.error.ok() || record.answer.statistics.stored == 0 ||
          std::ranges::count(working, *heuristic) > 0)
        continue;
      working.push_back(*heuristic);
      informed = &entries_[i];
    }
    if (working.size() < 2) return absl::OkStatus();
    absl::StatusOr<Dominance> dominance =
        (*space_for(*informed, limits))->dominance(working, limits);
    if (!dominance.ok()) return dominance.status();
    output_.comparison.dominance = *std::move(dominance);
    for (const Expression& heuristic : working)
      output_.comparison.heuristics.push_back(heuristic.to_string());
    return absl::OkStatus();
  }

  const Task& task_;
  const Variations& variations_;
  const Method& switches_;
  const Clock::time_point started_ = Clock::now();
  Clock::duration shared_set_up_{};
  std::vector<Axis> axes_;
  std::map<const PuzzleFile*, Opened> problems_;
  std::map<std::string, OpenedSpace> spaces_;
  // Those of A* with the flags of the first entry.
  Problem* problem_ = nullptr;
  SearchSpace* space_ = nullptr;
  std::vector<ComparisonEntry> entries_;
  std::vector<Trial> trials_;  // By entry.
  ComparisonOutput output_;
  std::vector<ComparedRun>& runs_ = output_.comparison.runs;
  std::optional<Ticks>& optimum_ = output_.comparison.optimum;
  std::optional<Ticks> cheapest_;  // Of the solutions found.
};

}  // namespace

void describe(const Problem& problem, ComparisonRecord& comparison) {
  OptimumRange range;
  for (const ComparedRun& run : comparison.runs) range.narrow(run.record.answer);
  if (comparison.optimum)
    range.most = range.least = Fraction(*comparison.optimum, problem.cost_scale());
  for (ComparedRun& run : comparison.runs) {
    describe(problem, run.record);
    describe_answer(problem, range, run.record);
    note_study_of_cost(run.record);
  }
}

ComparisonOutput run_comparison(const Task& task, const Variations& variations,
                                const Method& switches, const TraceMaker& make_trace) {
  return ComparisonRunner(task, variations, switches).run(make_trace);
}

}  // namespace lodestar::engine::detail

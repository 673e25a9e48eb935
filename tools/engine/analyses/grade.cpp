#include <atomic>
#include <chrono>

#include <lodestar/engine/analyses/analysis.hpp>
#include <lodestar/engine/analyses/grade.hpp>
#include <lodestar/engine/analyses/grading/examination.hpp>
#include <lodestar/engine/detail/output/record_fields.hpp>
#include <lodestar/solver/analysis/detail/state_graph.hpp>

namespace lodestar::engine::detail {
namespace {

/// The memory limit is for the whole process, so one that met it beside others is examined again.
void examine_all(Gradebook& book, const GradedInstance& instance) {
  const auto examine = [&](const Grade& grade) {
    return grade.has_run() && !instance.task.is_cancelled() ? examined(grade, instance) : grade;
  };
  std::vector<Grade> after(book.grades.size());
  std::atomic<std::size_t> taken = 0;
  std::atomic<std::size_t> done = 0;
  const auto work = [&] {
    for (std::size_t i = taken++; i < after.size(); i = taken++) {
      after[i] = examine(book.grades[i]);
      if (book.progress) book.progress(++done);
    }
  };
  Executor* const executor = instance.task.controls.executor;
  executor != nullptr ? executor->run(work) : work();
  for (std::size_t i = 0; executor != nullptr && i < after.size(); ++i) {
    if (after[i].limit != Limit::memory) continue;
    lodestar::detail::release_freed_memory();
    after[i] = examine(book.grades[i]);
  }
  book.grades = std::move(after);
}

/// Gives `use` the states, or a sample that is small enough for the memory limit. Listing them is
/// no submission's work, so a short time limit is stretched for it.
absl::Status with_ordered_states(Task task, Problem& problem, SearchSpace& space,
                                 std::size_t most_states,
                                 absl::FunctionRef<void(OrderedStates&)> use) {
  constexpr std::size_t kSmallestSample = 1000;
  task.budget.time_limit =
      std::max<Clock::duration>(*task.budget.time_limit, std::chrono::seconds(10));
  const Limits limits = task.limits();
  for (bool is_used = false;; lodestar::detail::release_freed_memory()) {
    const AuditRequest request{kZero, audit_options_for(most_states, limits),
                               solution_finder(problem, limits)};
    most_states = 0;
    absl::Status status = within_memory([&] {
      return space.with_states(request, [&](const ListedStates& listed) {
        most_states = std::min(listed.graph.size, request.options.most_states) / 4;
        OrderedStates states(listed, problem, limits);
        is_used = true;
        use(states);
        return absl::OkStatus();
      });
    });
    if (limit_of(status) != Limit::memory || is_used || most_states < kSmallestSample)
      return status;
  }
}

}  // namespace

const char* result_name(GradeResult result) {
  return std::array{
      "fail", "error", "ungraded", "unstable", "slow", "pass"}[static_cast<int>(result)];
}

absl::Status Gradebook::add(Task task, bool in_batch) {
  task.budget.time_limit = task.budget.time_limit.value_or(std::chrono::seconds(60));
  task.budget.node_limit = task.budget.node_limit.value_or(1'000'000);
  const Opened opened = task.open(task.limits());
  if (!opened.ok()) return opened.status();
  Problem& problem = **opened;
  if (const std::optional<std::string> why = problem.obstacle())
    return absl::InvalidArgumentError(no_solution(*why).message());
  const OpenedSpace opened_space = problem.space({}, task.limits());
  if (!opened_space.ok()) return opened_space.status();
  SearchSpace& space = **opened_space;
  space.shares_objects = true;
  const Expression ours = space.best_heuristic();
  const absl::StatusOr<Answer> with_ours = astar_with(space, ours, task.limits());
  // With no goal in reach, any heuristic would pass.
  if (with_ours.ok() && with_ours->outcome == Outcome::unsolvable)
    return absl::InvalidArgumentError(no_solution().message());
  const absl::StatusOr<Answer> with_zero = astar_with(space, kZero, task.limits());
  lodestar::detail::release_freed_memory();

  task.cost_scale = nullptr;  // Several threads will open it.
  return with_ordered_states(task, problem, space, most_states, [&](OrderedStates& states) {
    examine_all(*this,
                {task, in_batch ? task.identity().to_string() : "", space.instance_json().take(),
                 std::make_shared<Scene>(space.scene()), states});
    best.add(with_ours);
    zero.add(with_zero);
    best_name = instances++ == 0 || best_name == ours.to_string() ? ours.to_string() : "best";
  });
}

GradeResult Gradebook::result_of(const Grade& grade) const {
  if (required_verdict(grade) == Verdict::refuted) return GradeResult::fail;
  if (!grade.error.empty()) return GradeResult::error;
  if (!grade.obstacle.ok()) return GradeResult::ungraded;
  if (!grade.instability.empty()) return GradeResult::unstable;
  return grade.is_slow ? GradeResult::slow : GradeResult::pass;
}

bool Gradebook::earns(const Grade& grade, const Criterion& criterion) const {
  if (!grade.has_run()) return false;
  if (criterion.kind == Criterion::Kind::admissible) return grade.admissible == Verdict::proved;
  if (criterion.kind == Criterion::Kind::consistent) return grade.consistent == Verdict::proved;
  return required_verdict(grade) == Verdict::proved && !grade.effort.was_stopped &&
         grade.effort.expanded <= criterion.most_expanded;
}

std::optional<double> Gradebook::points_of(const Grade& grade) const {
  if (rubric.empty() || lacks_instances || !grade.obstacle.ok()) return std::nullopt;
  double points = 0;
  for (const Criterion& criterion : rubric) {
    // A limit on the search alone is no fault of h, and may have hidden that it is within this.
    const bool is_open = criterion.kind == Criterion::Kind::expansions && grade.has_run() &&
                         required_verdict(grade) == Verdict::proved && grade.effort.was_stopped &&
                         grade.effort.expanded <= criterion.most_expanded;
    if (is_open) return std::nullopt;
    points += earns(grade, criterion) ? criterion.points : 0;
  }
  return points;
}

double Gradebook::most_points() const {
  double points = 0;
  for (const Criterion& criterion : rubric) points += criterion.points;
  return points;
}

std::optional<Verdict> verdict_of(const Grade& grade, Verdict verdict) {
  return grade.has_run() || verdict == Verdict::refuted ? std::optional(verdict) : std::nullopt;
}

std::string failure_text(const Grade& grade) {
  if (!grade.error.empty()) return grade.error;
  if (!grade.obstacle.ok())
    return absl::StrCat("not graded, through no fault of its own: ", grade.obstacle.message());
  if (grade.admissible == Verdict::refuted) return "";
  if (!grade.instability.empty()) return "it is random or keeps state: " + grade.instability;
  if (!grade.is_slow) return "";
  return absl::StrCat(grade.consistent == Verdict::refuted ? "slow" : "slow and unrefuted",
                      ": its audit was stopped by the time limit, after ",
                      grouped(grade.states_checked), " of ", grouped(grade.states), " states");
}

Fields Gradebook::fields_of(const Grade& grade) const {
  const auto if_run = [&](Json value) { return grade.has_run() ? std::move(value) : Json(); };
  const auto count = [](const Effort& effort) {
    return effort.was_stopped ? Json() : effort.expanded;
  };
  const auto named = [](auto value) { return name_of(value); };
  const auto seconds = [](Clock::duration time) {
    return std::chrono::duration<double>(time).count();
  };
  return {{"submission", grade.name},
          {"passed", result_of(grade) == GradeResult::pass},
          {"admissible", or_null(verdict_of(grade, grade.admissible), named)},
          {"consistent", or_null(verdict_of(grade, grade.consistent), named)},
          {"witness", or_null(grade.counterexample,
                              [](const Counterexample& example) {
                                return witness_json(example.witness, example.scene->scale);
                              })},
          {"expanded", if_run(count(grade.effort))},
          {"expanded_zero", count(zero)},
          {"expanded_best", count(best)},
          {"best_heuristic", best_name},
          {"instances", instances},
          {"error", text_or_null(failure_text(grade))},
          {"forgiven_excess", if_run(grade.forgiven_excess)},
          {"doubtful_excess", if_run(grade.doubtful_excess)},
          {"result", result_name(result_of(grade))},
          {"points", points_of(grade)},
          {"max_points", rubric.empty() ? Json() : most_points()},
          {"limit", or_null(grade.limit, named)},
          {"states", grade.states},
          {"states_checked", grade.states_checked},
          {"sampled", grade.was_sampled},
          {"tightness", if_run(grade.tightness)},
          {"setup_seconds", seconds(grade.setup_time)},
          {"heuristic_seconds", seconds(grade.answer_time)},
          {"seconds_per_state", grade.seconds_per_state()}};
}

}  // namespace lodestar::engine::detail

#include <chrono>
#include <new>

#include <absl/strings/match.h>

#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/engine/detail/task.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/solver/detail/failure.hpp>

namespace lodestar::engine {

std::string Identity::to_string() const {
  return absl::StrCat(file, count > 1 ? absl::StrCat(" #", index) : "",
                      title.empty() ? "" : absl::StrCat(" (", title, ")"));
}

std::string Lengths::to_string() const {
  return absl::StrCat(counted(pushes, "push", "pushes"), ", ", counted(moves, "move"));
}

namespace detail {

Limits controls_of(const Host& host) {
  return {.cancel = host.cancel, .progress = host.progress, .executor = host.executor};
}

Limits limits_of(const Budget& budget, Limits controls) {
  controls.memory_bytes = budget.memory_limit;
  if (budget.node_limit) controls.nodes = *budget.node_limit;
  if (budget.time_limit) {
    const Clock::time_point now = Clock::now();
    controls.deadline = now + std::min(*budget.time_limit, Clock::time_point::max() - now);
  }
  return controls;
}

Limits Task::limits() const {
  Limits limits = limits_of(budget, controls);
  if (budget.time_limit) limits.deadline -= file.set_up_time;
  return limits;
}

Opened Task::open(const Limits& limits) const {
  Opened opened = lodestar::detail::watched(limits, file.listings[index].open);
  if (!opened.ok()) return opened;
  Problem& problem = **opened;
  problem.listed_in = &file;
  problem.listed_at = index;
  if (cost_scale != nullptr) *cost_scale = problem.cost_scale();
  return opened;
}

absl::Status Task::check(const Method& method) const {
  if (file.stopped_by) return status_of(*file.stopped_by);
  Variations named{{method.algorithm}};
  if (method.heuristic) named.heuristics.push_back(*method.heuristic);
  if (method.focal_heuristic) named.heuristics.push_back(*method.focal_heuristic);
  const absl::Status status = check_names(*file.kind, named, file.reading->host);
  return status.ok() ? check_method(method) : status;
}

absl::Status within_memory(absl::FunctionRef<absl::Status()> work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return status_of(Limit::memory);
  } catch (const lodestar::detail::Failure& failure) {
    return failure.status;  // From a user's rules, outside a search.
  }
}

absl::Status locate(const Identity& identity, const absl::Status& status) {
  if (absl::StartsWith(status.message(), identity.file + ":")) return status;
  return {status.code(), absl::StrCat(identity.to_string(), ": ", status.message())};
}

Record make_record(Identity identity, absl::FunctionRef<absl::Status(Record&)> fill) {
  constexpr auto kLongEnoughToHoard = std::chrono::milliseconds(50);
  const Clock::time_point started = Clock::now();
  Record record{.identity = std::move(identity)};
  const absl::Status status = within_memory([&] { return fill(record); });
  record.setup_time = Clock::now() - started - record.answer.search_time;
  if (!status.ok()) record.answer.limit = limit_of(status);
  if (!status.ok() && !record.answer.limit) record.error = locate(record.identity, status);
  if (record.answer.limit || record.answer.search_time > kLongEnoughToHoard)
    lodestar::detail::release_freed_memory();
  return record;
}

Rows own_notes(const Identity& identity) {
  Rows notes;
  for (const std::string& note : identity.notes) {
    if (!note.starts_with(identity.file + ":")) notes.push_back(identity.to_string() + ": " + note);
  }
  return notes;
}

void describe(const Problem& problem, Record& record) {
  Rows notes = problem.notes();
  if (problem.rounding) problem.rounding->add_note(notes);
  add_new(record.identity.notes, notes);
  record.cost_scale = problem.cost_scale();
  record.read_as = problem.description();
  record.second_count = problem.second_count();
}

void describe_answer(const Problem& problem, const OptimumRange& range, Record& record) {
  if (record.answer.solved()) record.lengths = problem.lengths_of(record.answer.solution);
  Rows& notes = record.identity.notes;
  for (std::string& note : problem.notes_on(record.answer)) notes.push_back(std::move(note));
  if (auto note = note_on_known_length(problem, range)) notes.push_back(*std::move(note));
}

absl::Status check_solution(const Problem& problem, const Answer& answer) {
  if (!answer.solved()) return absl::OkStatus();
  const Replay replay = problem.replay(answer.solution);
  if (replay.valid() && Fraction(replay.cost, problem.cost_scale()) == answer.cost)
    return absl::OkStatus();
  return absl::InternalError(absl::StrCat("internal error: the solution failed its replay: ",
                                          replay.valid() ? "the cost differs" : replay.problem));
}

absl::Status accept(const Problem& problem, absl::StatusOr<Answer> answer, Record& record,
                    bool must_be_optimal) {
  describe(problem, record);
  if (!answer.ok()) return answer.status();
  if (absl::Status status = check_solution(problem, *answer); !status.ok()) return status;
  if (problem.rounding) problem.rounding->weaken(*answer, problem.cost_scale());
  if (problem.rounding && must_be_optimal && answer->solved() &&
      answer->guarantee != Guarantee::optimal) {
    return absl::InvalidArgumentError(
        "--optimal cannot be met, because costs were rounded; set a cost_scale that holds them");
  }
  record.answer = *std::move(answer);
  OptimumRange range;
  range.narrow(record.answer);
  describe_answer(problem, range, record);
  return absl::OkStatus();
}

Record solve(const Task& task, const Method& method,
             absl::FunctionRef<Trace*(const Problem&)> trace_for,
             std::unique_ptr<Problem>& problem) {
  Record record = make_record(task.identity(), [&](Record& blank) {
    if (absl::Status status = task.check(method); !status.ok()) return status;
    const Limits limits = task.limits();
    Opened opened = task.open(limits);
    if (!opened.ok()) return opened.status();
    problem = *std::move(opened);
    return accept(*problem, problem->solve(method, limits, trace_for(*problem)), blank,
                  method.optimal);
  });
  record.setup_time += task.file.set_up_time;
  return record;
}

}  // namespace detail
}  // namespace lodestar::engine

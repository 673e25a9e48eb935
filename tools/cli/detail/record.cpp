#include <utility>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/batch.hpp>
#include <lodestar/cli/detail/record.hpp>
#include <lodestar/cli/detail/system_memory.hpp>

namespace lodestar::cli::detail {

absl::Status check_solution(const Instance& instance, const Answer& answer) {
  if (answer.outcome != Outcome::solved) return absl::OkStatus();
  const Replay replay = instance.replay(answer.solution);
  if (replay.valid() && replay.cost == answer.cost) return absl::OkStatus();
  return absl::InternalError(absl::StrCat("internal error: the solution failed its replay: ",
                                          replay.valid() ? "the cost differs" : replay.problem));
}

absl::Status Record::accept(const Instance& instance, absl::StatusOr<Answer> found) {
  if (!found.ok()) return found.status();
  if (absl::Status status = check_solution(instance, *found); !status.ok()) return status;
  answer = *std::move(found);
  return absl::OkStatus();
}

Record make_record(Identity identity, Console& console,
                   const std::function<absl::Status(Record&)>& fill) {
  constexpr auto kLongEnoughToHoard = std::chrono::milliseconds(50);
  const Clock::time_point started = Clock::now();
  Record record{.identity = std::move(identity)};
  const absl::Status status = within_memory([&] { return fill(record); });
  record.setup_time = Clock::now() - started - record.answer.search_time;
  if (!status.ok()) {
    record.answer.limit = limit_of(status);
    if (!record.answer.limit) record.error = complain_about(record.identity, status, console);
  }
  if (record.answer.limit || record.answer.search_time > kLongEnoughToHoard) release_freed_memory();
  return record;
}

Exit exit_of(const Record& record) {
  if (!record.error.empty()) return Exit::bad_input;
  if (record.answer.outcome == Outcome::solved) return Exit::success;
  return record.answer.outcome == Outcome::limit ? Exit::limit : Exit::unsolvable;
}

}  // namespace lodestar::cli::detail

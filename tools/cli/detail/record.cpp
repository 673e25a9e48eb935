#include <new>
#include <utility>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/record.hpp>
#include <lodestar/cli/detail/system_memory.hpp>

namespace lodestar::cli::detail {
namespace {

Exit fault_of(const absl::Status& status) {
  return absl::IsInvalidArgument(status) || absl::IsOutOfRange(status) ? Exit::bad_input
                                                                       : Exit::failure;
}

}  // namespace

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

Record make_record(Identity identity, const std::function<absl::Status(Record&)>& fill) {
  constexpr auto kLongEnoughToHoard = std::chrono::milliseconds(50);
  const Clock::time_point started = Clock::now();
  Record record{.identity = std::move(identity)};
  const absl::Status status = within_memory([&] { return fill(record); });
  record.setup_time = Clock::now() - started - record.answer.search_time;
  if (!status.ok()) record.answer.limit = limit_of(status);
  if (!status.ok() && !record.answer.limit) {
    record.error = record.identity.locate(status);
    record.fault = fault_of(status);
  }
  if (record.answer.limit || record.answer.search_time > kLongEnoughToHoard) release_freed_memory();
  return record;
}

void report_error(const Record& record, Console& console) {
  if (!record.error.empty()) console.complain(record.fault, record.error);
}

void complain_about(const Identity& identity, const absl::Status& status, Console& console) {
  console.complain(fault_of(status), identity.locate(status));
}

absl::Status within_memory(const std::function<absl::Status()>& work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return status_of(Limit::memory);
  }
}

Exit exit_of(const Record& record) {
  if (!record.error.empty()) return Exit::bad_input;
  if (record.answer.outcome == Outcome::solved) return Exit::success;
  return record.answer.outcome == Outcome::limit ? Exit::limit : Exit::unsolvable;
}

}  // namespace lodestar::cli::detail

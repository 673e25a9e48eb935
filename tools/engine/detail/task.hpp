// Work on one instance, and the record that comes of it.

#pragma once

#include <lodestar/engine/detail/reading/known_length.hpp>
#include <lodestar/engine/detail/reading/puzzle_file.hpp>

namespace lodestar::engine::detail {

/// The cancel flag, the progress listener and the executor of a host, as Limits that set none.
Limits controls_of(const Host& host);
/// Those with a budget, whose time counts from now.
Limits limits_of(const Budget& budget, Limits controls);

struct Task {
  const PuzzleFile& file;
  std::size_t index;  ///< Into the file's listings.
  Budget budget;
  Limits controls;
  Ticks* cost_scale = nullptr;  ///< If set, is told the problem's, for those who hear of progress.

  Identity identity() const { return file.identity(index); }
  bool is_cancelled() const { return controls.cancel != nullptr && *controls.cancel; }
  /// With the time counted from now, less what reading took if the file is this instance alone.
  Limits limits() const;
  /// It is stopped by the limits if it has another file to read, such as a map.
  Opened open(const Limits& limits) const;
  /// Refuses a method that this instance's puzzle does not have, or that contradicts itself.
  absl::Status check(const Method& method) const;
};

/// Runs `work`, and gives the `status_of` the memory limit if it cannot allocate.
absl::Status within_memory(absl::FunctionRef<absl::Status()> work);
/// The same status, with its message led by the instance's name unless it already names the file.
absl::Status locate(const Identity& identity, const absl::Status& status);
/// Times `fill`. If that fails, the record is a limit, or else invalid.
Record make_record(Identity identity, absl::FunctionRef<absl::Status(Record&)> fill);

/// Those of an instance's notes that are not about its whole file, each led by the instance's name.
Rows own_notes(const Identity& identity);

void describe(const Problem& problem, Record& record);
/// The lengths of the record's answer, and what that and all that is proved show about how the
/// instance was read.
void describe_answer(const Problem& problem, const OptimumRange& range, Record& record);
/// An internal error if the answer has a solution that does not replay at its cost.
absl::Status check_solution(const Problem& problem, const Answer& answer);
/// Puts the answer into the record. No solution gets past without a replay.
absl::Status accept(const Problem& problem, absl::StatusOr<Answer> answer, Record& record,
                    bool must_be_optimal = false);

/// `trace_for` gives the trace to fill in, or null. `problem` is left set up, for pictures, unless
/// that has failed.
Record solve(const Task& task, const Method& method,
             absl::FunctionRef<Trace*(const Problem&)> trace_for,
             std::unique_ptr<Problem>& problem);

}  // namespace lodestar::engine::detail

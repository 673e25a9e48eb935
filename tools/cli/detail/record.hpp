#pragma once

#include <functional>
#include <string>
#include <vector>

#include <lodestar/cli/detail/answer.hpp>
#include <lodestar/cli/detail/fields.hpp>
#include <lodestar/cli/detail/puzzle_file.hpp>

namespace lodestar::cli::detail {

/// All that `solve` reports about one instance.
struct Record {
  Identity identity;
  std::string error;  ///< Not empty for an invalid instance, which has nothing below.
  Exit fault = Exit::success;
  Answer answer;
  Ticks cost_scale = 1;
  Clock::duration setup_time{};
  std::string description;

  // For text output only.
  std::vector<Detail> details;
  bool sought_optimum = false;

  std::string heading() const {
    return identity.to_string() + (description.empty() ? "" : ": ") + description;
  }
  void describe(const Instance& instance) {
    cost_scale = instance.cost_scale();
    description = instance.description();
  }
  /// Takes the answer. No solution gets past without a replay.
  absl::Status accept(const Instance& instance, absl::StatusOr<Answer> found);
};

/// An internal error if the answer has a solution that does not replay at its cost.
absl::Status check_solution(const Instance& instance, const Answer& answer);

/// Times `fill`. If that fails, the record is a limit, or else invalid.
Record make_record(Identity identity, const std::function<absl::Status(Record&)>& fill);

/// Says what makes a record invalid, if anything does.
void report_error(const Record& record, Console& console);
/// Reports an error that is not a limit.
void complain_about(const Identity& identity, const absl::Status& status, Console& console);

/// Runs `work`, and gives the `status_of` the memory limit if it cannot allocate.
absl::Status within_memory(const std::function<absl::Status()>& work);

Exit exit_of(const Record& record);

/// The fields point into the record.
std::vector<Field> fields_of(const Record& record);

/// Labelled lines for people, and the paragraph that has them under the instance's name.
std::vector<Detail> facts_of(const Record& record);
std::string text_of(const Record& record);

}  // namespace lodestar::cli::detail

#pragma once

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
  Answer answer;
  Ticks cost_scale = 1;
  Clock::duration setup_time{};
  std::string description;

  // For text output only.
  std::vector<Detail> details;
  bool sought_optimum = false;
};

/// The fields point into the record.
std::vector<Field> fields_of(const Record& record);

/// A paragraph for people.
std::string text_of(const Record& record);

}  // namespace lodestar::cli::detail

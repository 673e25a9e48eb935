// A batch for people: a line an instance, and the totals.

#pragma once

#include <cstddef>
#include <string>

#include <lodestar/cli/detail/batch.hpp>
#include <lodestar/cli/detail/record.hpp>

namespace lodestar::cli::detail {

/// With its line end.
std::string line_of(const Record& record);

class Summary {
 public:
  void add(const Record& record);

  /// One line, without its end.
  std::string text(const Walk& walk) const;

 private:
  Clock::time_point started_ = Clock::now();
  std::size_t solved_ = 0;
  std::size_t optimal_ = 0;
  std::size_t unsolvable_ = 0;
  std::size_t stopped_ = 0;
  std::size_t invalid_ = 0;
};

}  // namespace lodestar::cli::detail

// The text of a batch: a line for each record, and the totals.

#pragma once

#include <lodestar/present/record_text.hpp>

namespace lodestar::present::detail {

/// With its line end. `given` is of the solution that the record's improves on.
std::string line_of(const Record& record, const std::optional<Lengths>& given = std::nullopt);

std::string skipped_text(std::size_t files);

class Summary {
 public:
  void add(const Record& record);

  /// One line, without its end.
  std::string text(std::size_t files_refused, std::size_t files_skipped) const;

 private:
  Clock::time_point started_ = Clock::now();
  std::size_t solved_ = 0;
  std::size_t optimal_ = 0;
  std::size_t unsolvable_ = 0;
  std::size_t stopped_ = 0;
  std::size_t invalid_ = 0;
  std::optional<Lengths> lengths_;  // Of all solutions that have them.
};

}  // namespace lodestar::present::detail

// The records of `solve`, `verify` and `list`, in plain words.

#pragma once

#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/engine/detail/search/problem.hpp>
#include <lodestar/engine/records.hpp>
#include <lodestar/present/text_layout.hpp>

namespace lodestar::present::detail {

/// What is proved, for any outcome. `second_count` is as in a Record.
std::string proof_text(const Answer& answer, const std::string& second_count = "");
/// The instance's name, and how it was read.
std::string heading_of(const Record& record);

/// Labelled lines. `shown` are the puzzle's own, on the solution.
std::vector<Fact> facts_of(const Record& record, const Method& method,
                           const std::vector<Fact>& shown);
/// The paragraph that has them under the heading.
std::string text_of(const Record& record, const std::vector<Fact>& facts);
std::string line_of(const Verification& verification);

/// "R U U", "A -> B" or "ulL", with the middle left out of a long one.
std::string moves_text(const Path& path);
/// How far `cost` is above the optimum: "+2.5%".
std::string excess_text(long double cost, long double optimum);

/// What `list` prints for people.
std::string catalogue_text(Kinds kinds);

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

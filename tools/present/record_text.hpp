// The records of `solve` and `verify`, in plain words.

#pragma once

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

}  // namespace lodestar::present::detail

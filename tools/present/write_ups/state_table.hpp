// What `audit --table` lists, for people and for programs. `scale` is the ticks in one unit of
// cost.

#pragma once

#include <lodestar/engine/detail/search/state_table.hpp>
#include <lodestar/present/markup.hpp>

namespace lodestar::present::detail {

/// "2 to 5", "only 0", "3 or more" or "none". `h` is the state's own.
std::string range_text(const std::optional<EstimateRange>& range, const Estimate& h, Ticks scale);

/// The rows, in the order of their names.
std::vector<const StateRow*> by_name(const StateTable& table);

/// A table of these rows, and what its columns mean.
Passages state_passages(std::span<const StateRow* const> rows, Ticks scale);

Fields state_fields(const StateRow& row, Ticks scale);

}  // namespace lodestar::present::detail

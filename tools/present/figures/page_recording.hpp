#pragma once

#include <lodestar/engine/detail/output/json.hpp>
#include <lodestar/present/figures/event_numbers.hpp>

namespace lodestar::present::detail {

/// Null unless it is finite.
Json short_number(std::optional<double> value);

/// The first `length` events, as the fields of a `Run` in `tools/report/page/data.d.ts`. With them
/// goes all that depends on the algorithm, so that the page need know none.
Fields recording_fields(const Trace& trace, std::size_t length, Ticks scale, bool with_lists);

}  // namespace lodestar::present::detail

#pragma once

#include <cstdint>

#include <absl/status/statusor.h>

#include <lodestar/heuristics/table_store.hpp>
#include <lodestar/heuristics/tiles/detail/orders.hpp>
#include <lodestar/heuristics/tiles/detail/zones.hpp>

namespace lodestar::tiles::detail {

/// Finds each entry's distance from order 0 of the zone `goal`. The result has the second-lowest
/// bit of each distance, eight to a byte, and then, if asked, a byte for each with half of it.
/// Entries that cannot be reached hold 0. While it works it needs one more bit for each.
absl::StatusOr<TableBytes> find_distances(const Zones& zones, const Orders& orders,
                                          std::uint32_t goal, bool with_halves,
                                          const Limits& limits);

}  // namespace lodestar::tiles::detail

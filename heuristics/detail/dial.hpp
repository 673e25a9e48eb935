// Dial's algorithm, in Dinitz's form, for tables of distances in graphs whose costs are much alike.
//
// `for_each_distance` cannot work this way, since it must take any costs and visit the nearest node
// first. Sorting nothing and keeping no parents is two to three times as fast on a map.

#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <new>
#include <vector>

#include <absl/status/status.h>

#include <lodestar/solver/limits.hpp>
#include <lodestar/solver/puzzle.hpp>

namespace lodestar::detail {

/// The least and the most that an arc costs.
struct CostRange {
  void include(Ticks cost) {
    least = std::min(least, cost);
    most = std::max(most, cost);
  }

  /// No sum of 2^32 such costs overflows, either.
  bool is_narrow() const { return least > 0 && most / least < 32 && most < Ticks{1} << 30; }

  Ticks least = std::numeric_limits<Ticks>::max();
  Ticks most = 0;
};

/// As `for_each_distance`, but in the order of the nodes. The costs must be narrow.
///
/// A bucket holds the nodes whose distances lie within one cheapest arc. None of them can shorten
/// the path to another, so a bucket needs no sorting.
absl::Status for_each_distance_by_dial(std::size_t size, NodeId source, const auto& arcs,
                                       CostRange costs, const Limits& limits, auto&& visit) try {
  constexpr Ticks kUnreached = std::numeric_limits<Ticks>::max();
  constexpr std::size_t kBuckets = 128;  // More than any arc spans.
  const int shift = std::bit_width(static_cast<std::uint64_t>(costs.least)) - 1;
  Watchdog watchdog(limits);
  if (!watchdog.allows(size * sizeof(Ticks))) return watchdog.status();
  std::vector<Ticks> distances(size, kUnreached);
  std::vector<std::vector<NodeId>> buckets(kBuckets);
  distances[source] = 0;
  buckets[0].push_back(source);
  for (std::size_t turn = 0, last = 0; turn <= last; ++turn) {
    std::vector<NodeId>& bucket = buckets[turn % kBuckets];
    for (const NodeId node : bucket) {
      const Ticks distance = distances[node];
      if (static_cast<std::size_t>(distance >> shift) != turn) continue;
      if (watchdog.should_stop()) return watchdog.status();
      arcs(node, [&](NodeId next, Ticks cost) {
        const Ticks shorter = distance + cost;
        if (shorter >= distances[next]) return;
        const auto due = static_cast<std::size_t>(shorter >> shift);
        const bool is_listed = distances[next] >> shift == shorter >> shift;
        distances[next] = shorter;
        if (is_listed) return;
        buckets[due % kBuckets].push_back(next);
        last = std::max(last, due);
      });
    }
    bucket.clear();
  }
  for (NodeId node = 0; node < size; ++node) {
    if (distances[node] != kUnreached) visit(node, distances[node]);
  }
  return absl::OkStatus();
} catch (const std::bad_alloc&) {
  return status_of(Limit::memory);
}

}  // namespace lodestar::detail

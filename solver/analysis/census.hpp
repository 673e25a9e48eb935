// Counts a state space. Compared with a published count, that tests a puzzle's rules.

#pragma once

#include <cstdint>
#include <new>
#include <optional>
#include <vector>

#include <lodestar/solver/detail/entry.hpp>
#include <lodestar/solver/stores.hpp>

namespace lodestar {

struct Census {
  std::uint64_t states = 0;
  /// How many lie 0, 1, 2 ... moves from the nearest start, whatever the moves cost.
  std::vector<std::uint64_t> by_depth;
};

namespace detail {

template <typename P>
using CensusOf = Census;

/// The store numbers states in order of arrival, so it is the breadth-first queue too.
template <typename P>
absl::StatusOr<Census> take_census(const P& puzzle, const Limits& limits) try {
  Watchdog watchdog(limits);
  HashedStore<P> store;
  store.reset(puzzle, watchdog);
  Census census;
  const auto add = [&](const auto& child, const auto& /*move*/, Ticks cost, std::int64_t /*key*/) {
    if (cost < 0) refuse_cost();
    census.states += store.intern(child).is_new;
  };
  for (const auto& start : puzzle.starts()) census.states += store.intern(start).is_new;
  for (NodeId next = 0; next < census.states;) {
    census.by_depth.push_back(census.states - next);
    for (const std::uint64_t end = census.states; next < end; ++next) {
      if (next >= limits.nodes) return status_of(Limit::nodes);
      if (watchdog.should_stop()) return watchdog.status();
      for_each_arc(puzzle, store.state(next), std::nullopt, add);
    }
  }
  return census;
} catch (const std::bad_alloc&) {
  return status_of(Limit::memory);
}

}  // namespace detail

/// Counts what the starts of `problem`, a State or a Puzzle, can reach, also through goals. Returns
/// an absl::StatusOr of a Census, or the `status_of` a limit.
template <typename Problem>
auto census(const Problem& problem, const Limits& limits = {}) {
  return detail::enter<ZeroHeuristic, NoObserver, detail::CensusOf>(
      problem, [&](const auto& puzzle) { return detail::take_census(puzzle, limits); });
}

}  // namespace lodestar

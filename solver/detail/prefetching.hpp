// A* spends most of its time waiting for memory. These functions start to fetch what it will soon
// read, where the puzzle, the store and the queue allow. None of them changes a search.

#pragma once

#include <concepts>
#include <optional>
#include <span>

#include <lodestar/solver/detail/instructions.hpp>
#include <lodestar/solver/puzzle.hpp>

namespace lodestar::detail {

/// May be specialised for a puzzle that makes a state's arcs all at once, so that the cache misses
/// of their look-ups can overlap. `of(puzzle, state, arrival)` then lists them, each with a
/// `state`, a `move` and a `cost` in ticks.
template <typename P>
struct ArcList {};

/// Reads what an OpenList shows to no one else.
struct Prefetcher {
  static auto waiting(const auto& open) -> decltype(open.waiting()) { return open.waiting(); }
};

void prefetch_look_ups(auto& store, const auto& heuristic, const auto& state) {
  if constexpr (requires { store.prefetch(state); }) store.prefetch(state);
  if constexpr (requires { heuristic.prefetch(state); }) heuristic.prefetch(state);
}

/// Two moves deep, because a child is often the very next node to be expanded.
template <typename P>
void prefetch_successors(const P& puzzle, auto& store, const typename P::State& state,
                         const std::optional<typename P::Move>& arrival) {
  if constexpr (CheapPuzzle<P> && requires { store.prefetch(state); }) {
    const auto prefetch = [&](const auto& later, const auto&...) { store.prefetch(later); };
    for_each_arc(puzzle, state, arrival, [&](const auto& child, const auto& move, const auto&...) {
      prefetch(child);
      for_each_arc(puzzle, child, move, prefetch);
    });
  }
}

/// The nodes that have waited longest are the least likely to be in the cache. False if there are
/// too few of them.
template <typename P>
bool prefetch_for_waiting_nodes(const P& puzzle, auto& store, const auto& open) {
  // A store that gives a reference may keep only one state at a time.
  if constexpr (CheapPuzzle<P> && requires {
                  Prefetcher::waiting(open);
                  { store.state(0) } -> std::same_as<typename P::State>;
                }) {
    const std::span<const NodeId> waiting = Prefetcher::waiting(open);
    if (waiting.size() < 4) return false;
    prefetch_address(&store.node(waiting.end()[-4]));
    const NodeId soon = waiting.end()[-2];
    const auto& node = store.node(soon);
    const typename P::Move move = node.move;
    prefetch_successors(puzzle, store, store.state(soon),
                        node.parent == kNoNode ? std::nullopt : std::optional(move));
    return true;
  }
  return false;
}

}  // namespace lodestar::detail

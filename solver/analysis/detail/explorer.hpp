#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <utility>

#include <lodestar/solver/analysis/detail/state_graph.hpp>
#include <lodestar/solver/detail/failure.hpp>
#include <lodestar/solver/stores.hpp>

namespace lodestar::detail {

/// Numbers a puzzle's states breadth first, with every arc, into a StateGraph. A limit is thrown as
/// a Failure, or for memory as std::bad_alloc.
template <typename P>
class Explorer {
  using State = typename P::State;

 public:
  Explorer(const P& puzzle, const Limits& limits) : puzzle_(puzzle), watchdog_(limits) {
    store_.reset(puzzle, watchdog_);
  }
  Explorer(const Explorer&) = delete;
  Explorer& operator=(const Explorer&) = delete;

  NodeId add(const State& state) {
    const auto [id, is_new] = store_.intern(state);
    if (!is_new) return id;
    ++graph.size;
    if (puzzle_.is_goal(state)) graph.goals.push_back(id);
    return id;
  }

  /// Expands `seeds` and what they reach. False if it stopped at over `most_states`.
  bool spread(std::span<const NodeId> seeds, std::size_t most_states) {
    std::deque<NodeId> waiting(seeds.begin(), seeds.end());
    for (; !waiting.empty() && graph.size <= most_states; waiting.pop_front()) {
      if (watchdog_.should_stop()) throw Failure{watchdog_.status()};
      const NodeId from = waiting.front();
      if (std::exchange(store_.node(from).closed, true)) continue;
      for_each_arc(puzzle_, state(from), std::nullopt,
                   [&](const State& child, const auto& /*move*/, Ticks cost, std::int64_t /*key*/) {
                     if (cost < 0) refuse_cost();
                     const NodeId to = add(child);
                     graph.arcs.push_back({from, to, cost});
                     if (!store_.node(to).closed) waiting.push_back(to);
                   });
    }
    return waiting.empty();
  }

  /// From now on, even if the earlier ones were reached.
  void set_limits(const Limits& limits) { watchdog_ = Watchdog(limits); }

  State state(NodeId id) { return store_.state(id); }

  StateGraph graph;

 private:
  const P& puzzle_;
  Watchdog watchdog_;
  HashedStore<P> store_;
};

}  // namespace lodestar::detail

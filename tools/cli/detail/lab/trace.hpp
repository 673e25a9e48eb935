// The events of one search, kept for pictures.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <lodestar/cli/detail/lab/figure.hpp>
#include <lodestar/solver/analysis/estimate.hpp>
#include <lodestar/solver/observer.hpp>
#include <lodestar/solver/options.hpp>

namespace lodestar::cli::detail {

struct TraceEvent {
  EventKind kind;
  NodeId node;    ///< Into the trace's nodes.
  NodeId parent;  ///< Likewise, or kNoNode.
  Ticks g;
  Estimate h;  ///< In ticks.
  Priority f;
  /// The search has begun anew, as IDA* does for each bound and `anytime` for each weight.
  bool is_restart = false;
};

/// Paths that were dropped as duplicates are no events here.
struct Trace {
  /// Recording stops at the first expansion past either.
  std::size_t most_events = 0;
  std::size_t most_bytes = std::size_t{1} << 27;  ///< Of the nodes' names and JSON.

  Order order = Order::astar;
  bool deepens = false;            ///< It is IDA*, which has no open list.
  std::optional<Fraction> weight;  ///< Empty if it changes on the way.
  std::vector<Figure> nodes;       ///< As first seen, and without boards.
  std::vector<TraceEvent> events;
  std::uint64_t events_left_out = 0;

  void clear() { *this = {most_events, most_bytes}; }
  /// How many events there are before the first expansion past `most`.
  std::size_t length_within(std::size_t most) const {
    while (most < events.size() && events[most].kind != EventKind::expanded) ++most;
    return std::min(most, events.size());
  }
};

}  // namespace lodestar::cli::detail

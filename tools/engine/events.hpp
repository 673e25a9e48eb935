// States, paths and the events of a search, without their puzzle's types. Ticks are whole steps of
// cost; a record's `cost_scale` of them make one of the user's units.

#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <lodestar/solver/analysis/estimate.hpp>
#include <lodestar/solver/observer.hpp>
#include <lodestar/solver/options.hpp>

namespace lodestar::engine {
namespace detail {

struct Algorithm;
class ErasedState;

/// What the engine's own pictures need to know of a search, beside its events.
struct TracedSearch {
  const Algorithm* algorithm = nullptr;
  bool is_tree = false;
  bool has_depth_limit = false;
  std::vector<std::string> tie_names{};  ///< By node, what TieBreak::name compares. Else empty.
};

}  // namespace detail

/// A cell of a map, from the top left.
struct MapCell {
  int x = 0;
  int y = 0;

  bool operator==(const MapCell&) const = default;
};

struct StateView {
  std::string name;
  std::string json;  ///< As an external heuristic and the page get it.
  std::optional<MapCell> cell{};
  std::vector<std::string> board{};                     ///< Its own drawing, if it has one.
  std::shared_ptr<const detail::ErasedState> erased{};  ///< Null for a built-in puzzle.
};

struct Path {
  std::vector<StateView> states;
  std::vector<std::string> moves;  ///< There may be several from one state to the next.
  Ticks cost = 0;
  const char* separator = " ";  ///< What people write between this puzzle's moves.
};

struct TraceEvent {
  EventKind kind;
  NodeId node;    ///< Into the trace's nodes.
  NodeId parent;  ///< Likewise, or kNoNode.
  Ticks g;
  Estimate h;  ///< In ticks.
  Priority f;
  /// The search has begun anew, as IDA* does for each bound and `anytime` for each weight.
  bool is_restart = false;
  bool is_backward = false;
  std::uint32_t depth = 0;
  /// Its place in the search tree, numbered from 0 as first seen. One state may have several
  /// vertices: one for each round, each side, or each path to it.
  NodeId vertex = 0;
  NodeId parent_vertex = kNoNode;
  /// With it, the trace's `tie_break` ranks waiting nodes as the search does.
  std::int64_t tie_key = 0;
  // These are as in an Event.
  Ticks other_h = 0;
  Ticks f_scale = 0;
  Priority bound = kInfiniteF;
};

/// The events of one search. Paths that were dropped as duplicates are no events here.
struct Trace {
  /// Recording stops at the first expansion past either.
  std::size_t most_events = 0;
  std::size_t most_bytes = std::size_t{1} << 27;  ///< Of the nodes' names and JSON.

  Order order = Order::astar;
  bool deepens = false;              ///< As IDA* does, with no open list.
  std::optional<Fraction> weight{};  ///< Empty if it changes on the way.
  std::vector<StateView> nodes{};    ///< As first seen, and without boards.
  std::vector<TraceEvent> events{};
  std::uint64_t events_left_out = 0;
  GoalTest goal_test = GoalTest::expand;
  TieBreak tie_break = TieBreak::deep;
  Ticks other_denominator = 1;  ///< Of an event's `other_h`.
  NodeId vertices = 0;
  detail::TracedSearch search{};

  void clear() { *this = {most_events, most_bytes}; }
};

}  // namespace lodestar::engine

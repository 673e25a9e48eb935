// A state space as a numbered graph, and what its arcs say of a heuristic's values.

#pragma once

#include <cstddef>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/solver/analysis/audit_report.hpp>
#include <lodestar/solver/detail/pages.hpp>

namespace lodestar::detail {

struct StateGraph {
  struct Arc {
    NodeId from;
    NodeId to;
    Ticks cost;
  };

  std::size_t size = 0;
  PageArray<Arc> arcs;
  std::vector<NodeId> goals;
  bool is_whole = false;

  /// Of the first so many states, in steps worth `unit` ticks. kPruned is a dead end.
  std::vector<Ticks> estimates;
  Fraction unit;
  Ticks ticks_per_cost = 1;
};

/// A graph's arcs, turned round.
class InwardArcs {
 public:
  /// A limit is thrown as a Failure.
  InwardArcs(const StateGraph& graph, const Limits& limits);

  /// Calls `emit(source, cost)` for each arc into `node`.
  void operator()(NodeId node, auto&& emit) const {
    for (std::size_t i = first_[node]; i < first_[node + 1]; ++i) emit(sources_[i], costs_[i]);
  }

 private:
  std::vector<std::size_t> first_;
  std::vector<NodeId> sources_;
  std::vector<Ticks> costs_;
};

struct GraphCheck {
  static constexpr Ticks kNoPath = -1;

  AuditSummary summary;
  std::vector<Ticks> distances;      ///< To a goal, within the graph.
  std::vector<NodeId> overestimate;  ///< The witnesses' paths, or nothing.
  std::vector<NodeId> inconsistency;
  std::vector<bool> is_overestimated;
};

/// A path within part of a space is a real path, so what this refutes there is refuted for good.
/// A limit may also be thrown as a Failure.
absl::StatusOr<GraphCheck> check_graph(const StateGraph& graph, Tolerance tolerance,
                                       const Limits& limits);

}  // namespace lodestar::detail

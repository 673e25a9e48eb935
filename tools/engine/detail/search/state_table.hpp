// Each state of an exhaustive audit, with the values that its h could have.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include <absl/status/status.h>

#include <lodestar/solver/analysis/estimate.hpp>
#include <lodestar/solver/puzzle.hpp>

namespace lodestar::engine::detail {

/// In ticks, with both ends included. An empty end is infinity, the estimate of a dead end.
struct EstimateRange {
  Estimate least;
  Estimate most;
};

struct StateRow {
  std::string name;
  std::string json;
  Estimate h;
  std::optional<Ticks> true_cost;  ///< Empty if it cannot reach a goal.

  bool overestimates = false;
  std::size_t inconsistent_arcs = 0;  ///< Of those that leave it.
  /// The values of h here that make all of h so, while its other values stay. Empty if none does.
  std::optional<EstimateRange> admissible{};
  std::optional<EstimateRange> consistent{};
};

struct StateTable {
  struct Arc {
    NodeId from;  ///< Into the rows.
    NodeId to;
    Ticks cost;
  };

  /// Unless this is OK there are no rows, and it says why.
  absl::Status status;
  std::vector<StateRow> rows;  ///< Breadth first from the start.
  std::vector<Arc> arcs;
};

}  // namespace lodestar::engine::detail

// The grid heuristics that need no set-up, by name.

#pragma once

#include <optional>

#include <absl/strings/string_view.h>

#include <lodestar/heuristics/grid/distance.hpp>
#include <lodestar/solver/any_heuristic.hpp>

namespace lodestar::cli::detail {

inline std::optional<grid::StepMetric> step_metric(absl::string_view name, grid::Moves moves) {
  if (name == "manhattan") return grid::StepMetric::manhattan(moves);
  if (name == "octile") return grid::StepMetric::octile(moves);
  if (name == "chebyshev") return grid::StepMetric::chebyshev(moves);
  return std::nullopt;
}

/// A step metric, `euclidean`, or else `zero`.
template <typename P>
AnyHeuristic<P> metric_heuristic(absl::string_view name, const grid::Route& route) {
  const grid::Moves moves = route.grid().moves();
  if (const auto metric = step_metric(name, moves)) return grid::Distance(route, *metric);
  if (name == "euclidean") return grid::Distance(route, grid::EuclideanMetric(moves));
  return ZeroHeuristic{};
}

}  // namespace lodestar::cli::detail

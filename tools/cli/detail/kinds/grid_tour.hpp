#pragma once

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include <lodestar/cli/detail/answer.hpp>
#include <lodestar/cli/detail/settings.hpp>
#include <lodestar/puzzles/grid/route.hpp>

namespace lodestar::cli::detail {

inline bool is_tour_heuristic(absl::string_view name) {
  return name == "farthest" || name == "mst";
}

/// Visits every goal of the route.
absl::StatusOr<Answer> solve_tour(const grid::Route& route, const Settings& settings,
                                  const Limits& limits);

}  // namespace lodestar::cli::detail

// Shorter solutions from longer ones. Neither function ever gives a worse one, whatever stops it.

#pragma once

#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/heuristics/sokoban/detail/solve_context.hpp>

namespace lodestar::sokoban::detail {

/// What `solve` does with what a search for the first count has `found`: it minimises the second
/// count, or shortens the walks. That search's expansions count against the request's limit.
absl::StatusOr<Solution> shorten(const Level& level, const Request& request, Solution found,
                                 TablesByPlay& tables);

/// Improves a valid solution in the metric's first count and then in the other, until both are
/// proved or a limit is reached. If neither time nor nodes are limited, it stops after a node
/// budget worth about ten seconds. The aim is not used.
absl::StatusOr<Solution> improve(const Level& level, Request request,
                                 std::vector<std::string> lurd);

}  // namespace lodestar::sokoban::detail

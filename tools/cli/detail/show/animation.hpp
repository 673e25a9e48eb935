#pragma once

#include <lodestar/cli/detail/console.hpp>
#include <lodestar/cli/detail/show/run.hpp>

namespace lodestar::cli::detail {

/// Plays the search on a map or a graph, or else the solution, in place and within about ten
/// seconds. Standard output must be a terminal. Ctrl-C ends it.
void animate(const Scene& scene, const Run& run, Console& console);

}  // namespace lodestar::cli::detail

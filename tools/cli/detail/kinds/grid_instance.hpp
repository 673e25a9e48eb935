#pragma once

#include <memory>
#include <string>

#include <lodestar/cli/detail/kinds/grid_search.hpp>
#include <lodestar/cli/detail/puzzle_kind.hpp>

namespace lodestar::cli::detail {

/// One query on a solver's map, or an error if a point of it is off the map or in a wall. `noun`
/// says what the map is, and `line` where the query stands.
Opened open_grid_query(std::shared_ptr<GridSolver> solver, grid::Query query, std::string noun,
                       const Source& source, int line);

}  // namespace lodestar::cli::detail

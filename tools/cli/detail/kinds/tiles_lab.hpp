#pragma once

#include <memory>

#include <lodestar/cli/detail/kinds/tiles_search.hpp>
#include <lodestar/cli/detail/lab/lab.hpp>

namespace lodestar::cli::detail {

/// The tables and the settings must outlive it.
std::unique_ptr<Lab> tile_lab(const tiles::Board& start, const tiles::Board& goal,
                              TileTables& tables, const Settings& settings);

}  // namespace lodestar::cli::detail

#pragma once

#include <lodestar/cli/detail/puzzle_kind.hpp>
#include <lodestar/puzzles/sokoban/level.hpp>
#include <lodestar/puzzles/sokoban/rules.hpp>

namespace lodestar::cli::detail {

/// The level must outlive the instance.
Opened open_level(const sokoban::Level& level, sokoban::Metric metric, const sokoban::Rules& rules);

}  // namespace lodestar::cli::detail

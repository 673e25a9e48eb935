#pragma once

#include <lodestar/cli/detail/lab/lab.hpp>
#include <lodestar/puzzles/sokoban/level.hpp>
#include <lodestar/puzzles/sokoban/rules.hpp>

namespace lodestar::cli::detail {

/// The level and the settings must outlive it.
OpenedLab sokoban_lab(const sokoban::Level& level, sokoban::Metric metric, sokoban::Rules rules,
                      const Settings& settings, const Limits& limits);

}  // namespace lodestar::cli::detail

#pragma once

#include <absl/status/statusor.h>

#include <lodestar/cli/detail/answer.hpp>
#include <lodestar/cli/detail/lab/trace.hpp>
#include <lodestar/cli/detail/settings.hpp>
#include <lodestar/puzzles/sokoban/level.hpp>
#include <lodestar/puzzles/sokoban/rules.hpp>

namespace lodestar::cli::detail {

absl::StatusOr<Answer> solve_sokoban(const sokoban::Level& level, sokoban::Metric metric,
                                     sokoban::Rules rules, const Settings& settings,
                                     const Limits& limits, Trace* trace);

}  // namespace lodestar::cli::detail

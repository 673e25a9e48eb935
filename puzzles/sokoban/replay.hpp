#pragma once

#include <span>
#include <string>
#include <vector>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include <lodestar/puzzles/replay.hpp>
#include <lodestar/puzzles/sokoban/level.hpp>
#include <lodestar/puzzles/sokoban/rules.hpp>

namespace lodestar::sokoban {

/// Splits a LURD string into its letters. White space and commas are skipped.
absl::StatusOr<std::vector<std::string>> read_moves(absl::string_view text);

/// Plays LURD letters: lower case for a step, upper case for a push.
Replay replay(const Level& level, Metric metric, std::span<const std::string> moves);

}  // namespace lodestar::sokoban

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

/// The most moves that run lengths may add up to.
inline constexpr std::size_t kMaxExpandedMoves = std::size_t{1} << 22;

/// Splits a LURD string into its letters. It may be wrapped and have run lengths, as in "3r2(uL)".
/// White space, commas, comments after ';' and a heading such as "Solution:" are skipped.
absl::StatusOr<std::vector<std::string>> read_moves(absl::string_view text);

/// The same, but moves that are all in lower case get upper case where they push a box of `level`.
absl::StatusOr<std::vector<std::string>> read_moves(absl::string_view text, const Level& level);

/// Plays LURD letters: lower case for a step, upper case for a push.
Replay replay(const Level& level, Metric metric, std::span<const std::string> moves);

}  // namespace lodestar::sokoban

// A collection with its boards still as text. A level takes many times the room of its text, so
// the command draws only the one in hand.

#pragma once

#include <span>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/sokoban/level.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::sokoban::detail {

struct WrittenLevel {
  std::string title;
  std::string author;
  std::size_t number = 0;  ///< From 1.
  int line = 0;
  std::string board;                   ///< In any notation, each row ended by a newline.
  std::vector<std::string> solutions;  ///< Those that the file stores for it, as written.

  /// An error names the file, the line and the level.
  absl::StatusOr<Level> draw(const Source& source) const;
};

/// XSB, SOK or SLC.
absl::StatusOr<std::vector<WrittenLevel>> list_levels(const Source& source);

/// Plain or run-length rows, in symbols or in letters.
absl::StatusOr<Level> draw_board(absl::string_view board);

/// A level and its `solutions` as a part of a SOK file. A bad level is passed on as it came.
std::string write_sok(const WrittenLevel& level);

}  // namespace lodestar::sokoban::detail

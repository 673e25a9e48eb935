// One line of a file of boards, and whether it gives the goal.

#pragma once

#include <absl/strings/string_view.h>

#include <lodestar/puzzles/source.hpp>

namespace lodestar::tiles::detail {

/// A line without its comment, parted at a colon or an equals sign.
struct Statement {
  /// A comment that marks a board as the goal is its label, so that it is not solved as a start.
  static Statement on(const Line& line, const Line& next);

  /// "Goal", "The target board is" or "int[][] goalState", but not "Goal in 20 moves".
  bool is_goal() const;

  int number = 0;
  bool is_comment = false;
  absl::string_view whole;
  absl::string_view label;
  absl::string_view body;
};

}  // namespace lodestar::tiles::detail

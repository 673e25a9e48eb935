// Where a line holds its cube, among the labels, times, comments and cells that come with it.

#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include <lodestar/puzzles/source.hpp>

namespace lodestar::cube::detail {

/// A line without its comment, and with the label that may lead it set apart.
struct CubeLine {
  Line whole;
  absl::string_view label;
  absl::string_view body;
};

CubeLine parted(const Line& line);

/// Without the quotes and empty cells that a spreadsheet adds.
std::string moves_text(absl::string_view body);

/// Timers export tables, in which one column is headed "Scramble".
struct ScrambleColumn {
  char separator;
  std::size_t index;
  std::size_t width;  // Of the table.
};

std::optional<ScrambleColumn> scramble_column(const Line& header);

}  // namespace lodestar::cube::detail

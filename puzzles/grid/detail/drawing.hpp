// Finds the drawings in a maze file, and what their characters stand for.

#pragma once

#include <string>
#include <vector>

#include <lodestar/puzzles/source.hpp>

namespace lodestar::grid::detail {

enum class Symbol { unknown, wall, floor, digit, start, goal };

/// The usual meaning of a character.
Symbol symbol_of(char c);

/// A row with a stray character is still a row, and is reported; a line with a word is a title.
bool is_row(absl::string_view text);

/// Rows on consecutive lines, without an indent or separators between the cells.
struct Drawing {
  std::string title;
  int first_line = 0;
  std::vector<std::string> rows;

  bool contains_any(absl::string_view symbols) const;
};

std::vector<Drawing> drawings_of(const Source& source);

}  // namespace lodestar::grid::detail

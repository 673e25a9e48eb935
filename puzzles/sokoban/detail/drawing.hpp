// A file's lines with every board in the usual symbols, whatever notation it came in.

#pragma once

#include <deque>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/sokoban/detail/board_lines.hpp>
#include <lodestar/puzzles/sokoban/reader.hpp>

namespace lodestar::sokoban::detail {

/// Moving it keeps its views valid.
struct Drawing {
  std::deque<std::string> rewritten;  ///< The text of the lines that are not the file's own.
  std::vector<Line> lines;
  std::vector<Lines> boards;  ///< Parts of `lines`.
};

/// Takes rows as they are, as fields of a matrix, or quoted as in JSON or Python: the first of
/// these that shows a level.
absl::StatusOr<Drawing> drawing_in(const Source& source, std::vector<Line> lines,
                                   const Symbols& symbols);

/// Whether there are a player and a box.
bool shows_a_level(Lines board);

/// `lines` without the quotes and brackets of JSON or a program. Each string is a line, and so is
/// each list of cells, which keeps its commas. The new lines' text is added to `texts`.
std::vector<Line> unquoted(Lines lines, std::deque<std::string>& texts);

/// How the cells of a row are parted.
enum class Parting {
  delimiters,    ///< Commas, semicolons or tabs. An empty field is a space.
  single_space,  ///< Every second character, so that a space can be a cell too.
  spaces,
  none,
  pairs  ///< Two characters a cell. Such a level can be told, but not read.
};
inline constexpr Parting kPartings[] = {Parting::delimiters, Parting::single_space, Parting::spaces,
                                        Parting::none};

/// Of a row that is far past the limit on a side, only the first cells.
std::vector<absl::string_view> cells_of(absl::string_view row, Parting parting);

}  // namespace lodestar::sokoban::detail

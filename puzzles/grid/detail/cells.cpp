#include <algorithm>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/detail/stated_length.hpp>
#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/grid/detail/cells.hpp>
#include <lodestar/puzzles/grid/detail/matrix.hpp>

namespace lodestar::grid::detail {
namespace {

using lodestar::detail::has_any;
using lodestar::detail::has_only;
using lodestar::detail::trimmed;
using RowLines = std::span<const Line>;

/// Keeps every second character of each row, if `is_one_cell` holds for all pairs.
bool halve(std::vector<std::string>& rows, auto&& is_one_cell) {
  const auto second = [](const std::string& row, std::size_t x) {
    return x + 1 < row.size() ? row[x + 1] : code::kSpace;
  };
  for (const std::string& row : rows) {
    for (std::size_t x = 0; x < row.size(); x += 2) {
      if (!is_one_cell(row[x], second(row, x))) return false;
    }
  }
  for (std::string& row : rows) {
    for (std::size_t x = 0; x < row.size(); x += 2)
      row[x / 2] = row[x] == code::kSpace ? second(row, x) : row[x];
    row.resize((row.size() + 1) / 2);
  }
  return true;
}

/// Characters are tall, so programs print a space after each cell, or each block twice.
void undo_widening(Cells& cells) {
  const auto is_wall = [](char code) { return absl::StrContains(code::kWalls, code); };
  const auto is_spaced = [](char /*cell*/, char gap) { return gap == code::kSpace; };
  const auto is_doubled = [&](char left, char right) {
    return left == right || (!is_wall(left) && !is_wall(right) && (left == ' ' || right == ' '));
  };
  if (cells.rows.size() < 3) return;
  cells.are_doubled =
      (std::ranges::count_if(cells.rows[0], is_wall) > 2 && halve(cells.rows, is_spaced)) ||
      (cells.contains_any({&code::kBlock, 1}) && halve(cells.rows, is_doubled));
}

/// Where spaces are floor, only walls down the whole side show that an indent is not.
std::size_t indent_of(RowLines rows, const SymbolCodes& symbols) {
  std::size_t indent = absl::string_view::npos;
  bool has_drawn_floor = false;
  for (const Line& row : rows) {
    indent = std::min(indent, row.text.find_first_not_of(" \t"));
    if (indent == 0) return 0;
    has_drawn_floor |= has_any(symbols.codes_of(row.text), code::kDrawnFloor);
  }
  const auto is_walled = [&](const Line& row) {
    return row.text.size() > indent && row.text[indent] != ' ';
  };
  const bool has_lid = !absl::StrContains(trimmed(rows[0].text), "  ") && rows.size() > 2;
  return has_drawn_floor || (has_lid && std::ranges::all_of(rows, is_walled)) ? indent : 0;
}

absl::StatusOr<Cells> character_cells(const Source& source, RowLines rows,
                                      const SymbolCodes& symbols) {
  const std::size_t indent = symbols.is_given_wall(' ') ? 0 : indent_of(rows, symbols);
  Cells cells{.lines = rows};
  for (const Line& row : rows) {
    absl::string_view text = absl::ClippedSubstr(row.text, indent);
    const std::string& codes = cells.rows.emplace_back(symbols.codes_of(text));
    const std::size_t column = codes.find(code::kUnknown);
    if (column == std::string::npos) continue;
    for (std::size_t x = 0; x < column; ++x) symbols.take(text);
    absl::string_view rest = text;
    symbols.take(rest);
    const absl::string_view symbol = text.substr(0, text.size() - rest.size());
    const std::string hint = symbol == "\t" ? "; write spaces for a tab" : how_to_name(symbol);
    return source.error(row.number,
                        absl::StrCat(in_quotes(symbol), " in column ", indent + column + 1,
                                     " is not a maze symbol", hint));
  }
  if (!symbols.walls() && !symbols.is_given(' ')) undo_widening(cells);
  return cells;
}

absl::StatusOr<Cells> split_rows(const Source& source, RowLines rows, const SymbolCodes& symbols) {
  const char separator = separator_of(rows, symbols);
  return separator == 0 ? character_cells(source, rows, symbols)
                        : matrix_cells(source, rows, separator, symbols);
}

/// A first row of a number or two is a header, unless the rows below are like it.
bool is_header_of(const Line& first, RowLines rest) {
  if (rest.empty() || !numbers_in_header(first.text)) return false;
  const auto shape = [](absl::string_view row) {
    const std::size_t fields = fields_of(row, separator_in(row)).size();
    return std::pair(fields, fields == 1 ? trimmed(row).size() : 0);
  };
  const bool is_alike = shape(first.text) == shape(rest.back().text);
  const bool has_gap = has_any(trimmed(first.text), " \t");
  return !is_alike || (has_gap && !numbers_in_header(rest.back().text) &&
                       first.text.size() != rest.back().text.size());
}

/// A number under a maze that has no digits, and of another width, is its known length.
bool is_footer_of(RowLines rest, const Line& last) {
  const auto has_digits = [](const Line& row) { return has_any(row.text, code::kDigits); };
  return !rest.empty() && numbers_in_header(last.text) &&
         last.text.size() != rest.back().text.size() &&
         std::ranges::none_of(rest.subspan(rest.size() > 1 ? 1 : 0), has_digits);
}

/// The two pairs of numbers that may stand between a size and as many rows as it says.
RowLines ends_under_size(std::span<const int> size, RowLines rest) {
  const auto is_pair = [](const Line& row) {
    return fields_of(row.text, separator_in(row.text)).size() == 2 &&
           has_only(row.text, "0123456789 \t,;");
  };
  const bool has_ends = size.size() == 2 && std::ranges::count(size, std::ssize(rest) - 2) > 0 &&
                        is_pair(rest[0]) && is_pair(rest[1]) && !is_pair(rest.back());
  return rest.first(has_ends ? 2 : 0);
}

absl::StatusOr<Cells> cells_under_size(const Source& source, RowLines rows,
                                       const SymbolCodes& symbols) {
  if (!is_header_of(rows[0], rows.subspan(1))) {
    const std::array size = {static_cast<int>(rows.size()) - 1, 2};
    if (!std::ranges::is_permutation(numbers_in_header(rows[0].text).value_or(std::vector<int>()),
                                     size))
      return split_rows(source, rows, symbols);
    return source.error(rows[0].number,
                        absl::StrCat("this line could be the size or a row: write the size as ",
                                     size[0], "x2, or put ", rows.size(), "x2 above the row"));
  }
  const std::vector<int> numbers = *numbers_in_header(rows[0].text);
  const RowLines ends = ends_under_size(numbers, rows.subspan(1));
  absl::StatusOr<Cells> cells = split_rows(source, rows.subspan(1 + ends.size()), symbols);
  if (!cells.ok()) return cells;
  for (const Line& end : ends)
    cells->notes.push_back(not_used(end) +
                           "; if it is an end, give it with --start x,y or --goal x,y");
  const auto width = static_cast<int>(cells->width());
  const auto height = static_cast<int>(cells->rows.size());
  // One number may be an index, unless it could be a row that has lost some of its digits.
  const bool is_index = absl::StartsWith(rows[0].text, "#") || !cells->contains_any(code::kDigits);
  const bool agrees = numbers.size() == 1
                          ? is_index || numbers[0] == height
                          : std::ranges::is_permutation(numbers, std::array{width, height});
  if (agrees && numbers.size() == 1 && numbers[0] != height && rows[0].text[0] != '#')
    cells->notes.push_back(not_used(rows[0]));
  if (agrees) return cells;
  return source.error(
      rows[0].number,
      absl::StrCat("this line is neither a whole row nor the size of the maze below, "
                   "which has ",
                   counted(height, "row"), " of ", width));
}

}  // namespace

bool Cells::contains_any(absl::string_view codes) const {
  return std::ranges::any_of(rows, [&](const std::string& row) {
    lodestar::detail::checkpoint(row.size());
    return has_any(row, codes);
  });
}

std::size_t Cells::width() const {
  std::size_t widest = 0;
  for (const std::string& row : rows) widest = std::max(widest, row.size());
  return widest;
}

std::string how_to_name(absl::string_view symbol) {
  return absl::StrCat(
      "; say what it is with --symbols ROLE=", symbol,
      ", where ROLE is wall, floor, start or goal, or name all walls with --walls CHARS");
}

std::optional<std::vector<int>> numbers_in_header(absl::string_view text) {
  constexpr std::size_t kLongestHeader = 40;
  if (text.size() > kLongestHeader) return std::nullopt;
  text = trimmed(text, " \t,;");
  if (absl::StartsWith(text, "#")) text.remove_prefix(1);
  std::vector<int> numbers;
  for (const absl::string_view word : lodestar::detail::split_words(text, " \t,;x×")) {
    if (word.size() > 5 || word[0] == '0' || !has_only(word, code::kDigits)) return std::nullopt;
    if (!absl::SimpleAtoi(word, &numbers.emplace_back())) return std::nullopt;
  }
  const bool is_bare = !absl::StartsWith(text, "x") && !absl::EndsWith(text, "x");
  return is_bare && (numbers.size() == 1 || numbers.size() == 2) ? std::optional(numbers)
                                                                 : std::nullopt;
}

std::string not_used(const Line& line) {
  return absl::StrCat("line ", line.number, ", ", in_quotes(trimmed(line.text)), ", was not used");
}

absl::StatusOr<Cells> cells_of(const Source& source, RowLines rows, const SymbolCodes& symbols) {
  const RowLines above = rows.first(rows.size() - 1);
  if (!is_footer_of(above, rows.back())) return cells_under_size(source, rows, symbols);
  absl::StatusOr<Cells> cells = cells_under_size(source, above, symbols);
  if (!cells.ok()) return cells;
  const Line& footer = rows.back();
  cells->known_length = lodestar::detail::stated_length(footer, true);
  cells->notes.push_back(not_used(footer) +
                         (cells->known_length ? ", except to check it as a known length" : ""));
  return cells;
}

}  // namespace lodestar::grid::detail

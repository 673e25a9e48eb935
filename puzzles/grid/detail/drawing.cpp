#include <algorithm>
#include <span>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include <lodestar/puzzles/grid/detail/drawing.hpp>

namespace lodestar::grid::detail {
namespace {

constexpr absl::string_view kSeparators = " \t,;";

/// Whether a line that does not pass for a row is still shaped like the row beside it. To drop it
/// as a title or a gap would be to solve another maze.
bool matches(const Source& source, const Line& line, const Line& row) {
  const std::size_t width = row.text.size();
  if (line.text.empty()) {
    const absl::string_view rest = source.text().substr(line.text.data() - source.text().data());
    return std::min(rest.find_first_not_of(' '), rest.size()) == width;
  }
  const bool is_framed =
      line.text.front() == row.text.front() && line.text.back() == row.text.back();
  return line.text.size() == width && (is_framed || !absl::StrContains(line.text, ' '));
}

void remove_indent(Drawing& drawing) {
  if (!drawing.contains_any(".Oo0123456789")) return;  // Then spaces are the floor.
  std::size_t indent = std::string::npos;
  for (const std::string& row : drawing.rows)
    indent = std::min(indent, row.find_first_not_of(" \t"));
  for (std::string& row : drawing.rows) row.erase(0, indent);
}

/// Turns "0 1 0" or "0,1,0" into "010", if every row is written so.
void remove_separators(Drawing& drawing) {
  const std::size_t length = drawing.rows[0].size();
  const auto alternates = [&](const std::string& row) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (absl::StrContains(kSeparators, row[i]) != (i % 2 == 1)) return false;
    }
    return row.size() == length;
  };
  if (!drawing.contains_any(".Oo0123456789") || !std::ranges::all_of(drawing.rows, alternates))
    return;
  for (std::string& row : drawing.rows) {
    std::erase_if(row, [](char c) { return absl::StrContains(kSeparators, c); });
  }
}

}  // namespace

Symbol symbol_of(char c) {
  switch (absl::ascii_toupper(c)) {
    case '#':
    case '%':
    case 'X':
      return Symbol::wall;
    case ' ':
    case '.':
    case 'O':
      return Symbol::floor;
    case 'S':
    case 'A':
    case 'P':
      return Symbol::start;
    case 'G':
    case 'E':
    case 'B':
    case 'F':
      return Symbol::goal;
    default:
      return absl::ascii_isdigit(c) ? Symbol::digit : Symbol::unknown;
  }
}

bool is_row(absl::string_view text) {
  std::size_t unknown = 0;
  std::size_t letters_in_a_row = 0;
  bool has_word = false;
  for (const char c : text) {
    unknown += static_cast<std::size_t>(symbol_of(c) == Symbol::unknown &&
                                        !absl::StrContains(kSeparators, c));
    const bool is_letter = absl::ascii_isalpha(c) && !absl::StrContains("xXoO", c);
    letters_in_a_row = is_letter ? letters_in_a_row + 1 : 0;
    has_word |= letters_in_a_row >= 3;
  }
  return !text.empty() && (unknown == 0 || (!has_word && 2 * unknown < text.size()));
}

bool Drawing::contains_any(absl::string_view symbols) const {
  return std::ranges::any_of(rows, [&](absl::string_view row) {
    return row.find_first_of(symbols) != absl::string_view::npos;
  });
}

std::vector<Drawing> drawings_of(const Source& source) {
  const std::vector<Line> lines = source.lines();
  const auto belongs = [&](std::size_t i) {
    const auto beside = [&](std::size_t j) {
      return j < lines.size() && is_row(lines[j].text) && matches(source, lines[i], lines[j]);
    };
    return is_row(lines[i].text) || beside(i - 1) || beside(i + 1);
  };
  std::vector<Drawing> drawings(1);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const absl::string_view text = lines[i].text;
    if (belongs(i)) {
      if (drawings.back().rows.empty()) drawings.back().first_line = lines[i].number;
      drawings.back().rows.emplace_back(text);
      continue;
    }
    if (!drawings.back().rows.empty()) drawings.emplace_back();
    if (text.empty()) continue;
    drawings.back().title =
        std::string(text.substr(std::min(text.find_first_not_of("#;/ \t"), text.size())));
  }
  if (drawings.back().rows.empty()) drawings.pop_back();
  for (Drawing& drawing : drawings) {
    remove_indent(drawing);
    remove_separators(drawing);
  }
  return drawings;
}

}  // namespace lodestar::grid::detail

#include <algorithm>
#include <span>
#include <string>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/sokoban/detail/titles.hpp>
#include <lodestar/puzzles/sokoban/reader.hpp>

namespace lodestar::sokoban {
namespace {

using Lines = std::span<const Line>;

constexpr std::size_t kLinesToRecognise = 2000;

bool has_any(absl::string_view text, absl::string_view symbols) {
  return text.find_first_of(symbols) != absl::string_view::npos;
}

bool has_only(absl::string_view text, absl::string_view symbols) {
  return text.find_first_not_of(symbols) == absl::string_view::npos;
}

bool is_plain_row(absl::string_view text) {
  return has_only(text, "#@+$*. -_") && has_any(text, "#");
}

bool is_run_length_row(absl::string_view text) {
  const auto is_run = [](char count, char symbol) {
    return absl::ascii_isdigit(count) && absl::StrContains("#$*-_(", symbol);
  };
  return has_only(text, "#@+$*. -_0123456789()|pPbB") && std::ranges::count(text, '#') > 0 &&
         (has_any(text, "|") ||
          (text.back() == '#' && std::ranges::adjacent_find(text, is_run) != text.end()));
}

/// A row with a slip in it, or one of only boxes and floor. Taking it for text would cut its board
/// in two and renumber the levels after it. A word of three letters makes it text after all.
bool may_be_inner_row(absl::string_view text) {
  if (has_only(text, "*. -_")) return !text.empty();
  int letters = 0;
  for (const char symbol : text) {
    letters = absl::ascii_isalpha(symbol) && !absl::StrContains("pPbB", symbol) ? letters + 1 : 0;
    if (letters == 3) return false;
  }
  return absl::StartsWith(absl::StripLeadingAsciiWhitespace(text), "#") &&
         std::ranges::count(text, '#') > 1;
}

bool is_row(absl::string_view text) { return is_plain_row(text) || is_run_length_row(text); }

/// A row of only walls and floor.
bool is_lid(const Line& line) { return has_only(line.text, "# -_"); }

/// How many of `lines` belong to the board that starts with the first.
std::size_t board_height(Lines lines) {
  std::size_t height = 1;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    if (is_row(lines[i].text)) {
      height = i + 1;
    } else if (!may_be_inner_row(lines[i].text) ||
               (has_only(lines[i].text, "*. -_") && i > 2 && is_lid(lines[i - 1]))) {
      break;  // The second case is a rule drawn under a finished board.
    }
  }
  return height;
}

std::vector<Lines> find_boards(Lines lines) {
  std::vector<Lines> boards;
  while (!lines.empty()) {
    if (!is_row(lines[0].text)) {
      lines = lines.subspan(1);
      continue;
    }
    const Lines board = lines.first(board_height(lines));
    const bool is_ornament = std::ranges::all_of(board, is_lid);
    if (!is_ornament) boards.push_back(board);
    lines = lines.subspan(board.size());
  }
  return boards;
}

absl::StatusOr<Level> read_board(Lines board) {
  std::vector<std::string> rows;
  // One row and column past the limit are enough for the refusal.
  for (const Line& line : board.first(std::min(board.size(), kMaxSide + 1))) {
    if (is_run_length_row(line.text)) {
      return absl::InvalidArgumentError(
          absl::StrCat("run-length rows cannot be read; write the board out as plain XSB, ",
                       "within the limit of ", kMaxSide, "×", kMaxSide, " cells"));
    }
    rows.emplace_back(line.text.substr(0, kMaxSide + 1));
  }
  return Level::from_rows(rows);
}

bool is_slc(const Source& source) {
  return absl::StrContains(source.text().substr(0, 1024), "<SokobanLevels");
}

}  // namespace

bool looks_like_levels(const Source& source) {
  const std::string extension = source.extension();
  if (extension == ".xsb" || extension == ".sok" || is_slc(source)) return true;
  const std::vector<Line> lines = source.lines(kLinesToRecognise);
  return std::ranges::any_of(find_boards(lines), [](Lines board) {
    const auto shows = [&](absl::string_view symbols) {
      return std::ranges::any_of(board, [&](const Line& line) {
        return is_row(line.text) && has_any(line.text, symbols);
      });
    };
    return shows("$") || (shows("@+") && shows("*."));
  });
}

absl::StatusOr<std::vector<Entry<Level>>> read_levels(const Source& source) {
  if (is_slc(source)) return source.error(1, "SLC files cannot be read; save the levels as XSB");
  const std::vector<Line> lines = source.lines();
  const std::vector<Lines> boards = find_boards(lines);
  if (boards.empty()) return source.error(1, "no level found; a board's walls are drawn with #");

  std::vector<std::string> titles = detail::find_titles(lines, boards);
  std::vector<Entry<Level>> entries;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    absl::StatusOr<Level> level = read_board(boards[i]);
    if (!level.ok()) {
      level = source.error(boards[i][0].number,
                           absl::StrCat("level ", i + 1, ": ", level.status().message()));
    }
    entries.push_back({std::move(titles[i]), std::move(level)});
  }
  return entries;
}

}  // namespace lodestar::sokoban

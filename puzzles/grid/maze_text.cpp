#include <algorithm>
#include <span>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/grid/maze_text.hpp>

namespace lodestar::grid {
namespace {

using Lines = std::span<const Line>;

enum class Symbol { unknown, wall, floor, digit, start, goal };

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

/// A row with a stray character is still a row, and is reported; a line with a word is a title.
bool is_row(absl::string_view text) {
  std::size_t unknown = 0;
  std::size_t letters_in_a_row = 0;
  bool has_word = false;
  for (const char c : text) {
    unknown += static_cast<std::size_t>(symbol_of(c) == Symbol::unknown);
    const bool is_letter = absl::ascii_isalpha(c) && !absl::StrContains("xXoO", c);
    letters_in_a_row = is_letter ? letters_in_a_row + 1 : 0;
    has_word |= letters_in_a_row >= 3;
  }
  return !text.empty() && (unknown == 0 || (!has_word && 2 * unknown < text.size()));
}

bool contains_any(Lines rows, absl::string_view symbols) {
  return std::ranges::any_of(rows, [&](const Line& row) {
    return row.text.find_first_of(symbols) != absl::string_view::npos;
  });
}

/// What the symbols that have two meanings mean in one drawing.
struct Legend {
  explicit Legend(Lines rows)
      : is_pacman(contains_any(rows, "%") && contains_any(rows, "Pp") && contains_any(rows, ".")),
        is_binary(contains_any(rows, "0") && !contains_any(rows, "23456789#%Xx.Oo ")) {}

  Symbol read(char c) const {
    if (is_pacman && c == '.') return Symbol::goal;
    if (is_pacman && c == 'G') return Symbol::floor;  // A ghost, which a search ignores.
    if (is_binary && c == '0') return Symbol::floor;
    if (is_binary && c == '1') return Symbol::wall;
    return symbol_of(c);
  }

  bool is_pacman;  // Walls of %, a P, and dots to eat.
  bool is_binary;  // Only 0 and 1, besides the marks.
};

absl::StatusOr<Maze> read_maze(const Source& source, Lines rows) {
  std::size_t width = 0;
  for (const Line& row : rows) width = std::max(width, row.text.size());
  if (std::max(width, rows.size()) > kMaxSide || width * rows.size() > kMaxCells) {
    return source.error(rows[0].number, absl::StrCat("the maze is past the limit of ", kMaxSide,
                                                     " cells a side and ", kMaxCells, " in all"));
  }
  const Legend legend(rows);
  // Editors strip the spaces that end a row. So where spaces are floor, so is what a row lacks.
  const bool spaces_are_floor = contains_any(rows, " ") || !contains_any(rows, ".Oo0123456789");
  Maze maze{.map = {static_cast<int>(width), static_cast<int>(rows.size()),
                    std::vector<Terrain>(width * rows.size(), 1)},
            .is_pacman = legend.is_pacman,
            .first_line = rows[0].number};
  for (int y = 0; y < maze.map.height; ++y) {
    const absl::string_view text = rows[y].text;
    if (text.size() < width && !spaces_are_floor) {
      return source.error(
          rows[y].number,
          absl::StrCat("this row has ", counted(text.size(), "cell"), ", but another has ", width));
    }
    for (int x = 0; x < std::ssize(text); ++x) {
      Terrain& cell = maze.map.cells[y * width + x];
      switch (legend.read(text[x])) {
        case Symbol::wall:
          cell = kWall;
          break;
        case Symbol::digit:
          cell = static_cast<Terrain>(text[x] - '0');
          break;
        case Symbol::start:
          maze.starts.push_back({x, y});
          break;
        case Symbol::goal:
          maze.goals.push_back({x, y});
          break;
        case Symbol::floor:
          break;
        case Symbol::unknown:
          return source.error(rows[y].number,
                              absl::StrCat(in_quotes(text.substr(x, 1)), " in column ", x + 1,
                                           " is not a maze symbol: use #, ., a digit, S or G"));
      }
    }
  }
  return maze;
}

/// Whether lines that pass for rows can stand alone as a maze, and are not part of one.
bool has_marks(Lines rows) {
  return contains_any(rows, "SAPsap") && contains_any(rows, "GEBFgebf.");
}

struct Drawing {
  std::string title;
  std::vector<Line> rows;
};

std::vector<Drawing> drawings_of(const Source& source) {
  std::vector<Drawing> drawings(1);
  for (const Line& line : source.lines()) {
    if (is_row(line.text)) {
      drawings.back().rows.push_back(line);
      continue;
    }
    if (!drawings.back().rows.empty()) drawings.emplace_back();
    if (line.text.empty()) continue;
    const std::size_t first = std::min(line.text.find_first_not_of("#;/ \t"), line.text.size());
    drawings.back().title = std::string(line.text.substr(first));
  }
  if (drawings.back().rows.empty()) drawings.pop_back();
  return drawings;
}

}  // namespace

bool looks_like_maze(const Source& source) {
  return std::ranges::any_of(source.lines(kLinesToRecognise),
                             [](const Line& line) { return is_row(line.text); });
}

absl::StatusOr<std::vector<Entry<Maze>>> read_mazes(const Source& source) {
  const std::vector<Drawing> drawings = drawings_of(source);
  if (drawings.empty()) return source.error(1, "there is no puzzle: expected the rows of a maze");
  std::vector<Entry<Maze>> mazes;
  for (std::size_t i = 0; i < drawings.size(); ++i) {
    // An empty line may be a row of floor, a slip or the end of a maze, and each has its own
    // answer.
    if (i > 0 && drawings[i].title.empty() &&
        !(has_marks(drawings[i - 1].rows) && has_marks(drawings[i].rows))) {
      return source.error(drawings[i].rows[0].number - 1,
                          "this empty line splits a maze: remove it, or draw open floor with '.'");
    }
    mazes.push_back({drawings[i].title, read_maze(source, drawings[i].rows)});
  }
  return mazes;
}

std::string write_maze(const Maze& maze) {
  const Map& map = maze.map;
  std::string text;
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) {
      const Terrain cell = map.at({x, y});
      text += cell == kWall ? '#' : cell == 1 ? '.' : static_cast<char>('0' + cell);
    }
    text += '\n';
  }
  const auto mark = [&](Point p, char symbol) {
    text[static_cast<std::size_t>(p.y) * (map.width + 1) + p.x] = symbol;
  };
  for (const Point goal : maze.goals) mark(goal, 'G');
  for (const Point start : maze.starts) mark(start, 'S');
  return text;
}

}  // namespace lodestar::grid

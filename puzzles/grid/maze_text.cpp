#include <algorithm>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/grid/detail/drawing.hpp>
#include <lodestar/puzzles/grid/maze_text.hpp>

namespace lodestar::grid {
namespace {

using detail::Drawing;
using detail::Symbol;

/// What the symbols that have two meanings mean in one drawing.
struct Legend {
  explicit Legend(const Drawing& drawing)
      : is_pacman(drawing.contains_any("%") && drawing.contains_any("Pp") &&
                  drawing.contains_any(".")),
        is_binary(drawing.contains_any("0") && !drawing.contains_any("23456789#%Xx.Oo ")) {}

  Symbol read(char c) const {
    if (is_pacman && c == '.') return Symbol::goal;
    if (is_pacman && c == 'G') return Symbol::floor;  // A ghost, which a search ignores.
    if (is_binary && c == '0') return Symbol::floor;
    if (is_binary && c == '1') return Symbol::wall;
    return detail::symbol_of(c);
  }

  bool is_pacman;  // Walls of %, a P, and dots to eat.
  bool is_binary;  // Only 0 and 1, besides the marks.
};

/// Refuses spaces that are more likely gaps between numbers or cells than floor.
absl::Status check_spaces(const Source& source, const Drawing& drawing, const Legend& legend) {
  const bool has_other_floor = drawing.contains_any(".Oo") && !legend.is_pacman;
  const bool is_matrix = drawing.contains_any("0123456789") && !drawing.contains_any("#%Xx");
  for (std::size_t y = 0; y < drawing.rows.size(); ++y) {
    const std::string& row = drawing.rows[y];
    const bool is_numbers = row.find_first_not_of("0123456789 ") == std::string::npos;
    const bool is_outermost = y == 0 || y + 1 == drawing.rows.size();
    if (absl::StrContains(row, ' ') &&
        (has_other_floor || is_matrix || (is_numbers && is_outermost))) {
      return source.error(
          drawing.first_line + static_cast<int>(y),
          "it is unclear what the spaces on this line mean: write one character a cell, "
          "with one symbol for floor and no line of sizes");
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<Maze> read_maze(const Source& source, const Drawing& drawing) {
  const std::vector<std::string>& rows = drawing.rows;
  std::size_t width = 0;
  for (const std::string& row : rows) width = std::max(width, row.size());
  if (std::max(width, rows.size()) > kMaxSide || width * rows.size() > kMaxCells) {
    return source.error(drawing.first_line,
                        absl::StrCat("the maze is past the limit of ", kMaxSide,
                                     " cells a side and ", kMaxCells, " in all"));
  }
  const Legend legend(drawing);
  if (absl::Status status = check_spaces(source, drawing, legend); !status.ok()) return status;
  // Editors strip the spaces that end a row. So where spaces are floor, so is what a row lacks.
  const bool spaces_are_floor = drawing.contains_any(" ") || !drawing.contains_any(".Oo0123456789");
  Maze maze{.map = {static_cast<int>(width), static_cast<int>(rows.size()),
                    std::vector<Terrain>(width * rows.size(), 1)},
            .is_pacman = legend.is_pacman,
            .first_line = drawing.first_line};
  for (int y = 0; y < maze.map.height; ++y) {
    const absl::string_view text = rows[y];
    if (text.size() < width && !spaces_are_floor) {
      return source.error(
          drawing.first_line + y,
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
          return source.error(drawing.first_line + y,
                              absl::StrCat(in_quotes(text.substr(x, 1)), " in column ", x + 1,
                                           " is not a maze symbol: use #, ., a digit, S or G"));
      }
    }
  }
  return maze;
}

/// Whether lines that pass for rows can stand alone as a maze, and are not part of one.
bool has_marks(const Drawing& drawing) {
  return drawing.contains_any("SAPsap") && drawing.contains_any("GEBFgebf.");
}

}  // namespace

bool looks_like_maze(const Source& source) {
  return std::ranges::any_of(source.lines(kLinesToRecognise),
                             [](const Line& line) { return detail::is_row(line.text); });
}

absl::StatusOr<std::vector<Entry<Maze>>> read_mazes(const Source& source) {
  const std::vector<Drawing> drawings = detail::drawings_of(source);
  if (drawings.empty()) return source.error(1, "there is no puzzle: expected the rows of a maze");
  std::vector<Entry<Maze>> mazes;
  for (std::size_t i = 0; i < drawings.size(); ++i) {
    // An empty line may be a row of floor, a slip or the end of a maze, and each has its own
    // answer.
    if (i > 0 && drawings[i].title.empty() &&
        !(has_marks(drawings[i - 1]) && has_marks(drawings[i]))) {
      return source.error(drawings[i].first_line - 1,
                          "this empty line splits a maze: remove it, or draw open floor with '.'");
    }
    mazes.push_back({drawings[i].title, read_maze(source, drawings[i])});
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

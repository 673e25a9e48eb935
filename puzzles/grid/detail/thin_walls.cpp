#include <algorithm>
#include <numeric>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/grid/detail/outline.hpp>
#include <lodestar/puzzles/grid/detail/symbols.hpp>
#include <lodestar/puzzles/grid/detail/thin_walls.hpp>

namespace lodestar::grid::detail {
namespace {

using lodestar::detail::has_any;
using lodestar::detail::has_only;

constexpr const char* kNoLattice =
    "this is not a drawing of thin walls between cells; for a character a cell, give --walls '+-|'";

char stroke_of(char32_t symbol, char code) {
  const auto among = [&](std::u32string_view set) {
    return set.find(symbol) != std::u32string_view::npos;
  };
  if (code == code::kSpace) return ' ';
  if (absl::StrContains(code::kStarts, code)) return 'S';
  if (absl::StrContains(code::kGoals, code)) return 'G';
  if (among(U"-─━═")) return '-';
  if (among(U"|│┃║")) return '|';
  if (symbol == '_') return '_';
  const bool is_box_drawing = symbol >= 0x2500 && symbol < 0x2580;
  if (is_box_drawing || among(U"+oO.·")) return '+';
  return code == code::kFloor ? ' ' : '?';
}

/// A row in ASCII: `-`, `_` and `|` are walls, `+` is a post, and `S` and `G` are marks.
std::string strokes_of(absl::string_view text, const SymbolCodes& symbols) {
  lodestar::detail::checkpoint(text.size());
  std::string strokes;
  while (!text.empty()) {
    absl::string_view same = text;
    strokes += stroke_of(take_symbol(text), symbols.take(same));
  }
  return strokes;
}

/// A drawing has a line of posts every `pitch_` columns. With `-`, rows of walls and rows of cells
/// alternate. With `_`, a row of cells holds the walls below it too.
class Lattice {
 public:
  Lattice(const Source& source, std::span<const Line> lines, const SymbolCodes& symbols)
      : source_(source), lines_(lines) {
    std::size_t indent = std::string::npos;
    for (const Line& line : lines) {
      rows_.push_back(strokes_of(line.text, symbols));
      indent = std::min(indent, line.text.find_first_not_of(" \t"));
    }
    for (std::string& row : rows_) {
      row.erase(0, indent);
      row.erase(row.find_last_not_of(' ') + 1);
      columns_ = std::max(columns_, row.size());
      bytes_ += row.size() + 1;
      for (std::size_t x = 0; x < row.size(); ++x) {
        if (row[x] == '|' || row[x] == '+') pitch_ = std::gcd(pitch_, x);
      }
    }
    has_underscores_ = has_any(rows_[0], "_");
  }

  absl::StatusOr<Maze> read() {
    if (pitch_ < 2 || (columns_ - 1) % pitch_ != 0) {
      return refusal(first_stray_row(),
                     "the walls and posts on this line are out of step with the others");
    }
    if (!has_underscores_ && rows_.size() % 2 == 0) {
      return refusal(rows_.size() - 1,
                     "rows of walls and of cells must alternate, and end in walls");
    }
    const std::size_t width = (columns_ - 1) / pitch_;
    const std::size_t height = has_underscores_ ? rows_.size() - 1 : rows_.size() / 2;
    if (const auto excess = excess_of(width, height, bytes_)) return refusal(0, *excess);
    lodestar::detail::announce(width * height * (sizeof(Terrain) + 1));
    maze_ = {
        .map = {static_cast<int>(width), static_cast<int>(height),
                std::vector<Terrain>(width * height, 1), std::vector<std::uint8_t>(width * height)},
        .first_line = lines_[0].number,
        .read_as = "thin-wall maze"};
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      lodestar::detail::checkpoint(columns_);
      if (absl::Status status = read_row(row); !status.ok()) return status;
    }
    take_gaps_as_ends(maze_, std::move(gaps_));
    return std::move(maze_);
  }

 private:
  absl::Status refusal(std::size_t row, absl::string_view cause) const {
    return source_.error(lines_[row].number, cause);
  }

  /// The first row with a post or a wall where the top row's spacing has none.
  std::size_t first_stray_row() const {
    const std::size_t step = rows_[0].find_first_of("+|", 1);
    const auto is_stray = [&](const std::string& row) {
      for (std::size_t x = 0; x < row.size(); ++x) {
        if ((row[x] == '|' || row[x] == '+') && x % step != 0) return true;
      }
      return row.size() > rows_[0].size();
    };
    return (std::ranges::find_if(rows_, is_stray) - rows_.begin()) % rows_.size();
  }

  bool has_cells(std::size_t row) const { return has_underscores_ ? row > 0 : row % 2 == 1; }

  absl::Status read_row(std::size_t row) {
    // The cells on this row, or else above it.
    const int y = static_cast<int>(has_underscores_ ? row : (row + 1) / 2) - 1;
    const absl::string_view posts = has_underscores_ ? "|+_ " : has_cells(row) ? "| " : "|+- ";
    // With neither a post here nor all of them on top, `|` may be a wall that fills a cell.
    const bool lacks_posts = !has_cells(row) && !has_underscores_ && !has_any(rows_[row], "+") &&
                             has_any(lines_[row].text, "|") && rows_[0].find('+', 1) > pitch_;
    if (lacks_posts) return refusal(row, kNoLattice);
    const std::string text = rows_[row] + std::string(columns_ - rows_[row].size(), ' ');
    for (int x = -1; x < maze_.map.width; ++x) {
      const std::size_t post = (x + 1) * pitch_;
      if (!absl::StrContains(posts, text[post])) return misplaced(row, post);
      if (has_cells(row)) note_side({x, y}, kWallRight, text[post] == '|');
      if (x < 0) continue;
      if (absl::Status status = read_between_posts(row, text, {x, y}); !status.ok()) return status;
    }
    return absl::OkStatus();
  }

  absl::Status read_between_posts(std::size_t row, absl::string_view text, Point cell) {
    const std::size_t column = cell.x * pitch_ + 1;
    const absl::string_view inside = text.substr(column, pitch_ - 1);
    const absl::string_view wall = has_underscores_ ? "_" : has_cells(row) ? "" : "-";
    const bool is_wall = has_any(inside, wall);
    // A mark would hide an underscore, so there it can stand only above the border.
    const bool may_mark =
        has_cells(row) && (wall.empty() || pitch_ > 2 || cell.y + 1 == maze_.map.height);
    const std::size_t odd =
        inside.find_first_not_of(absl::StrCat(wall, may_mark ? "SG" : "", is_wall ? "" : " "));
    if (odd != absl::string_view::npos) return misplaced(row, column + odd);
    if (!wall.empty()) note_side(cell, kWallBelow, is_wall);
    if (has_any(inside, "S") && has_any(inside, "G")) return refusal(row, kNoLattice);
    if (has_any(inside, "S")) maze_.starts.push_back(cell);
    if (has_any(inside, "G")) maze_.goals.push_back(cell);
    return absl::OkStatus();
  }

  /// A cell at -1 is outside, so that its side is the left or the top of the border.
  void note_side(Point cell, std::uint8_t side, bool is_wall) {
    Map& map = maze_.map;
    const Point beyond = side == kWallRight ? Point{cell.x + 1, cell.y} : Point{cell.x, cell.y + 1};
    if (map.contains(cell) && map.contains(beyond)) {
      if (is_wall) map.thin_walls[static_cast<std::size_t>(cell.y) * map.width + cell.x] |= side;
    } else if (!is_wall) {
      gaps_.push_back(map.contains(cell) ? cell : beyond);
    }
  }

  absl::Status misplaced(std::size_t row, std::size_t column) const {
    return refusal(row, absl::StrCat("column ", column + 1,
                                     " of this thin-wall drawing is not a whole "
                                     "wall, a post, or a mark inside a cell; --start and --goal "
                                     "can take the place of marks, and --symbols can name them"));
  }

  const Source& source_;
  std::span<const Line> lines_;
  std::vector<std::string> rows_;
  std::size_t columns_ = 0;
  std::size_t bytes_ = 0;
  std::size_t pitch_ = 0;
  bool has_underscores_ = false;
  Maze maze_;
  std::vector<Point> gaps_;
};

}  // namespace

bool is_thin_wall_drawing(std::span<const Line> rows) {
  static const SymbolCodes kUsual;
  if (rows.size() < 2) return false;
  const std::string top = strokes_of(lodestar::detail::trimmed(rows[0].text), kUsual);
  const bool has_lid = has_any(top, "-_") && has_only(top, "-_+| SG");
  return has_lid && std::ranges::any_of(rows.subspan(1), [](const Line& row) {
           return has_any(strokes_of(row.text, kUsual), "|");
         });
}

absl::StatusOr<Maze> read_thin_walls(const Source& source, std::span<const Line> rows,
                                     const Symbols& named) {
  return Lattice(source, rows, SymbolCodes(std::nullopt, named)).read();
}

std::string write_thin_walls(const Maze& maze) {
  const Map& map = maze.map;
  const auto is_closed = [&](Point a, Point b) {
    return map.at(a) == kWall || map.at(b) == kWall || map.parts(a, b);
  };
  std::string text;
  for (int y = 0; y <= map.height; ++y) {
    for (int x = 0; x < map.width; ++x) text += is_closed({x, y - 1}, {x, y}) ? "+---" : "+   ";
    text += "+\n";
    if (y == map.height) break;
    for (int x = 0; x < map.width; ++x) text += is_closed({x - 1, y}, {x, y}) ? "|   " : "    ";
    text += "|\n";
  }
  const std::size_t line = 4 * map.width + 2;
  for (const Point goal : maze.goals) text[(2 * goal.y + 1) * line + 4 * goal.x + 2] = 'G';
  for (const Point start : maze.starts) text[(2 * start.y + 1) * line + 4 * start.x + 2] = 'S';
  return text;
}

}  // namespace lodestar::grid::detail

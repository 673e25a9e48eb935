#include <algorithm>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/detail/lists.hpp>
#include <lodestar/puzzles/detail/stated_length.hpp>
#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/grid/detail/drawing.hpp>
#include <lodestar/puzzles/grid/detail/legend.hpp>
#include <lodestar/puzzles/grid/detail/thin_walls.hpp>
#include <lodestar/puzzles/grid/maze_text.hpp>

namespace lodestar::grid {
namespace {

using detail::Drawing;
using detail::Role;
using detail::SymbolCodes;

/// The rows of a thin-wall drawing, without a number above it, or none if it is another form.
std::span<const Line> thin_wall_rows(const Drawing& drawing) {
  const auto rows =
      std::span(drawing.rows).subspan(detail::numbers_in_header(drawing.rows[0].text) ? 1 : 0);
  return detail::is_thin_wall_drawing(rows) ? rows : rows.first(0);
}

/// In a JSON object, pairs are the places of walls or pieces, and no maze two cells wide.
bool lists_coordinates(const Source& source, const Drawing& drawing) {
  return absl::StartsWith(absl::StripLeadingAsciiWhitespace(source.text()), "{") &&
         absl::StrContains(source.text().substr(0, kBytesToRecognise), "\":") &&
         std::ranges::all_of(drawing.rows, [](const Line& row) {
           return lodestar::detail::has_only(row.text, "0123456789, \t\r\n") &&
                  std::ranges::count(row.text, ',') == 1;
         });
}

/// JSON on one line may go on after the last row.
void add_keys_after(const Source& source, Drawing& drawing) {
  const Line& last = drawing.rows.back();
  absl::string_view rest =
      source.text().substr(last.text.data() + last.text.size() - source.text().data());
  rest = rest.substr(0, rest.find_first_of("\r\n"));
  if (absl::StrContains(rest, "\":"))
    drawing.unused.push_back({lodestar::detail::trimmed(rest, "]}, "), last.number});
}

/// By drawing. A line that gives one is no longer unused.
std::vector<std::optional<KnownLength>> take_lengths(std::vector<KnownLength> stated,
                                                     std::vector<Drawing>& drawings) {
  std::vector<lodestar::detail::LineRange> places;
  places.reserve(drawings.size());
  for (const Drawing& drawing : drawings)
    places.push_back({drawing.rows[0].number, drawing.rows.back().number});
  auto lengths = lodestar::detail::lengths_of(places, std::move(stated));
  for (std::size_t i = 0; i < drawings.size(); ++i) {
    if (!lengths[i]) continue;
    // A line under one maze is taken for the heading of the next.
    for (Drawing& drawing : std::span(drawings).subspan(i, i + 1 < drawings.size() ? 2 : 1))
      std::erase_if(drawing.unused,
                    [&](const Line& line) { return line.number == lengths[i]->line; });
  }
  return lengths;
}

absl::StatusOr<Maze> read_drawing(const Source& source, const Drawing& drawing,
                                  const SymbolCodes& symbols, bool only_digits,
                                  Entry<Maze>& entry) {
  std::vector<std::string>& notes = entry.notes;
  if (!drawing.unused.empty()) {
    const std::size_t more = drawing.unused.size() - 1;
    notes.push_back(absl::StrCat(
        detail::not_used(drawing.unused[0]), more > 0 ? ", nor " + counted(more, "other line") : "",
        "; --start x,y, --goal x,y and --symbols can say what a maze does not"));
  }
  if (drawing.rows.size() > detail::kMostRows) {
    return source.error(drawing.rows[0].number,
                        absl::StrCat("the maze is past the limit of ", kMaxSide, " rows"));
  }
  const std::span<const Line> lattice = thin_wall_rows(drawing);
  // Its rows alternate, so a lost one would show.
  if (!lattice.empty() && !symbols.named().names(Role::wall)) {
    absl::StatusOr<Maze> maze = detail::read_thin_walls(source, lattice, symbols.named());
    if (maze.ok() || !symbols.walls()) return maze;
  }
  if (drawing.doubtful_gap != 0) {
    return source.error(drawing.doubtful_gap,
                        "this empty line or comment may part two mazes or lie inside one: remove "
                        "it, give the next maze a title, or draw open floor with '.'");
  }
  const absl::StatusOr<detail::Cells> cells = detail::cells_of(source, drawing.rows, symbols);
  if (!cells.ok()) return cells.status();
  for (std::size_t y = 0; only_digits && y < cells->rows.size(); ++y) {
    if (!absl::StrContains(cells->rows[y], detail::code::kCost)) continue;
    return source.error(
        cells->lines[y].number,
        absl::StrCat("the cost '", cells->costs[0], "' is not a whole number from 0 to 9"));
  }
  notes.insert(notes.end(), cells->notes.begin(), cells->notes.end());
  if (cells->known_length) entry.known_length = cells->known_length;
  return detail::maze_from(source, *cells, symbols, notes);
}

/// Tables of other numbers and stray lines of other text are not mazes with a slip in them.
bool is_meant_as_maze(const Source& source, const Drawing& drawing, const SymbolCodes& symbols) {
  if (!thin_wall_rows(drawing).empty()) return true;
  std::string codes;
  for (const Line& row : drawing.rows) codes += symbols.codes_of(row.text);
  const bool has_start = lodestar::detail::has_any(codes, detail::code::kStarts);
  const bool has_goal = lodestar::detail::has_any(codes, detail::code::kGoals);
  const bool is_known = !absl::StrContains(codes, detail::code::kUnknown);
  if (drawing.rows.size() == 1) return has_start && codes.size() > 1 && (is_known || has_goal);
  const auto walls = std::ranges::count_if(
      codes, [](char code) { return absl::StrContains(detail::code::kWalls, code); });
  if ((has_start && has_goal) || 5 * walls > std::ssize(codes)) return true;
  const absl::StatusOr<detail::Cells> cells = detail::cells_of(source, drawing.rows, symbols);
  return cells.ok() && cells->costs.empty();
}

absl::StatusOr<std::vector<Entry<Maze>>> read_drawings(const Source& source,
                                                       const SymbolCodes& symbols,
                                                       bool only_digits) {
  auto lines = lodestar::detail::unfold_lists(source, source.lines());
  if (!lines.ok()) return lines.status();
  std::vector<KnownLength> stated;
  for (const Line& line : *lines) {
    lodestar::detail::make_room(stated);
    if (auto length = lodestar::detail::stated_length(line)) stated.push_back(*std::move(length));
  }
  std::vector<Drawing> drawings = detail::drawings_of(source, *std::move(lines), symbols);
  if (drawings.empty()) return source.error(1, "there is no puzzle: expected the rows of a maze");
  const auto is_list = [&](const Drawing& drawing) { return lists_coordinates(source, drawing); };
  if (std::ranges::all_of(drawings, is_list))
    return source.error(
        1, "this seems to be JSON that lists coordinates; draw the puzzle as rows of cells");
  add_keys_after(source, drawings.back());
  if (drawings.size() > 1) lodestar::detail::note_collection();
  std::vector<std::optional<KnownLength>> lengths = take_lengths(std::move(stated), drawings);
  std::vector<Entry<Maze>> mazes;
  mazes.reserve(drawings.size());
  for (Drawing& drawing : drawings) {
    Entry<Maze>& maze = mazes.emplace_back();
    maze.title = std::move(drawing.title);
    maze.known_length = std::move(lengths[mazes.size() - 1]);
    maze.value = read_drawing(source, drawing, symbols, only_digits, maze);
  }
  return mazes;
}

std::string write_matrix(const Maze& maze) {
  const Map& map = maze.map;
  std::vector<std::string> fields(map.cells.size(), "#");
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (map.cells[i] != kWall) fields[i] = to_decimal(Fraction(map.costs[i], map.cost_denominator));
  }
  for (const Point goal : maze.goals) fields[map.index(goal)] = "G";
  for (const Point start : maze.starts) fields[map.index(start)] = "S";
  std::string text;
  for (std::size_t i = 0; i < fields.size(); ++i)
    absl::StrAppend(&text, fields[i], (i + 1) % map.width == 0 ? "\n" : ",");
  return text;
}

}  // namespace

bool looks_like_maze(const Source& source, const WallSymbols& walls) {
  return detail::looks_like_maze(source, walls, {});
}

bool detail::looks_like_maze(const Source& source, const WallSymbols& walls,
                             const Symbols& symbols) {
  const auto lines = lodestar::detail::unfold_lists(source, source.head());
  if (!lines.ok()) return false;
  const SymbolCodes codes(walls, symbols);
  return std::ranges::any_of(
      detail::drawings_of(source, *lines, codes),
      [&](const Drawing& drawing) { return is_meant_as_maze(source, drawing, codes); });
}

absl::StatusOr<std::vector<Entry<Maze>>> detail::read_mazes(const Source& source,
                                                            const WallSymbols& walls,
                                                            const Symbols& symbols) {
  if (symbols.names_a_box() || symbols.names(Role::player_on_goal)) {
    return absl::InvalidArgumentError(
        "--symbols: a maze has only the roles wall, floor, start and goal");
  }
  return read_drawings(source, SymbolCodes(walls, symbols), false);
}

absl::StatusOr<std::vector<Entry<Maze>>> read_mazes(const Source& source,
                                                    const WallSymbols& walls) {
  return read_drawings(source, SymbolCodes(walls), true);
}

std::string write_maze(const Maze& maze) {
  if (!maze.map.thin_walls.empty()) return detail::write_thin_walls(maze);
  if (!maze.map.costs.empty()) return write_matrix(maze);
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

#include <algorithm>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/sokoban/detail/drawing.hpp>
#include <lodestar/puzzles/sokoban/detail/own_symbols.hpp>
#include <lodestar/puzzles/sokoban/level.hpp>

namespace lodestar::sokoban::detail {
namespace {

struct Tally {
  absl::string_view symbol;
  int count = 0;
};

/// Adds a row's symbols but spaces, in the order of their first use. False once they are more than
/// a level has roles.
bool add_to_tally(std::span<const absl::string_view> cells, std::vector<Tally>& tally) {
  constexpr std::size_t kMostSymbols = 8;
  for (const absl::string_view cell : cells) {
    if (cell == " ") continue;
    auto known = std::ranges::find(tally, cell, &Tally::symbol);
    if (known == tally.end()) known = tally.insert(known, {cell});
    ++known->count;
    if (tally.size() > kMostSymbols || cell.size() > 7) return false;
  }
  return cells.size() <= kMaxSide;
}

/// Whether three of the symbols could be the player, the boxes and the goals.
bool has_pieces(std::span<const Tally> tally) {
  const auto times = [&](int count) { return std::ranges::count(tally, count, &Tally::count); };
  return times(1) > 2 || (times(1) > 0 && std::ranges::any_of(tally, [&](const Tally& some) {
                            return some.count > 1 && times(some.count) > 1;
                          }));
}

/// A start, a goal and one stray symbol, unless that is B for a box.
bool is_a_maze_with_a_slip(std::span<const Tally> tally) {
  const auto has_one = [&](absl::string_view letters) {
    return std::ranges::any_of(tally, [&](const Tally& some) {
      return some.count == 1 && lodestar::detail::is_among(some.symbol, letters);
    });
  };
  return std::ranges::count(tally, 1, &Tally::count) > 2 && has_one("S") && has_one("G E") &&
         !has_one("B");
}

/// For the drawing that starts with the first of `lines`, whose number of rows is put in `height`.
std::optional<OwnSymbols> symbols_from(Lines lines, Parting parting, std::span<const Tally> top,
                                       absl::string_view wall, std::size_t& height) {
  std::vector<Tally> tally;
  std::size_t rows = 0;
  int spaces = 0;
  for (; rows < std::min(lines.size(), kMaxSide); ++rows) {
    const std::vector<absl::string_view> cells = cells_of(lines[rows].text, parting);
    const auto first = std::ranges::find(cells, wall);
    if (std::count(first, cells.end(), wall) < 2) break;
    height = std::max(height, rows + 1);
    if (!add_to_tally(cells, tally)) return std::nullopt;
    // Only what pads the top row too may lie outside the walls.
    const auto is_inside = [&](absl::string_view cell) {
      return cell != " " && std::ranges::count(top, cell, &Tally::symbol) == 0;
    };
    if (std::any_of(cells.begin(), first, is_inside) ||
        std::any_of(cells.rbegin(), std::find(cells.rbegin(), cells.rend(), wall), is_inside))
      return std::nullopt;
    spaces += static_cast<int>(std::count(first, cells.end(), " "));
  }
  if (rows < 3) return std::nullopt;
  // A symbol that is as common as the wall is half of it, as in "<>".
  const int walls = std::ranges::find(tally, wall, &Tally::symbol)->count;
  const auto is_outer = [&](const Tally& some) {
    return std::ranges::count(top, some.symbol, &Tally::symbol) > 0 && some.count == walls;
  };
  if (std::erase_if(tally, is_outer) > 1 || !has_pieces(tally) || is_a_maze_with_a_slip(tally))
    return std::nullopt;
  // Otherwise the pairs are a cell and a separator, or the walls are only thick.
  const auto is_wide_symbol = [&](absl::string_view pair) {
    return absl::ascii_isgraph(pair[0]) && !lodestar::detail::has_any(pair, ",;\t");
  };
  const auto is_no_cell = [&](const Tally& some) {
    return !is_wide_symbol(some.symbol) || lodestar::detail::has_any(some.symbol, wall);
  };
  if (parting == Parting::pairs &&
      (wall[1] == ' ' || !is_wide_symbol(wall) || std::ranges::any_of(tally, is_no_cell)))
    return std::nullopt;
  OwnSymbols own{.known = absl::StrCat("wall=", wall), .is_wide = parting == Parting::pairs};
  const auto name_floor = [&](auto floor) {
    absl::StrAppend(&own.known, ",floor=", floor->symbol);
    tally.erase(floor);
  };
  if (top.size() > 1 && tally.size() > 3) name_floor(tally.begin());
  const auto commonest = std::ranges::max_element(tally, {}, &Tally::count);
  if (tally.size() > 3 && commonest->count > spaces &&
      std::ranges::count(tally, commonest->count, &Tally::count) == 1)
    name_floor(commonest);
  for (const Tally& some : tally) absl::StrAppend(&own.pieces, " ", some.symbol);
  return own;
}

std::optional<OwnSymbols> symbols_in(Lines lines, std::span<const Parting> partings) {
  while (!lines.empty()) {
    std::size_t height = 1;
    for (const Parting parting : partings) {
      std::vector<Tally> top;
      if (!add_to_tally(cells_of(lines[0].text, parting), top) || top.size() > 2) continue;
      // What pads the top row comes before the wall.
      for (auto wall = top.rbegin(); wall != top.rend(); ++wall) {
        if (wall->count < 3) continue;
        if (auto own = symbols_from(lines, parting, top, wall->symbol, height)) return own;
      }
    }
    lines = lines.subspan(height);
  }
  return std::nullopt;
}

}  // namespace

std::optional<OwnSymbols> symbols_to_name(const Source& source) {
  const std::vector<Line> lines = source.head();
  constexpr Parting kPairs[] = {Parting::pairs};
  if (auto own = symbols_in(lines, kPairs)) return own;
  if (auto own = symbols_in(lines, kPartings)) return own;
  std::deque<std::string> texts;
  return symbols_in(unquoted(lines, texts), kPartings);
}

}  // namespace lodestar::sokoban::detail

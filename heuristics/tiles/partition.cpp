#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <optional>

#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

#include <lodestar/heuristics/tiles/partition.hpp>

namespace lodestar::tiles {
namespace {

/// Splits known to work well, for square boards with the blank at the top left. Each digit is a
/// cell's group. The last is that of Korf and Felner (2002).
constexpr std::array<absl::string_view, 4> kKnownLayouts = {
    "0011001100110222", "0000000011111111", "0000110011221222", "0001100011220112233322333"};

/// The goal, flipped so that the blank is nearest the top left. Goals then share their tables.
Board with_blank_at_top_left(const Board& goal) {
  const int blank = goal.cells_by_tile()[kBlank];
  Board flipped = goal;
  const bool flips_rows = 2 * (blank / goal.columns) >= goal.rows;
  if (flips_rows) std::ranges::reverse(flipped.tiles);
  if (flips_rows == (2 * (blank % goal.columns) >= goal.columns)) return flipped;
  for (auto row = flipped.tiles.begin(); row != flipped.tiles.end(); row += goal.columns)
    std::reverse(row, row + goal.columns);
  return flipped;
}

std::optional<Partition> known_layout(const Board& goal, const std::vector<int>& sizes) {
  Board board = with_blank_at_top_left(goal);
  std::swap(board.tiles[0], board.tiles[board.cells_by_tile()[kBlank]]);
  for (const absl::string_view layout : kKnownLayouts) {
    if (goal.rows != goal.columns || std::ssize(layout) != goal.cells()) continue;
    Partition partition(*std::ranges::max_element(layout) - '0' + 1);
    for (int cell = 1; cell < goal.cells(); ++cell)
      partition[layout[cell] - '0'].push_back(board.tiles[cell]);
    std::vector<int> own;
    for (const std::vector<Tile>& group : partition) own.push_back(static_cast<int>(group.size()));
    if (std::ranges::is_permutation(own, sizes)) return partition;
  }
  return std::nullopt;
}

/// The tiles in the order of a walk that sweeps bands two cells thick, to and fro, and ends near
/// the blank.
std::vector<Tile> in_bands(const Board& goal) {
  Board board = with_blank_at_top_left(goal);
  std::ranges::reverse(board.tiles);
  std::vector<Tile> tiles;
  for (int top = 0; top < goal.rows; top += 2) {
    for (int i = 0; i < goal.columns; ++i) {
      const int column = top % 4 == 0 ? i : goal.columns - 1 - i;
      for (int row = top; row < std::min(top + 2, goal.rows); ++row) {
        tiles.push_back(board.tiles[row * goal.columns + column]);
      }
    }
  }
  std::erase(tiles, kBlank);
  return tiles;
}

/// The sizes add up to the number of tiles.
Partition with_sizes(const Board& goal, const std::vector<int>& sizes) {
  if (std::optional<Partition> known = known_layout(goal, sizes)) return *std::move(known);
  const std::vector<Tile> tiles = in_bands(goal);
  Partition partition;
  for (auto next = tiles.begin(); const int size : sizes) {
    partition.emplace_back(next, next + size);
    next += size;
  }
  return partition;
}

Partition with_largest(const Board& goal, int largest) {
  std::vector<int> sizes;
  for (int left = goal.cells() - 1; left > 0; left -= largest)
    sizes.push_back(std::min(left, largest));
  return with_sizes(goal, sizes);
}

absl::StatusOr<std::vector<int>> partition_numbers(const std::vector<absl::string_view>& words) {
  std::vector<int> numbers;
  for (const absl::string_view word : words) {
    int& number = numbers.emplace_back();
    if (absl::SimpleAtoi(word, &number) && number >= 0 && number <= kMaxCells) continue;
    return absl::InvalidArgumentError(
        "expected group sizes, as in 6-6-3, or groups of tiles, as in 1 2 3/4 5 6/7 8");
  }
  return numbers;
}

absl::StatusOr<Partition> parse_group_sizes(absl::string_view text, const Board& goal) {
  const absl::StatusOr<std::vector<int>> sizes = partition_numbers(absl::StrSplit(text, '-'));
  if (!sizes.ok()) return sizes.status();
  if (std::ranges::count(*sizes, 0) > 0) return absl::InvalidArgumentError("a group has no tiles");
  if (sizes->size() == 1) return with_largest(goal, sizes->front());
  const int sum = std::accumulate(sizes->begin(), sizes->end(), 0);
  if (sum == goal.cells() - 1) return with_sizes(goal, *sizes);
  return absl::InvalidArgumentError(absl::StrCat("the sizes add up to ", sum, ", but a ", goal.rows,
                                                 "×", goal.columns, " board has ", goal.cells() - 1,
                                                 " tiles"));
}

}  // namespace

int detail::largest_small_group(int cells) {
  constexpr std::int64_t kMostPlacements = 8'000'000;
  int size = 0;
  for (std::int64_t placements = cells; placements <= kMostPlacements && size < cells;)
    placements *= cells - ++size;
  return size;
}

Partition default_partition(const Board& goal) {
  return with_largest(goal, std::min(detail::largest_small_group(goal.cells()), goal.cells() / 2));
}

absl::StatusOr<Partition> parse_partition(absl::string_view text, const Board& goal) {
  text = absl::StripAsciiWhitespace(text);
  if (absl::StrContains(text, '-') || text.find_first_of(" \t,/") == absl::string_view::npos)
    return parse_group_sizes(text, goal);
  Partition partition;
  for (const absl::string_view group : absl::StrSplit(text, '/', absl::SkipWhitespace())) {
    const absl::StatusOr<std::vector<int>> tiles =
        partition_numbers(absl::StrSplit(group, absl::ByAnyChar(" \t,"), absl::SkipEmpty()));
    if (!tiles.ok()) return tiles.status();
    partition.emplace_back(tiles->begin(), tiles->end());
  }
  if (partition.empty()) partition.emplace_back();
  if (absl::Status status = detail::check_partition(partition, goal); !status.ok()) return status;
  return partition;
}

absl::Status detail::check_partition(const Partition& partition, const Board& goal) {
  std::vector<bool> is_used(goal.cells());
  for (const std::vector<Tile>& group : partition) {
    if (group.empty()) return absl::InvalidArgumentError("a group has no tiles");
    for (const Tile tile : group) {
      if (tile == kBlank || tile >= goal.cells()) {
        return absl::InvalidArgumentError(
            absl::StrCat("there is no tile ", tile, "; the tiles are 1 to ", goal.cells() - 1));
      }
      if (is_used[tile]) {
        return absl::InvalidArgumentError(
            absl::StrCat("tile ", tile, " stands twice, so its moves would be counted twice"));
      }
      is_used[tile] = true;
    }
  }
  return absl::OkStatus();
}

}  // namespace lodestar::tiles

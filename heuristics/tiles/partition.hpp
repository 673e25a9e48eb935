#pragma once

#include <vector>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include <lodestar/puzzles/tiles/board.hpp>

namespace lodestar::tiles {

/// Groups of tiles, each of which gets a table. A tile in no group counts for nothing.
using Partition = std::vector<std::vector<Tile>>;

/// Compact groups whose tables are built in a moment: 6-6-3 on a 4×4 board. Tiles that are close at
/// home get in each other's way most, which is what a table can see.
Partition default_partition(const Board& goal);

/// Reads the sizes of all the groups, as in "7-8"; the size of the largest, as in "5"; or the
/// groups themselves, as in "1 2 3/4 5 6/7 8".
absl::StatusOr<Partition> parse_partition(absl::string_view text, const Board& goal);

namespace detail {

/// The most tiles that have at most 8 million placements on so many cells.
int largest_small_group(int cells);

/// Refuses a group with no tiles, the blank, a tile that the goal lacks, and a tile used twice.
absl::Status check_partition(const Partition& partition, const Board& goal);

}  // namespace detail
}  // namespace lodestar::tiles

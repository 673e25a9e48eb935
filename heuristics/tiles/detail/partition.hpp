#pragma once

#include <vector>

#include <lodestar/puzzles/tiles/board.hpp>

namespace lodestar::tiles::detail {

using Partition = std::vector<std::vector<Tile>>;

/// Splits a goal's tiles into compact groups, each as large as a table of about 10 MB allows.
/// Tiles that are close at home get in each other's way most, which is what a table can see.
Partition default_partition(const Board& goal);

}  // namespace lodestar::tiles::detail

#pragma once

#include <span>
#include <string>
#include <vector>

#include <lodestar/puzzles/replay.hpp>
#include <lodestar/puzzles/tiles/board.hpp>

namespace lodestar::tiles {

/// Moves the blank by the labels U, D, L and R. `slid`, if given, receives each tile that moved.
Replay replay(Board board, const Board& goal, std::span<const std::string> moves,
              std::vector<Tile>* slid = nullptr);

}  // namespace lodestar::tiles

#pragma once

#include <vector>

#include <lodestar/heuristics/sokoban/detail/fast/macro_moves.hpp>
#include <lodestar/solver/limits.hpp>

namespace lodestar::sokoban::detail {

/// The pushes of a forward solution, made shorter: where a box is set down between two macro moves,
/// it tries the other squares, the first and last among them. When the watchdog stops, or after a
/// fixed amount of work, it gives what it has.
std::vector<Push> tighten(const Board& board, std::vector<MacroMove> solution, Watchdog& watchdog);

}  // namespace lodestar::sokoban::detail

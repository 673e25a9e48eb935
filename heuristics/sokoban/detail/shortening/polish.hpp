#pragma once

#include <vector>

#include <lodestar/heuristics/sokoban/detail/fast/attempt.hpp>
#include <lodestar/heuristics/sokoban/detail/solve_context.hpp>

namespace lodestar::sokoban::detail {

/// Makes a solution of the forward game the context's answer, with as few pushes as a fixed amount
/// of work can find. A limit leaves the best so far. The work is not in the statistics, and does
/// not count against a node limit.
void polish(SolveContext& context, MacroGame& game, const std::vector<MacroMove>& macros);

}  // namespace lodestar::sokoban::detail

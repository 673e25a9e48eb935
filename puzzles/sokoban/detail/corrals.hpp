#pragma once

#include <optional>
#include <vector>

#include <lodestar/puzzles/sokoban/detail/layout.hpp>

namespace lodestar::sokoban::detail {

/// The pushes into the PI-corral that has the fewest, or nothing if there is no PI-corral. An empty
/// list proves a deadlock. The player's region must be marked, and the play be forward.
///
/// A corral is an area that boxes close to the player. It is a PI-corral if it still needs work,
/// and every push that could ever be the first of one of its boxes goes inward (I) and is open to
/// the player now (P).
///
/// Trying only these pushes keeps the optimum in pushes. Any solution makes one of them, and can
/// make it first: the box goes where nothing before that push could go, and only frees a square.
/// The order changes the walks, so in moves only the deadlock holds.
std::optional<std::vector<Push>> pi_corral_pushes(const Layout& layout);

}  // namespace lodestar::sokoban::detail

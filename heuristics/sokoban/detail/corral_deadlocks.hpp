#pragma once

#include <absl/hash/hash.h>
#include <boost/unordered/unordered_flat_map.hpp>

#include <lodestar/puzzles/sokoban/detail/layout.hpp>

namespace lodestar::sokoban::detail {

/// Finds areas that the player can never clear, by a short search with only the boxes around each.
/// A box that leaves the area vanishes. Fewer boxes only make a level easier, so if even this game
/// is lost there is no solution, and both optima are kept. Verdicts are remembered.
class CorralDeadlocks {
 public:
  explicit CorralDeadlocks(const Board& board) : board_(board) {}

  /// The player's region must be marked.
  bool is_deadlock(const Layout& layout, Square player);

 private:
  bool cannot_be_cleared(const Position& corral) const;

  const Board& board_;
  boost::unordered_flat_map<Position, bool, absl::Hash<Position>> verdicts_;
  Position corral_;
};

}  // namespace lodestar::sokoban::detail

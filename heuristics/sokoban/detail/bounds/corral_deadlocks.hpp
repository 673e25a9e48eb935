#pragma once

#include <absl/hash/hash.h>
#include <boost/unordered/unordered_flat_map.hpp>

#include <lodestar/puzzles/sokoban/detail/layout.hpp>

namespace lodestar::sokoban::detail {

/// Finds areas that the player can never clear, by a short search with only the boxes around each.
/// A box that can go where the player is free to walk vanishes. Fewer boxes only make a level
/// easier, so if even this game is lost there is no solution, and both optima are kept. Verdicts
/// are remembered.
class CorralDeadlocks {
 public:
  /// The most that it takes on. Beyond either, a corral counts as alive.
  struct Effort {
    std::size_t boxes;
    std::size_t positions;
  };

  CorralDeadlocks(const Board& board, Effort effort) : board_(board), effort_(effort) {}

  /// Marks the player's region.
  bool is_deadlock(Layout& layout, Square player);

 private:
  void find_corral(const Layout& layout, Square seed, PerSquare<bool>& seen);

  const Board& board_;
  Effort effort_;
  boost::unordered_flat_map<Position, bool, absl::Hash<Position>> verdicts_;
  Position corral_;
};

}  // namespace lodestar::sokoban::detail

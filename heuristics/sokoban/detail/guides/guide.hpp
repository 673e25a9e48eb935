#pragma once

#include <lodestar/heuristics/sokoban/detail/fast/macro_moves.hpp>

namespace lodestar::sokoban::detail {

/// Tells feature-space search what counts as progress. It is advice, and prunes nothing.
class Guide {
 public:
  /// In each, less is better.
  struct Estimate {
    int stranded = 0;    ///< Boxes that would be walled in.
    int steps_left = 0;  ///< Boxes still to be put somewhere.
    int distance = 0;    ///< Breaks ties.
  };

  virtual ~Guide() = default;

  /// Makes this the position that the calls below are about. It must stay as it is meanwhile.
  virtual Estimate look_at(const Position& position, const Layout& layout) = 0;
  /// For a move of the position's box number `box`.
  virtual Estimate after(std::size_t box, const MacroMove& macro) const = 0;
  /// About how many pushes that box needs to make progress.
  virtual int remoteness(std::size_t box) const = 0;
  /// Whether what it says of a position never depends on what it looked at before.
  virtual bool is_repeatable() const { return true; }
  /// Whether a box on this square is where it should be, with so many steps left.
  virtual bool is_packed(int steps_left, Square square) const = 0;
};

}  // namespace lodestar::sokoban::detail

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <lodestar/puzzles/sokoban/detail/sides.hpp>

namespace lodestar::sokoban::detail {

/// Any number of pushes of one box, while the others stand still.
struct MacroMove {
  Square from = kWall;
  Square to = kWall;
  Square player = kWall;  ///< Where the last push leaves him.
  std::uint16_t pushes = 0;
};

/// Finds the macro moves of a position, each with the fewest pushes and in constant time.
///
/// One survey tells how one more box would cut the floor. Lifting the box that moves then only
/// joins the parts that touch its square.
class MacroMoveFinder {
 public:
  explicit MacroMoveFinder(const Board& board)
      : board_(board), sides_(board), seen_(board.size()) {}

  /// Makes `layout` the position that the calls below are about.
  void look_at(const Layout& layout) { sides_.survey(layout); }
  /// The number of separate regions of free squares.
  int regions() const { return sides_.region_count(); }

  /// One for each live square and each side of it on which the player can end, shortest first. It
  /// stops soon after the first `most`, but never leaves out a single push. Valid until the next
  /// call.
  std::span<const MacroMove> of(Square box, Square player, std::size_t most = SIZE_MAX);

  // These are about the last call of `of`, and take references into its result.

  int regions_without_box() const { return regions() + 1 - regions_beside_; }
  int regions_after(const MacroMove& macro) const;
  /// Whether it lets the player into a region beside the box that was closed to him.
  bool opens_corral(const MacroMove& macro) const;
  /// The one that ends on `to` with the player able to walk to `player`, or null. It has no pushes
  /// if that is how things stand.
  const MacroMove* find(Square to, Square player) const;
  void append_pushes(const MacroMove& macro, std::vector<Push>& pushes) const;

 private:
  struct Link {
    std::uint16_t before;
    Direction direction;
    std::uint8_t stands;  // A bit for each neighbour of the box that the player can walk to.
    std::uint8_t joined;  // As from joined_sides.
  };

  bool is_free(Square square) const { return sides_.region(square) != 0 || square == box_; }
  const Link& link_of(const MacroMove& macro) const { return links_[&macro - macros_.data()]; }
  unsigned joined_sides(Square to) const;
  int part_of(Square square, Square to, unsigned joined) const;
  void add(const MacroMove& macro, std::size_t before, Direction direction);

  const Board& board_;
  Sides sides_;
  Square box_ = kWall;
  int regions_beside_ = 0;          // How many touch the box.
  std::vector<std::uint8_t> seen_;  // By square, the `stands` so far.
  std::vector<MacroMove> macros_;
  std::vector<Link> links_;
};

}  // namespace lodestar::sokoban::detail

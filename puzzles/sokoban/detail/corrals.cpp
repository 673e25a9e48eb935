#include <algorithm>

#include <lodestar/puzzles/sokoban/detail/corrals.hpp>

namespace lodestar::sokoban::detail {
namespace {

/// Grows a corral from one square, taking in whatever stands between it and being a PI-corral.
class Corral {
 public:
  explicit Corral(const Layout& layout)
      : layout_(layout),
        board_(layout.board()),
        seed_of_(board_.size(), kWall),
        members_(board_.size()) {}

  bool has_seen(Square square) const { return seed_of_[square] != kWall; }

  /// Whether a PI-corral grows from `seed`.
  bool grow_from(Square seed) {
    seed_ = seed;
    size_ = 0;
    take_in(seed);
    bool needs_work = false;
    for (std::size_t i = 0; i < size_; ++i) {
      const Square square = members_[i];
      needs_work |= layout_.has_box(square) != board_.is_goal(square);
      if (layout_.has_box(square) && !shut_in(square)) return false;
    }
    return needs_work;
  }

  std::vector<Push> pushes() const {
    std::vector<Push> pushes;
    for (const Square square : std::span(members_.data(), size_)) {
      if (!layout_.has_box(square)) continue;
      for (const Direction direction : kDirections) {
        const Shift shift = board_.shift(square, direction);
        if (layout_.allows(shift) && !board_.is_dead(shift.box)) {
          pushes.push_back({square, direction});
        }
      }
    }
    return pushes;
  }

 private:
  bool holds(Square square) const { return seed_of_[square] == seed_; }

  /// A box comes alone. A free square brings its whole area, and the boxes around that.
  void take_in(Square first) {
    const auto add = [&](Square square) {
      if (square == kWall || holds(square)) return;
      seed_of_[square] = seed_;
      members_[size_++] = square;
    };
    std::size_t i = size_;
    for (add(first); i < size_; ++i) {
      if (layout_.has_box(members_[i])) continue;
      for (const Square neighbour : board_.neighbours(members_[i])) add(neighbour);
    }
  }

  /// Makes each push of `box` inward and open now, or impossible until another member has moved.
  bool shut_in(Square box) {
    return std::ranges::all_of(kDirections, [&](Direction direction) {
      const Shift shift = board_.shift(box, direction);
      if (shift.stand == kWall || board_.is_dead(shift.box)) return true;
      if (holds(shift.box) && layout_.has_box(shift.box)) return true;
      const Square needed = layout_.is_reached(shift.stand) ? shift.box : shift.stand;
      if (layout_.is_reached(needed)) return false;
      take_in(needed);
      return true;
    });
  }

  const Layout& layout_;
  const Board& board_;
  PerSquare<Square> seed_of_;  // The seed of the last corral that took each square in.
  PerSquare<Square> members_;
  std::size_t size_ = 0;
  Square seed_ = kWall;
};

}  // namespace

std::optional<std::vector<Push>> pi_corral_pushes(const Layout& layout) {
  std::optional<std::vector<Push>> fewest;
  Corral corral(layout);
  for (Square seed = 1; seed < layout.board().size(); ++seed) {
    if (!layout.is_free(seed) || layout.is_reached(seed) || corral.has_seen(seed)) continue;
    if (!corral.grow_from(seed)) continue;
    std::vector<Push> pushes = corral.pushes();
    if (!fewest || pushes.size() < fewest->size()) fewest = std::move(pushes);
  }
  return fewest;
}

}  // namespace lodestar::sokoban::detail

#include <algorithm>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_set.hpp>

#include <lodestar/heuristics/sokoban/detail/bounds/corral_deadlocks.hpp>

namespace lodestar::sokoban::detail {
namespace {

constexpr std::size_t kMostVerdicts = 1 << 18;

/// The game on the boxes of one corral.
class CorralSearch {
 public:
  CorralSearch(const Board& board, const Position& corral)
      : board_(board),
        outside_(board, corral.boxes),
        player_(corral.player),
        open_(corral.boxes.size() + 1) {
    outside_.reach(player_);
    for (const Square box : corral.boxes) {
      const auto is_outside = [&](Square side) { return outside_.is_reached(side); };
      if (std::ranges::any_of(board.neighbours(box), is_outside)) gates_.push_back(box);
      outside_.remove_box(box);
    }
    open_.back().push_back(corral);
  }

  /// Tries the positions with the fewest boxes first, since most corrals can be cleared.
  bool is_lost(std::size_t most_positions) {
    for (std::size_t tried = 0; tried < most_positions;) {
      const auto fewest = std::ranges::find_if_not(open_, std::ranges::empty);
      if (fewest == open_.end()) return true;
      Position position = std::move(fewest->back());
      fewest->pop_back();
      Layout layout = lay_out(position);
      remove_escapers(position, layout);
      position.player = layout.is_reached(player_) ? player_ : layout.reach_only(position.player);
      if (!seen_.insert(position).second) continue;
      ++tried;
      const auto is_home = [&](Square box) { return board_.is_goal(box); };
      if (std::ranges::all_of(position.boxes, is_home)) return false;
      expand(position, layout);
    }
    return false;
  }

 private:
  /// No box stays outside, so the player's region there need not be walked again.
  Layout lay_out(const Position& position) const {
    Layout layout = outside_;
    for (const Square box : position.boxes) layout.add_box(box);
    for (const Square gate : gates_) layout.reach(gate);
    if (!layout.is_reached(position.player)) layout.reach_only(position.player);
    return layout;
  }

  bool is_safe(Layout& layout, Square box, const Shift& shift) const {
    return layout.allows(shift) && !board_.is_dead(shift.box) &&
           (board_.play() == Play::backward || !layout.freezes(box, shift.box));
  }

  void remove_escapers(Position& position, Layout& layout) const {
    const auto escapes = [&](Square box) {
      const bool can_leave = std::ranges::any_of(kDirections, [&](Direction direction) {
        const Shift shift = board_.shift(box, direction);
        return layout.is_reached(shift.box) && is_safe(layout, box, shift);
      });
      if (!can_leave) return false;
      layout.remove_box(box);
      layout.reach(box);
      return true;
    };
    while (std::erase_if(position.boxes, escapes) > 0) {
    }
  }

  void expand(const Position& position, Layout& layout) {
    for (const Square box : position.boxes) {
      for (const Direction direction : kDirections) {
        const Shift shift = board_.shift(box, direction);
        if (!is_safe(layout, box, shift)) continue;
        Position child = position;
        child.move_box(box, shift.box);
        child.player = shift.player;
        open_[position.boxes.size()].push_back(std::move(child));
      }
    }
  }

  const Board& board_;
  Layout outside_;  // No boxes, and the region marked in which the player starts.
  Square player_;
  Squares gates_;                            // The other squares that touch that region.
  std::vector<std::vector<Position>> open_;  // By the number of boxes.
  boost::unordered_flat_set<Position, absl::Hash<Position>> seen_;
};

}  // namespace

// The boxes around the free area of `seed`, and the boxes that touch those.
void CorralDeadlocks::find_corral(const Layout& layout, Square seed, PerSquare<bool>& seen) {
  Squares& boxes = corral_.boxes;
  boxes.clear();
  const auto note_box = [&](Square square) {
    if (layout.has_box(square) && boxes.size() <= effort_.boxes &&
        std::ranges::count(boxes, square) == 0) {
      boxes.push_back(square);
    }
  };
  PerSquare<Square> area(board_.size());
  seen[seed] = true;
  area[0] = seed;
  for (std::size_t i = 0, size = 1; i < size; ++i) {
    for (const Square next : board_.neighbours(area[i])) {
      note_box(next);
      if (layout.is_free(next) && !std::exchange(seen[next], true)) area[size++] = next;
    }
  }
  for (std::size_t i = boxes.size(); i-- > 0;)
    std::ranges::for_each(board_.neighbours(boxes[i]), note_box);
  std::ranges::sort(boxes);
}

bool CorralDeadlocks::is_deadlock(Layout& layout, Square player) {
  corral_.player = layout.reach_only(player);
  PerSquare<bool> seen(board_.size(), false);
  for (Square seed = 1; seed < board_.size(); ++seed) {
    if (!layout.is_free(seed) || layout.is_reached(seed) || seen[seed]) continue;
    find_corral(layout, seed, seen);
    if (corral_.boxes.size() > effort_.boxes) continue;
    if (verdicts_.size() >= kMostVerdicts) verdicts_.clear();
    const auto [verdict, is_new] = verdicts_.try_emplace(corral_);
    if (is_new) verdict->second = CorralSearch(board_, corral_).is_lost(effort_.positions);
    if (verdict->second) return true;
  }
  return false;
}

}  // namespace lodestar::sokoban::detail

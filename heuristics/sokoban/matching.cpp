#include <algorithm>
#include <utility>

#include <lodestar/heuristics/sokoban/detail/bounds/corral_deadlocks.hpp>
#include <lodestar/heuristics/sokoban/detail/bounds/distance_cache.hpp>
#include <lodestar/heuristics/sokoban/matching.hpp>

namespace lodestar::sokoban {
namespace {

using detail::Layout;
using detail::PushDistances;

constexpr std::size_t kLargestFloorForCorrals = 2048;  // The test walks over all of it.

/// Whether each push of `box` at a right angle to `line` takes it farther from every goal.
bool stepping_aside_is_a_detour(const Board& board, const PushDistances& distances, Square box,
                                Direction line, Square player) {
  const Square one = board.next(box, clockwise(line));
  const Square other = board.next(box, opposite(clockwise(line)));
  if (one == kWall || other == kWall) return true;
  const PushDistances::Row here = distances.row(box, player);
  return std::ranges::all_of(std::array{one, other}, [&](Square aside) {
    const PushDistances::Row there = distances.row(aside, box);
    return std::equal(here, here + board.goals().size(), there, [](auto now, auto then) {
      return then > now || then == detail::kUnreachable;
    });
  });
}

// Keeps both optima. Of two boxes side by side, the first to move must step out of their line. If
// that is a detour for either, whatever its goal, and they cannot both stay, they need two pushes
// more than their distances. No box is counted in two pairs.
int linear_conflicts(const PushDistances& distances, const Position& position, Layout& layout) {
  const Board& board = layout.board();
  int extra = 0;
  for (const Square box : position.boxes) {
    for (const Direction line : {Direction{2}, Direction{3}}) {
      const Square other = board.next(box, line);
      if (!layout.has_box(box) || !layout.has_box(other)) continue;
      if (board.is_goal(box) && board.is_goal(other)) continue;
      if (stepping_aside_is_a_detour(board, distances, box, line, position.player) &&
          stepping_aside_is_a_detour(board, distances, other, line, position.player)) {
        extra += 2;
        layout.remove_box(box);
        layout.remove_box(other);
      }
    }
  }
  return extra;
}

}  // namespace

struct Matching::Parts {
  Parts(Puzzle original, Watchdog& watchdog)
      : puzzle(std::move(original)),
        cache(puzzle.board(), watchdog),
        corrals(puzzle.board(), {.boxes = 6, .positions = 20}) {}

  Puzzle puzzle;
  detail::DistanceCache cache;
  detail::CorralDeadlocks corrals;
  Memo latest;  // Searches mostly ask about one position after a similar one.
  Memo spare;
};

absl::StatusOr<Matching> Matching::create(const Puzzle& puzzle, const Limits& limits) {
  Watchdog watchdog(limits);
  auto parts = std::make_shared<Parts>(puzzle, watchdog);
  if (watchdog.reached()) return watchdog.status();

  // The first matching takes cubic time, so it is made here, where a limit can stop it.
  Memo& first = parts->latest;
  first.distances = parts->cache.plain();
  first.assignment.start_from({}, *first.distances,
                              {puzzle.board().boxes(), puzzle.board().player()});
  for (Watchdog per_box(limits); first.assignment.match_next();) {
    if (per_box.should_stop()) return per_box.status();
  }
  return Matching(std::move(parts));
}

Matching::Value Matching::operator()(const Position& position) const {
  const Value value = advance(parts_->latest, {}, position, parts_->spare);
  std::swap(parts_->latest, parts_->spare);
  return value;
}

Matching::Value Matching::evaluate(const Position& position, Memo& memo) const {
  const Value value = (*this)(position);
  memo = parts_->latest;
  return value;
}

Matching::Value Matching::advance(const Memo& parent, const Push& /*push*/, const Position& child,
                                  Memo& memo) const {
  const Rules& rules = parts_->puzzle.rules();
  Layout layout(parts_->puzzle.board(), child.boxes);
  memo.distances =
      rules.frozen_goals ? parts_->cache.around_frozen(child, layout) : parts_->cache.plain();
  memo.assignment.start_from(parent.assignment, *memo.distances, child);
  const std::int64_t total = memo.assignment.total();
  if (total >= detail::kUnreachable) return kDeadEnd;

  if (rules.corral_deadlocks && layout.board().size() <= kLargestFloorForCorrals &&
      parts_->corrals.is_deadlock(layout, child.player))
    return kDeadEnd;
  return total + (rules.linear_conflicts ? linear_conflicts(*memo.distances, child, layout) : 0);
}

Declaration Matching::declaration() const {
  return detail::matching_declaration(parts_->puzzle.rules());
}

Declaration detail::matching_declaration(const Rules& rules) {
  const bool is_bare = !rules.linear_conflicts && !rules.frozen_goals && !rules.corral_deadlocks;
  return is_bare ? kConsistent : kAdmissible;
}

}  // namespace lodestar::sokoban

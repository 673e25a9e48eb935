#include <algorithm>

#include <lodestar/heuristics/sokoban/detail/obstructions.hpp>
#include <lodestar/heuristics/sokoban/detail/push_distances.hpp>

namespace lodestar::sokoban::detail {
namespace {

constexpr std::size_t kMostSteps = 20'000'000;  // About 0.3 s.

/// From the player's best side.
int pushes(const Board& board, const PushDistances& distances, Square box, std::size_t goal) {
  int least = kUnreachable;
  for (const Square player : board.neighbours(box)) {
    if (player != kWall) least = std::min(least, distances.row(box, player)[goal]);
  }
  return least;
}

}  // namespace

Obstructions::Obstructions(const Board& board, Watchdog& watchdog)
    : doorways_(board.size()), distances_(board.size(), static_cast<int>(board.size())) {
  const Squares& goals = board.goals();
  const PushDistances plain(board, goals, {}, watchdog);
  const Layout empty(board, {});
  for (Square square = 1; square < board.size() && !watchdog.should_stop(); ++square) {
    doorways_[square] = !empty.is_bypassed(square);
    for (std::size_t goal = 0; goal < goals.size(); ++goal) {
      distances_[square] = std::min(distances_[square], pushes(board, plain, square, goal));
    }
  }

  if (board.size() * board.size() * (goals.size() + 4) > kMostSteps) return;
  width_ = board.size();
  clashes_.resize(width_ * width_);
  for (Square blocker = 1; blocker < width_; ++blocker) {
    if (board.is_dead(blocker)) continue;
    const PushDistances around(board, goals, std::span(&blocker, 1), watchdog);
    if (watchdog.reached()) return;
    for (Square box = 1; box < width_; ++box) {
      bool is_kept = false;
      for (std::size_t goal = 0; goal < goals.size() && !is_kept && box != blocker; ++goal) {
        is_kept = goals[goal] != blocker && pushes(board, around, box, goal) == kUnreachable &&
                  pushes(board, plain, box, goal) != kUnreachable;
      }
      clashes_[blocker * width_ + box] += int{is_kept};
      clashes_[box * width_ + blocker] += int{is_kept};
    }
  }
}

}  // namespace lodestar::sokoban::detail

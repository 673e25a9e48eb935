#include <lodestar/heuristics/sokoban/detail/bounds/push_distances.hpp>
#include <lodestar/heuristics/sokoban/detail/fast/obstructions.hpp>

namespace lodestar::sokoban::detail {
namespace {

constexpr std::size_t kMostSteps = 20'000'000;  // About 0.1 s.

/// By goal, 1 if the box can get there from the player's best side.
void mark_served(const Board& board, const PushDistances& distances, Square box,
                 std::vector<int>& served) {
  served.assign(board.goals().size(), 0);
  for (const Square player : board.neighbours(box)) {
    if (player == kWall) continue;
    const PushDistances::Row row = distances.row(box, player);
    for (std::size_t goal = 0; goal < served.size(); ++goal)
      served[goal] |= int{row[goal] != kUnreachable};
  }
}

}  // namespace

Obstructions::Obstructions(const Board& board, Watchdog& watchdog) {
  const Squares& goals = board.goals();
  if (board.size() * board.size() * (goals.size() + 4) > kMostSteps) return;
  const PushDistances plain(board, goals, {}, watchdog);
  if (watchdog.reached()) return;
  std::vector<std::vector<int>> served_alone(board.size());
  for (Square box = 1; box < board.size(); ++box) mark_served(board, plain, box, served_alone[box]);
  std::vector<int> served;
  width_ = board.size();
  clashes_.resize(width_ * width_);
  for (Square blocker = 1; blocker < width_; ++blocker) {
    if (board.is_dead(blocker)) continue;
    const PushDistances around(board, goals, std::span(&blocker, 1), watchdog);
    if (watchdog.reached()) return;
    for (Square box = 1; box < width_; ++box) {
      if (box == blocker || board.is_dead(box)) continue;
      mark_served(board, around, box, served);
      bool is_kept = false;
      for (std::size_t goal = 0; goal < goals.size(); ++goal)
        is_kept |= served[goal] != served_alone[box][goal] && goals[goal] != blocker;
      clashes_[blocker * width_ + box] += int{is_kept};
      clashes_[box * width_ + blocker] += int{is_kept};
    }
  }
}

}  // namespace lodestar::sokoban::detail

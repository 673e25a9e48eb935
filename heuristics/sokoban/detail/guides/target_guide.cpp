#include <algorithm>
#include <utility>

#include <lodestar/heuristics/sokoban/detail/guides/target_guide.hpp>

namespace lodestar::sokoban::detail {

TargetGuide::TargetGuide(const Board& board, const Squares& targets, Watchdog& watchdog)
    : numbers_(board.size(), -1), distances_(board, targets, {}, watchdog) {
  if (watchdog.reached()) return;
  for (std::size_t i = 0; i < targets.size(); ++i) numbers_[targets[i]] = static_cast<int>(i);
  // The first matching takes cubic time, so it is made here, where a limit can stop it.
  assignment_.start_from({}, distances_, {board.boxes(), board.player()});
  while (!watchdog.should_stop() && assignment_.match_next()) {
  }
}

/// To the target that `box` is matched with. One that is out of reach counts as far.
int TargetGuide::pushes(PushDistances::Row row, std::size_t box) const {
  return std::min(row[assignment_.goal_of(box)], static_cast<int>(numbers_.size()));
}

Guide::Estimate TargetGuide::look_at(const Position& position, const Layout& /*layout*/) {
  std::swap(assignment_, previous_);
  assignment_.start_from(previous_, distances_, position);
  now_ = {.stranded = int{assignment_.total() >= kUnreachable}};
  for (std::size_t box = 0; box < position.boxes.size(); ++box) {
    now_.steps_left += int{!is_target(position.boxes[box])};
    now_.distance += pushes(assignment_.row(box), box);
  }
  return now_;
}

Guide::Estimate TargetGuide::after(std::size_t box, const MacroMove& macro) const {
  const int before = pushes(assignment_.row(box), box);
  int change = pushes(distances_.row(macro.to, macro.player), box) - before;
  if (is_target(macro.to)) {
    // The prices tell how many pushes are wasted, at least, if the box takes this target instead.
    const std::vector<std::int64_t>& prices = assignment_.prices();
    const std::int64_t waste =
        macro.pushes + prices[numbers_[macro.to]] - before - prices[assignment_.goal_of(box)];
    change = static_cast<int>(std::clamp<std::int64_t>(waste, 0, std::ssize(numbers_))) - 1;
  }
  return {now_.stranded, now_.steps_left + int{is_target(macro.from)} - int{is_target(macro.to)},
          now_.distance + change};
}

int TargetGuide::remoteness(std::size_t box) const {
  const int left = pushes(assignment_.row(box), box);
  return left == 0 ? kUnreachable : left;
}

}  // namespace lodestar::sokoban::detail

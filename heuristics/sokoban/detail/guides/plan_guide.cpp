#include <algorithm>
#include <utility>

#include <lodestar/heuristics/sokoban/detail/bounds/push_distances.hpp>
#include <lodestar/heuristics/sokoban/detail/guides/plan_guide.hpp>

namespace lodestar::sokoban::detail {

PlanGuide::PlanGuide(const Board& board, PackingPlan plan, int lean, Watchdog& watchdog)
    : plan_(std::move(plan)),
      lean_(lean),
      occupied_(1, std::vector<bool>(board.size())),
      deadlines_(board.size()),
      distances_(board.size(), static_cast<int>(board.size())) {
  Squares packed;
  for (const PackingStep& step : plan_) {
    std::erase(packed, step.from);
    const PushDistances distances(board, std::span(&step.to, 1), packed, watchdog);
    if (watchdog.reached()) return;
    auto& pushes = pushes_.emplace_back(board.size(), UINT16_MAX);
    for (Square box = 1; box < board.size(); ++box) {
      for (const Square player : board.neighbours(box)) {
        if (player != kWall)
          pushes[box] = std::min<int>(pushes[box], distances.row(box, player)[0]);
      }
      distances_[box] = std::min<int>(distances_[box], pushes[box]);
      if (step.from == kWall && pushes[box] != UINT16_MAX)
        deadlines_[box] = static_cast<int>(occupied_.size());
    }
    packed.push_back(step.to);
    occupied_.push_back(occupied_.back());
    occupied_.back()[step.from] = false;
    occupied_.back()[step.to] = true;
  }
}

Guide::Estimate PlanGuide::look_at(const Position& position, const Layout& layout) {
  boxes_ = position.boxes;
  near_.assign(1, {0, kWall});
  int lacking = 0;
  Square missing = kWall;  // The exclusive or of the squares that lack a box.
  for (int stage = 1; stage <= last_stage(); ++stage) {
    const auto [from, to] = plan_[stage - 1];
    for (const auto& [square, change] : {std::pair(from, -1), std::pair(to, 1)}) {
      if (!layout.is_free(square)) continue;
      lacking += change;
      missing ^= square;
    }
    if (lacking <= 1) near_.push_back({stage, missing});
  }
  const int stage = stage_after(kWall, kWall);
  const Waiting overdue = waiting(stage, kWall, kWall);
  const int stranded = std::ranges::max(overdue);
  peaks_.assign(1, 0);
  for (int step = 0; step <= last_stage(); ++step)
    peaks_.push_back(peaks_.back() + int{step >= stage && overdue[step] == stranded});
  now_ = {stranded, last_stage() - stage};
  for (const Square box : boxes_) now_.distance += lean_ * distances_[box];
  return now_;
}

Guide::Estimate PlanGuide::after(std::size_t /*box*/, const MacroMove& macro) const {
  const int stage = stage_after(macro.from, macro.to);
  Estimate next = now_;
  next.steps_left = last_stage() - stage;
  next.stranded = stranded_after(stage, macro);
  next.distance += lean_ * (distances_[macro.to] - distances_[macro.from]);
  return next;
}

int PlanGuide::remoteness(std::size_t box) const {
  return now_.steps_left == 0 ? 0 : pushes_[last_stage() - now_.steps_left][boxes_[box]];
}

int PlanGuide::stage_after(Square from, Square to) const {
  return std::find_if(near_.rbegin(), near_.rend(),
                      [&](const NearStage& near) {
                        return (near.missing == kWall || near.missing == to) &&
                               (from == to || !occupied_[near.stage][from]);
                      })
      ->stage;
}

// By step, how many boxes are past their deadline then. Each step that takes a new box should take
// the one whose deadline is nearest.
PlanGuide::Waiting PlanGuide::waiting(int stage, Square from, Square to) const {
  Waiting boxes(last_stage() + 1, 0);
  for (const Square box : boxes_) {
    const Square square = box == from ? to : box;
    if (!occupied_[stage][square]) ++boxes[std::max(deadlines_[square], stage)];
  }
  for (int step = stage + 1; step <= last_stage(); ++step)
    boxes[step] += boxes[step - 1] - int{plan_[step - 1].from == kWall};
  return boxes;
}

// Within a stage, one box more or less waits between the old deadline and the new.
int PlanGuide::stranded_after(int stage, const MacroMove& macro) const {
  if (last_stage() - stage != now_.steps_left)
    return std::ranges::max(waiting(stage, macro.from, macro.to));
  const int peaks = peaks_[deadlines_[macro.to]] - peaks_[deadlines_[macro.from]];
  return now_.stranded + int{peaks < 0} - int{peaks == peaks_.back() && peaks > 0};
}

}  // namespace lodestar::sokoban::detail

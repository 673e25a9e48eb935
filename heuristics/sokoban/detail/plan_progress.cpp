#include <algorithm>
#include <utility>

#include <lodestar/heuristics/sokoban/detail/plan_progress.hpp>
#include <lodestar/heuristics/sokoban/detail/push_distances.hpp>

namespace lodestar::sokoban::detail {

PlanProgress::PlanProgress(const Board& board, PackingPlan plan, Watchdog& watchdog)
    : plan_(std::move(plan)),
      occupied_(1, std::vector<bool>(board.size())),
      deadlines_(board.size()) {
  Squares packed;
  for (const PackingStep& step : plan_) {
    if (step.from == kWall) {
      const PushDistances distances(board, std::span(&step.to, 1), packed, watchdog);
      if (watchdog.reached()) return;
      for (Square box = 1; box < board.size(); ++box) {
        const bool serves = std::ranges::any_of(board.neighbours(box), [&](Square player) {
          return player != kWall && distances.row(box, player)[0] != kUnreachable;
        });
        if (serves) deadlines_[box] = static_cast<int>(occupied_.size());
      }
    }
    std::erase(packed, step.from);
    packed.push_back(step.to);
    occupied_.push_back(occupied_.back());
    occupied_.back()[step.from] = false;
    occupied_.back()[step.to] = true;
  }
}

void PlanProgress::look_at(const Layout& layout) {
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
}

int PlanProgress::stage_after(Square from, Square to) const {
  return std::find_if(near_.rbegin(), near_.rend(),
                      [&](const NearStage& near) {
                        return (near.missing == kWall || near.missing == to) &&
                               (from == to || !is_packed(near.stage, from));
                      })
      ->stage;
}

// Each step that takes a new box should take the one whose deadline is nearest.
int PlanProgress::stranded(int stage, std::span<const Square> boxes, Square from, Square to) const {
  absl::FixedArray<std::int16_t, 128> due(last_stage() + 1, 0);
  for (const Square box : boxes) {
    const Square square = box == from ? to : box;
    if (!is_packed(stage, square)) ++due[std::max(deadlines_[square], stage)];
  }
  int waiting = due[stage];
  int most = waiting;
  for (int step = stage + 1; step <= last_stage(); ++step) {
    waiting += due[step] - int{plan_[step - 1].from == kWall};
    most = std::max(most, waiting);
  }
  return most;
}

}  // namespace lodestar::sokoban::detail

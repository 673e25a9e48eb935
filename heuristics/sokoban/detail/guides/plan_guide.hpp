#pragma once

#include <span>
#include <vector>

#include <lodestar/heuristics/sokoban/detail/guides/guide.hpp>
#include <lodestar/heuristics/sokoban/detail/guides/packing_plan.hpp>

namespace lodestar::sokoban::detail {

/// Measures positions against a packing plan. Stage s is what the plan's first s steps occupy.
class PlanGuide : public Guide {
 public:
  /// Ties go to moves toward the plan's squares if `lean` is 1, away from them if it is -1, and to
  /// short moves if it is 0. Not to be used if the watchdog has stopped.
  PlanGuide(const Board& board, PackingPlan plan, int lean, Watchdog& watchdog);

  Estimate look_at(const Position& position, const Layout& layout) override;
  Estimate after(std::size_t box, const MacroMove& macro) const override;
  int remoteness(std::size_t box) const override;
  bool is_packed(int steps_left, Square square) const override {
    return occupied_[last_stage() - steps_left][square];
  }

 private:
  using Waiting = PerSquare<std::int16_t>;
  struct NearStage {
    int stage;
    Square missing;  // Or kWall.
  };

  int last_stage() const { return static_cast<int>(plan_.size()); }
  /// The latest stage whose squares all hold a box, after such a move.
  int stage_after(Square from, Square to) const;
  Waiting waiting(int stage, Square from, Square to) const;
  int stranded_after(int stage, const MacroMove& macro) const;

  PackingPlan plan_;
  int lean_;
  std::vector<std::vector<bool>> occupied_;         // By stage and square.
  std::vector<std::vector<std::uint16_t>> pushes_;  // By step and square, to that step's square.
  // By square: the last step that a box there could serve, counted from 1, or 0.
  std::vector<int> deadlines_;
  std::vector<int> distances_;  // By square, to the nearest of the plan's.

  // About the position that was last looked at.
  std::span<const Square> boxes_;
  Estimate now_;
  std::vector<int> peaks_;       // By step: how many earlier ones have the most boxes waiting.
  std::vector<NearStage> near_;  // The stages that lack at most one box, in order.
};

}  // namespace lodestar::sokoban::detail

#pragma once

#include <span>
#include <vector>

#include <lodestar/heuristics/sokoban/detail/packing_plan.hpp>
#include <lodestar/puzzles/sokoban/detail/layout.hpp>

namespace lodestar::sokoban::detail {

/// Measures positions against a packing plan. Stage s is what the plan's first s steps occupy.
class PlanProgress {
 public:
  /// Not to be used if the watchdog has stopped.
  PlanProgress(const Board& board, PackingPlan plan, Watchdog& watchdog);

  int last_stage() const { return static_cast<int>(plan_.size()); }
  bool is_packed(int stage, Square square) const { return occupied_[stage][square]; }

  /// Makes `layout` the position that the calls below are about.
  void look_at(const Layout& layout);
  /// The latest stage whose squares all hold a box.
  int stage() const { return stage_after(kWall, kWall); }
  int stage_after(Square from, Square to) const;

  /// How many boxes the rest of the plan would wall in before it has a use for them.
  int stranded(int stage, std::span<const Square> boxes, Square from = kWall,
               Square to = kWall) const;
  /// The last step that a box on this square could serve, counted from 1, or 0.
  int deadline(Square square) const { return deadlines_[square]; }

 private:
  struct NearStage {
    int stage;
    Square missing;  // Or kWall.
  };

  PackingPlan plan_;
  std::vector<std::vector<bool>> occupied_;  // By stage and square.
  std::vector<int> deadlines_;
  std::vector<NearStage> near_;  // The stages that lack at most one box, in order.
};

}  // namespace lodestar::sokoban::detail

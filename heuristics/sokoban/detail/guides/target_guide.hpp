#pragma once

#include <vector>

#include <lodestar/heuristics/sokoban/detail/bounds/assignment.hpp>
#include <lodestar/heuristics/sokoban/detail/guides/guide.hpp>

namespace lodestar::sokoban::detail {

/// Leads the boxes to some squares in any order. The distance is that of a minimum-cost matching.
class TargetGuide : public Guide {
 public:
  /// A target for each box. Not to be used if the watchdog has stopped.
  TargetGuide(const Board& board, const Squares& targets, Watchdog& watchdog);

  Estimate look_at(const Position& position, const Layout& layout) override;
  Estimate after(std::size_t box, const MacroMove& macro) const override;
  int remoteness(std::size_t box) const override;
  /// Which of several equal matchings it has depends on the one before.
  bool is_repeatable() const override { return false; }
  bool is_packed(int /*steps_left*/, Square square) const override { return is_target(square); }

 private:
  bool is_target(Square square) const { return numbers_[square] >= 0; }
  int pushes(PushDistances::Row row, std::size_t box) const;

  std::vector<int> numbers_;  // By square: its place among the targets, or -1.
  PushDistances distances_;
  Assignment assignment_;
  Assignment previous_;
  Estimate now_;
};

}  // namespace lodestar::sokoban::detail

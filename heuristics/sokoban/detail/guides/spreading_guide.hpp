#pragma once

#include <vector>

#include <lodestar/heuristics/sokoban/detail/guides/guide.hpp>

namespace lodestar::sokoban::detail {

/// Leads the boxes away from where they start, to make room for a search from the other end.
class SpreadingGuide : public Guide {
 public:
  explicit SpreadingGuide(const Board& board) : steps_(board.size(), -1) {
    Squares queue = board.boxes();
    for (const Square start : queue) steps_[start] = 0;
    for (std::size_t i = 0; i < queue.size(); ++i) {
      for (const Square next : board.neighbours(queue[i])) {
        if (next == kWall || steps_[next] >= 0) continue;
        steps_[next] = steps_[queue[i]] + 1;
        queue.push_back(next);
      }
    }
  }

  Estimate look_at(const Position& position, const Layout& /*layout*/) override {
    distance_ = 0;
    for (const Square box : position.boxes) distance_ -= steps_[box];
    return {.distance = distance_};
  }
  Estimate after(std::size_t /*box*/, const MacroMove& macro) const override {
    return {.distance = distance_ + steps_[macro.from] - steps_[macro.to]};
  }
  int remoteness(std::size_t /*box*/) const override { return 0; }
  bool is_packed(int /*steps_left*/, Square /*square*/) const override { return false; }

 private:
  std::vector<int> steps_;  // By square, from the nearest start.
  int distance_ = 0;
};

}  // namespace lodestar::sokoban::detail

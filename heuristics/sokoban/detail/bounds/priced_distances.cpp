#include <algorithm>

#include <lodestar/heuristics/sokoban/detail/bounds/assignment.hpp>
#include <lodestar/heuristics/sokoban/detail/bounds/priced_distances.hpp>

namespace lodestar::sokoban::detail {

PricedDistances::PricedDistances(const Board& board, Watchdog& watchdog)
    : sides_(board), prices_(board.size()), costs_(board.size()) {
  const Squares& goals = board.goals();
  const PushDistances distances(board, goals, {}, watchdog);
  if (watchdog.reached()) return;
  Assignment assignment;
  assignment.start_from({}, distances, {board.boxes(), board.player()});
  while (assignment.match_next()) {
    if (watchdog.should_stop()) return;
  }
  if (assignment.total() < kUnreachable) {
    for (std::size_t i = 0; i < goals.size(); ++i) {
      prices_[goals[i]] = static_cast<std::int32_t>(assignment.prices()[i]);
      sum_of_prices_ += prices_[goals[i]];
    }
  }

  sides_.survey(Layout(board, {}));
  for (Square box = 1; box < board.size() && !watchdog.should_stop(); ++box) {
    for (const Square player : board.neighbours(box)) {
      if (player == kWall) continue;
      const PushDistances::Row row = distances.row(box, player);
      std::int32_t& cost = costs_[box][sides_.side_of(box, player)];
      cost = kUnreachable;
      for (std::size_t i = 0; i < goals.size(); ++i)
        cost = std::min(cost, row[i] + price(goals[i]));
    }
  }
}

}  // namespace lodestar::sokoban::detail

#include <algorithm>
#include <numeric>

#include <boost/container/static_vector.hpp>

#include <lodestar/heuristics/sokoban/detail/bounds/push_distances.hpp>

namespace lodestar::sokoban::detail {

PushDistances::PushDistances(const Board& board, std::span<const Square> targets,
                             std::span<const Square> fixed, Watchdog& watchdog)
    : sides_(board), first_place_{0}, width_(targets.size()) {
  const Layout layout(board, fixed);
  sides_.survey(layout);
  for (Square square = 0; square < board.size(); ++square) {
    first_place_.push_back(first_place_.back() + std::max(sides_.count(square), 1));
  }
  const std::size_t places = first_place_.back();
  if (!watchdog.allows(places * width_ * sizeof(std::int32_t))) return;
  std::fill_n(table_.extend(places * width_), places * width_, kUnreachable);

  std::vector<boost::container::static_vector<std::uint32_t, 4>> predecessors(places);
  for (Square from = 1; from < board.size(); ++from) {
    for (const Direction direction : kDirections) {
      const Shift shift = board.shift(from, direction);
      if (layout.is_free(from) && layout.is_free(shift.stand) && layout.is_free(shift.ahead)) {
        predecessors[place(shift.box, shift.player)].push_back(place(from, shift.stand));
      }
    }
  }

  std::vector<std::uint32_t> queue;
  for (std::size_t target = 0; target < width_ && !watchdog.should_stop(); ++target) {
    const auto distance = [&](std::uint32_t at) -> auto& { return table_[at * width_ + target]; };
    queue.resize(first_place_[targets[target] + 1] - first_place_[targets[target]]);
    std::iota(queue.begin(), queue.end(), first_place_[targets[target]]);
    for (const std::uint32_t arrived : queue) distance(arrived) = 0;
    for (std::size_t i = 0; i < queue.size(); ++i) {
      for (const std::uint32_t before : predecessors[queue[i]]) {
        if (distance(before) != kUnreachable) continue;
        distance(before) = distance(queue[i]) + 1;
        queue.push_back(before);
      }
    }
  }
}

}  // namespace lodestar::sokoban::detail

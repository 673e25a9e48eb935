#include <algorithm>
#include <bit>
#include <cstdint>
#include <deque>
#include <utility>

#include <lodestar/heuristics/sokoban/detail/bounds/pattern_builder.hpp>

namespace lodestar::sokoban::detail {
namespace {

std::span<const Square> view(const Group& boxes) { return {boxes.data(), boxes.size()}; }

/// Calls `visit` for each way to add `count` of `squares` to `group`, until it returns false.
bool for_each_group(std::span<const Square> squares, std::size_t count, Group& group,
                    const auto& visit) {
  if (count == 0) return visit(std::as_const(group));
  for (std::size_t i = 0; i < squares.size(); ++i) {
    group.push_back(squares[i]);
    if (!for_each_group(squares.subspan(i + 1), count - 1, group, visit)) return false;
    group.pop_back();
  }
  return true;
}

class Builder {
 public:
  Builder(const Board& board, const PricedDistances& priced, std::size_t size, Patterns& patterns,
          Watchdog& watchdog)
      : board_(board),
        priced_(priced),
        size_(size),
        smaller_(patterns),
        patterns_(patterns),
        watchdog_(watchdog),
        marks_(combinations(patterns.live_count(), size)),
        ranks_(board.size()),
        layout_(board, {}) {
    for (Square square = 1; square < board.size(); ++square) {
      for (std::size_t i = 0; i < size; ++i) {
        ranks_[square][i] = combinations(patterns.live_number(square), i + 1);
      }
    }
  }

  /// Breadth-first search, which each group of goals joins when the cost reaches its price.
  void add_penalties() {
    std::deque<std::pair<std::int32_t, Group>> solved;
    Group group;
    for_each_group(board_.goals(), size_, group, [&](const Group& goals) {
      std::int32_t price = 0;
      for (const Square goal : goals) price += priced_.price(goal);
      solved.emplace_back(price, goals);
      return !watchdog_.should_stop();
    });
    std::ranges::sort(solved, {}, [](const auto& entry) { return entry.first; });

    for (std::int32_t cost = 0; !(solved.empty() && next_.empty()); ++cost) {
      for (std::deque<Entry> layer = std::exchange(next_, {}); !layer.empty(); layer.pop_front()) {
        if (watchdog_.should_stop()) return;
        settle(layer.front().boxes, layer.front().player, cost);
      }
      for (; !solved.empty() && solved.front().first == cost; solved.pop_front()) {
        if (watchdog_.should_stop()) return;
        const Group& goals = solved.front().second;
        for_each_unsettled(goals, [&](Square player) { settle(goals, player, cost); });
      }
    }
  }

  /// What the search never reached has no solution.
  void add_deadlocks() {
    Squares live;
    for (Square square = 1; square < board_.size(); ++square) {
      if (!board_.is_dead(square)) live.push_back(square);
    }
    Group group;
    for_each_group(live, size_, group, [&](const Group& boxes) {
      for_each_unsettled(boxes, [&](Square player) {
        if (priced_.cost(view(boxes), player) >= kUnreachable) return;
        if (smaller_.penalty(view(boxes), player) == kUnreachable) return;
        enter(boxes, player);
        patterns_.add(boxes, layout_, kUnreachable);
        leave(boxes);
      });
      return !watchdog_.should_stop();
    });
  }

 private:
  struct Entry {
    Group boxes;
    Square player;
  };
  /// Every region touches a box, so it is known by a bit for each side of each box.
  struct Marks {
    std::uint16_t settled;
    std::uint16_t queued;
  };

  Marks& marks_of(const Group& boxes) {
    std::size_t rank = 0;
    for (std::size_t i = 0; i < size_; ++i) rank += ranks_[boxes[i]][i];
    return marks_[rank];
  }

  std::uint16_t sides_where(const Group& boxes, const auto& holds) const {
    unsigned sides = 0;
    for (std::size_t i = 0; i < size_; ++i) {
      for (const Direction side : kDirections) {
        sides |= unsigned{holds(board_.next(boxes[i], side))} << (4 * i + side);
      }
    }
    return sides;
  }

  void for_each_unsettled(const Group& boxes, const auto& visit) {
    const Marks& marks = marks_of(boxes);
    const std::uint16_t open =
        sides_where(boxes, [&](Square square) { return square != kWall; }) & ~marks.settled;
    for (unsigned sides = open; (sides &= ~marks.settled) != 0; sides &= sides - 1) {
      const int bit = std::countr_zero(sides);
      const Square player = board_.next(boxes[bit / 4], bit % 4);
      if (std::ranges::find(boxes, player) == boxes.end()) visit(player);
    }
  }

  void enter(const Group& boxes, Square player) {
    for (const Square box : boxes) layout_.add_box(box);
    layout_.reach(player);
    marks_of(boxes).settled |=
        sides_where(boxes, [&](Square square) { return layout_.is_reached(square); });
  }

  void leave(const Group& boxes) {
    for (const Square box : boxes) layout_.remove_box(box);
    layout_.forget_reach();
  }

  std::uint16_t sides_at(const Group& boxes, Square player) const {
    return sides_where(boxes, [&](Square square) { return square == player; });
  }

  void settle(const Group& boxes, Square player, std::int32_t cost) {
    if ((marks_of(boxes).settled & sides_at(boxes, player)) != 0) return;
    enter(boxes, player);
    const auto penalty = static_cast<std::int32_t>(cost - priced_.cost(view(boxes), player));
    if (penalty > 0 && penalty > smaller_.penalty(view(boxes), player)) {
      patterns_.add(boxes, layout_, penalty);
    }
    for (std::size_t i = 0; i < size_; ++i) {
      for (const Direction direction : kDirections) {
        const Shift undone = board_.shift(boxes[i], direction, opposite(board_.play()));
        if (layout_.allows(undone)) enqueue(boxes, i, direction, undone);
      }
    }
    leave(boxes);
  }

  void enqueue(Group boxes, std::size_t i, Direction direction, const Shift& undone) {
    for (; i + 1 < size_ && boxes[i + 1] < undone.box; ++i) boxes[i] = boxes[i + 1];
    for (; i > 0 && boxes[i - 1] > undone.box; --i) boxes[i] = boxes[i - 1];
    boxes[i] = undone.box;
    const Direction side = board_.play() == Play::forward ? direction : opposite(direction);
    const unsigned bit = 1U << (4 * i + side);
    Marks& marks = marks_of(boxes);
    if (((marks.settled | marks.queued) & bit) != 0) return;
    marks.queued |= bit;
    next_.push_back({boxes, undone.player});
  }

  const Board& board_;
  const PricedDistances& priced_;
  const std::size_t size_;
  const Patterns smaller_;
  Patterns& patterns_;
  Watchdog& watchdog_;
  lodestar::detail::PageArray<Marks> marks_;
  std::vector<std::array<std::size_t, kLargestPattern>> ranks_;
  Layout layout_;
  std::deque<Entry> next_;
};

}  // namespace

void add_patterns(const Board& board, const PricedDistances& priced, std::size_t size,
                  Patterns& patterns, Watchdog& watchdog) {
  if (!watchdog.allows(4 * combinations(patterns.live_count(), size))) return;
  Builder builder(board, priced, size, patterns, watchdog);
  builder.add_penalties();
  if (!watchdog.reached()) builder.add_deadlocks();
}

}  // namespace lodestar::sokoban::detail

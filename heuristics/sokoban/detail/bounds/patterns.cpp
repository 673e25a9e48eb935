#include <algorithm>

#include <lodestar/heuristics/sokoban/detail/bounds/patterns.hpp>

namespace lodestar::sokoban::detail {

Patterns::Patterns(const Board& board) : live_numbers_(board.size()) {
  for (Square square = 1; square < board.size(); ++square) {
    if (!board.is_dead(square)) live_numbers_[square] = live_count_++;
  }
}

void Patterns::add(const Group& boxes, const Layout& layout, std::int32_t penalty) {
  Pattern pattern{.penalty = penalty, .region = static_cast<std::uint32_t>(regions_.size())};
  pattern.boxes.fill(boxes[0]);
  std::ranges::copy(boxes, pattern.boxes.begin());
  for (Square square = 0; square < live_numbers_.size(); ++square) {
    regions_.push_back(layout.is_reached(square));
  }
  by_first_pair_.resize(live_count_ * (live_count_ - 1) / 2);
  by_first_pair_[pair_number(boxes[0], boxes[1])].push_back(pattern);
}

std::int32_t Patterns::penalty(std::span<const Square> boxes, Square player) const {
  if (by_first_pair_.empty()) return 0;
  PerSquare<bool> is_available(live_numbers_.size(), false);
  for (const Square box : boxes) is_available[box] = true;
  present_.clear();
  for (std::size_t second = 1; second < boxes.size(); ++second) {
    for (const Square first : boxes.first(second)) {
      for (const Pattern& pattern : by_first_pair_[pair_number(first, boxes[second])]) {
        if (!is_available[pattern.boxes[2]] || !is_available[pattern.boxes[3]]) continue;
        if (!regions_[pattern.region + player]) continue;
        if (pattern.penalty == kUnreachable) return kUnreachable;
        present_.push_back(&pattern);
      }
    }
  }

  // The costliest first, and of those the smallest.
  const auto rank = [](const Pattern* pattern) {
    const auto spare_places = std::ranges::count(pattern->boxes, pattern->boxes[0]);
    return std::tuple(-pattern->penalty, -spare_places, pattern->region);
  };
  std::ranges::sort(present_, {}, rank);
  std::int32_t sum = 0;
  for (const Pattern* pattern : present_) {
    if (!std::ranges::all_of(pattern->boxes, [&](Square box) { return is_available[box]; }))
      continue;
    for (const Square box : pattern->boxes) is_available[box] = false;
    sum += pattern->penalty;
  }
  return sum;
}

}  // namespace lodestar::sokoban::detail

#include <algorithm>
#include <functional>
#include <limits>

#include <lodestar/heuristics/sokoban/detail/bounds/assignment.hpp>

namespace lodestar::sokoban::detail {

void Assignment::start_from(const Assignment& similar, const PushDistances& distances,
                            const Position& position) {
  const std::size_t count = position.boxes.size();
  rows_.resize(count);
  goal_of_.resize(count);
  box_of_.assign(count, kNone);
  prices_ = similar.prices_;
  prices_.resize(count);
  unmatched_.clear();

  auto known = similar.rows_.begin();
  for (std::size_t box = 0; box < count; ++box) {
    rows_[box] = distances.row(position.boxes[box], position.player);
    while (known != similar.rows_.end() && std::less()(*known, rows_[box])) ++known;
    const bool is_same = known != similar.rows_.end() && *known == rows_[box];
    goal_of_[box] = is_same ? similar.goal_of_[known - similar.rows_.begin()] : kNone;
    if (goal_of_[box] == kNone) {
      unmatched_.push_back(static_cast<int>(box));
    } else {
      box_of_[goal_of_[box]] = static_cast<int>(box);
    }
  }
}

// Dijkstra's algorithm over the goals: the new box takes one, whose box takes another, and so on
// until a free goal is taken.
bool Assignment::match_next() {
  if (unmatched_.empty()) return false;
  struct Label {
    std::int64_t cost;
    int goal;
    int box;
  };
  const int count = static_cast<int>(rows_.size());
  absl::FixedArray<Label, 64> labels(count);  // The first `open` are not settled.
  for (int goal = 0; goal < count; ++goal) {
    labels[goal] = {std::numeric_limits<std::int64_t>::max(), goal, kNone};
  }

  int open = count;
  std::int64_t so_far = 0;
  for (int box = unmatched_.back(); box != kNone; box = box_of_[labels[open].goal]) {
    const PushDistances::Row row = rows_[box];
    if (goal_of_[box] != kNone) so_far -= row[goal_of_[box]] + prices_[goal_of_[box]];
    int best = 0;
    std::int64_t best_key = std::numeric_limits<std::int64_t>::max();
    for (int i = 0; i < open; ++i) {
      Label& label = labels[i];
      const std::int64_t cost = so_far + row[label.goal] + prices_[label.goal];
      label.box = cost < label.cost ? box : label.box;
      label.cost = std::min(cost, label.cost);
      const std::int64_t key = 2 * label.cost + int{box_of_[label.goal] != kNone};  // Free first.
      best = key < best_key ? i : best;
      best_key = std::min(key, best_key);
    }
    so_far = labels[best].cost;
    std::swap(labels[best], labels[--open]);
  }

  int vacated = labels[open].goal;
  for (const Label& label : std::span(labels).subspan(open)) {
    prices_[label.goal] += so_far - label.cost;
    if (label.goal != vacated) continue;
    box_of_[vacated] = label.box;
    std::swap(goal_of_[label.box], vacated);
  }
  unmatched_.pop_back();
  return true;
}

std::int64_t Assignment::total() {
  while (match_next()) {
  }
  std::int64_t total = 0;
  for (std::size_t box = 0; box < rows_.size(); ++box) total += rows_[box][goal_of_[box]];
  return total;
}

}  // namespace lodestar::sokoban::detail

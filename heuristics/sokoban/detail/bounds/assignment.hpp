#pragma once

#include <cstdint>
#include <vector>

#include <lodestar/heuristics/sokoban/detail/bounds/push_distances.hpp>

namespace lodestar::sokoban::detail {

/// A minimum-cost matching of boxes to goals, by shortest augmenting paths (the Hungarian method).
///
/// Each goal has a price, and each matched box has a goal for which distance plus price is least.
/// That proves the matching optimal, and stays true of the other boxes when one of them moves.
class Assignment {
 public:
  /// Takes over from `similar` the prices, and the goals of the boxes that have not changed.
  /// `similar` may be empty, and its rows must still exist.
  void start_from(const Assignment& similar, const PushDistances& distances,
                  const Position& position);

  /// Matches one more box, in at most quadratic time. False if none was left.
  bool match_next();

  /// Matches all that are left. kUnreachable or more if some box can have no goal of its own.
  std::int64_t total();

  PushDistances::Row row(std::size_t box) const { return rows_[box]; }
  int goal_of(std::size_t box) const { return goal_of_[box]; }
  const std::vector<std::int64_t>& prices() const { return prices_; }

 private:
  static constexpr int kNone = -1;

  std::vector<PushDistances::Row> rows_;  // By box.
  std::vector<int> goal_of_;              // By box.
  std::vector<int> box_of_;               // By goal.
  std::vector<std::int64_t> prices_;      // By goal.
  std::vector<int> unmatched_;
};

}  // namespace lodestar::sokoban::detail

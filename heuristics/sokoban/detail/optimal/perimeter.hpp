#pragma once

#include <cstddef>

#include <absl/hash/hash.h>
#include <boost/unordered/unordered_flat_map.hpp>

#include <lodestar/puzzles/sokoban/position.hpp>
#include <lodestar/solver/cost.hpp>

namespace lodestar::sokoban::detail {

/// What a backward search in order of cost has learnt: the cost of each position that it expanded,
/// and that any other costs at least as much as the last of those.
///
/// Keeps both optima. A solution's next push starts from a position of the backward search with the
/// same boxes, so the least cost among those is a lower bound, wherever the player is. Boxes that
/// share a hash can only lower it.
class Perimeter {
 public:
  /// In rising order of cost.
  void add(const Position& position, Ticks cost) {
    costs_.try_emplace(hash_of(position), cost);
    radius_ = cost;
  }

  Ticks radius() const { return radius_; }

  Ticks operator()(const Position& position) const {
    const auto known = costs_.find(hash_of(position));
    return known == costs_.end() ? radius_ : known->second;
  }

 private:
  static std::size_t hash_of(const Position& position) { return absl::HashOf(position.boxes); }

  boost::unordered_flat_map<std::size_t, Ticks> costs_;
  Ticks radius_ = 0;
};

}  // namespace lodestar::sokoban::detail

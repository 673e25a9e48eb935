#pragma once

#include <memory>

#include <absl/hash/hash.h>
#include <boost/unordered/unordered_flat_map.hpp>

#include <lodestar/heuristics/sokoban/detail/bounds/push_distances.hpp>

namespace lodestar::sokoban::detail {

/// The distances to the goals, for each set of boxes that have frozen on goals.
///
/// Treating those boxes as walls keeps both optima, because no solution moves them again. It shows
/// when they shut off a goal that is still empty.
class DistanceCache {
 public:
  using Table = std::shared_ptr<const PushDistances>;

  /// Incomplete if the watchdog has stopped.
  DistanceCache(const Board& board, Watchdog& watchdog);

  /// With no box frozen.
  const Table& plain() const { return plain_; }
  /// On a level too large for a table per position, this is the plain one.
  const Table& around_frozen(const Position& position, Layout& layout);

 private:
  const Board& board_;
  Table plain_;
  boost::unordered_flat_map<Squares, Table, absl::Hash<Squares>> tables_;
  Squares key_;
};

}  // namespace lodestar::sokoban::detail

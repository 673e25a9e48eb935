#include <algorithm>
#include <iterator>

#include <lodestar/heuristics/sokoban/detail/bounds/distance_cache.hpp>

namespace lodestar::sokoban::detail {
namespace {

constexpr std::size_t kLargestTableBytes = 128 << 10;  // Built in about 0.1 ms.
constexpr std::size_t kCacheBytes = 64 << 20;

}  // namespace

DistanceCache::DistanceCache(const Board& board, Watchdog& watchdog)
    : board_(board),
      plain_(std::make_shared<PushDistances>(board, board.goals(), Squares{}, watchdog)) {}

const DistanceCache::Table& DistanceCache::around_frozen(const Position& position, Layout& layout) {
  if (plain_->bytes() > kLargestTableBytes) return plain_;
  key_.clear();
  std::ranges::copy_if(position.boxes, std::back_inserter(key_),
                       [&](Square box) { return board_.is_goal(box); });
  const std::span<const Square> frozen = layout.frozen_among(key_);
  if (frozen.empty()) return plain_;
  key_.assign(frozen.begin(), frozen.end());
  std::ranges::sort(key_);
  if (const auto known = tables_.find(key_); known != tables_.end()) return known->second;

  if (tables_.size() * plain_->bytes() > kCacheBytes) tables_.clear();
  Watchdog unlimited({});
  return tables_[key_] = std::make_shared<PushDistances>(board_, board_.goals(), key_, unlimited);
}

}  // namespace lodestar::sokoban::detail

#include <algorithm>

#include <lodestar/solver/detail/cost_ring.hpp>

namespace lodestar::detail {

Priority CostRing::refit(std::span<const OpenEntry> sorted) {
  // A refit may not help, so all of them together must cost less than the waste between them.
  patience_ = std::max(2 * patience_, 64 * sorted.size());
  clear(spread_of(sorted) / std::clamp<std::size_t>(sorted.size() / 4, 128, kBuckets / 8));
  const Priority least_f = std::max<Priority>(sorted[0].f, 0);
  position_ = absl::Int128Low64(least_f) >> shift_;
  return least_f + (Priority{kBuckets - 1} << shift_);
}

std::uint32_t CostRing::take_next_list() {
  std::uint64_t ahead = occupied_[position_ % kBuckets / 64] >> position_ % 64;
  while (ahead == 0) {
    position_ = (position_ | 63) + 1;
    ahead = occupied_[position_ % kBuckets / 64];
  }
  position_ += std::countr_zero(ahead);
  const std::size_t slot = position_ % kBuckets;
  occupied_[slot / 64] &= ~(std::uint64_t{1} << slot % 64);
  return heads_[slot];
}

void CostRing::sort_current() {
  std::sort(current_.begin(), current_.end(), [](const Item& a, const Item& b) {
    return a.key != b.key ? a.key > b.key : a.next > b.next;  // Here `next` is the item's age.
  });
}

std::vector<OpenEntry> CostRing::newest_first() const {
  std::vector<OpenEntry> entries;
  entries.reserve(size_);
  for (const Item& item : current_) entries.push_back(entry_of(position_, item));
  std::ranges::reverse(entries);
  for (std::uint64_t bucket = position_ + 1; entries.size() < size_; ++bucket) {
    const std::size_t slot = bucket % kBuckets;
    if ((occupied_[slot / 64] >> slot % 64 & 1) == 0) continue;
    for (std::uint32_t link = heads_[slot]; link != kEnd; link = links_[link].next)
      entries.push_back(entry_of(bucket, links_[link]));
  }
  return entries;
}

}  // namespace lodestar::detail

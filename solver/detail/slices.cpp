#include <algorithm>
#include <iterator>
#include <utility>

#include <lodestar/solver/detail/slices.hpp>

namespace lodestar::detail {

void Tally::append(Tally next) {
  next.statistics += statistics;
  next.next_bound = std::min(next.next_bound, next_bound);
  *this = std::move(next);
}

SliceQueue::SliceQueue(Slice whole, std::vector<TreePath> cuts)
    : whole_(std::move(whole)), cuts_(std::move(cuts)) {
  horizon_ = cuts_.size() + 1;
}

TreePath SliceQueue::start_of(std::size_t index) const {
  return index == 0 || index > cuts_.size() ? TreePath() : cuts_[index - 1];
}

std::optional<Slice> SliceQueue::take() {
  const std::lock_guard lock(mutex_);
  if (!is_wanted(taken_)) return std::nullopt;
  const std::size_t index = taken_++;
  return Slice{
      whole_.bound,    whole_.inner_bound,  whole_.most_expansions - sum_.statistics.expanded,
      start_of(index), start_of(index + 1), index};
}

void SliceQueue::finish(const Slice& slice, Tally tally) {
  const std::lock_guard lock(mutex_);
  if (!is_wanted(slice.index)) return;
  expanded_ += tally.statistics.expanded;
  if (tally.ends_the_search()) horizon_ = slice.index + 1;
  waiting_.emplace(slice.index, std::move(tally));
  for (; is_wanted(summed_) && waiting_.contains(summed_); ++summed_) {
    Tally next = std::move(waiting_.extract(summed_).mapped());
    if (next.unfinished) next.limit.reset();
    if (next.limit == Limit::nodes ||
        next.statistics.expanded > whole_.most_expansions - sum_.statistics.expanded) {
      sum_.unfinished = start_of(summed_);
    } else {
      sum_.append(std::move(next));
    }
    if (sum_.unfinished) horizon_ = 0;
  }
}

void IterationHistory::add(Priority bound, std::uint64_t expanded) {
  before_last_ = std::exchange(last_, expanded);
  if (samples_.empty() || expanded / 3 > samples_.back().expanded / 2)
    samples_.push_back({bound, expanded});
}

bool IterationHistory::is_worth_splitting() const {
  constexpr std::uint64_t kFewestNodes = 20'000;
  return last_ >= kFewestNodes;
}

const IterationHistory::Entry& IterationHistory::largest_within(std::uint64_t expanded) const {
  const auto first_larger = std::ranges::upper_bound(samples_.begin() + 1, samples_.end(), expanded,
                                                     {}, &Entry::expanded);
  return *std::prev(first_larger);
}

Priority IterationHistory::inner_bound() const {
  constexpr std::uint64_t kShrinkage = 32;
  return samples_.empty() ? -1 : largest_within(last_ / kShrinkage).bound;
}

// The subtrees under the nodes of an earlier tree differ widely in size, but a run of many of them
// is about as large as any other.
IterationHistory::Cutting IterationHistory::cutting() const {
  constexpr std::uint64_t kShrinkage = 256;
  constexpr std::uint64_t kLargestTree = 1'000'000;
  constexpr std::uint64_t kNodesInASlice = 100'000;
  const Entry& tree = largest_within(std::min(last_ / kShrinkage, kLargestTree));
  const std::uint64_t growth = std::clamp<std::uint64_t>(last_ / (before_last_ + 1), 1, 16);
  const std::uint64_t slices =
      std::clamp<std::uint64_t>(last_ / kNodesInASlice * growth, 8, 65'536);
  return {tree.bound, tree.expanded / slices + 1};
}

}  // namespace lodestar::detail

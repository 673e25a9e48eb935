#include <algorithm>
#include <limits>

#include <lodestar/solver/analysis/detail/crossings.hpp>

namespace lodestar::detail {
namespace {

/// The h of a dead end that is not trusted. It is last at any weight above 0.
constexpr Ticks kSearchedLast = std::numeric_limits<Ticks>::max();

}  // namespace

void Crossings::open(NodeId id, Ticks g, Ticks h) {
  if (h != kSearchedLast) largest_h_ = std::max(largest_h_, h);
  if (is_settled_) return;
  open_g_[id] = g;
  heap_.push_back({g, h, id});
  std::ranges::push_heap(heap_, follows());
}

void Crossings::pop(NodeId id, Ticks g, Ticks h) {
  open_g_.erase(id);
  while (!is_settled_ && !heap_.empty()) {
    const Entry first = heap_[0];
    if (!is_current(first)) {
      std::ranges::pop_heap(heap_, follows());
      heap_.pop_back();
      continue;
    }
    if (key(first) >= key({g, h, id})) return;
    g_gap_ = h == kSearchedLast && ratio_ == 0 ? 0 : first.g - g;
    h_gap_ = h - first.h;
    is_settled_ = least() <= ratio_;
    std::erase_if(heap_, [&](const Entry& entry) { return !is_current(entry); });
    std::ranges::make_heap(heap_, follows());
  }
}

std::optional<Fraction> Crossings::least() const {
  if (h_gap_ == 0) return std::nullopt;
  return Fraction(g_gap_, h_gap_);
}

bool Crossings::is_current(const Entry& entry) const {
  const auto open = open_g_.find(entry.id);
  return open != open_g_.end() && open->second == entry.g;
}

}  // namespace lodestar::detail

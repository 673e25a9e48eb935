// The queue policy of A*. A queue has
//
//     reset(puzzle, tie_break, g_weight)   empties it; one tick of g adds g_weight to f
//     push(entry, name)                    name() gives the state's name, if the tie-break needs it
//     pop(is_current)                      the best node, or kNoNode; it drops the entries for
//                                          which is_current(id, g) has ceased to hold
//     largest_f()                          of the entries that pop has returned
//
// and throws std::bad_alloc when it cannot grow.

#pragma once

#include <algorithm>
#include <tuple>
#include <vector>

#include <lodestar/solver/detail/cost_buckets.hpp>
#include <lodestar/solver/detail/open_heap.hpp>
#include <lodestar/solver/open_entry.hpp>
#include <lodestar/solver/options.hpp>

namespace lodestar {
namespace detail {

template <typename P, typename H, typename O, typename W>
class AStarBase;
struct Prefetcher;

}  // namespace detail

/// Buckets for the entries that fit them, and a heap with full-width keys for the rest. The order
/// is the heap's, exactly, whichever of the two an entry went to.
template <typename Buckets = detail::CostBuckets>
class OpenList {
 public:
  void reset(const auto& puzzle, TieBreak tie_break, Ticks g_weight) {
    tie_break_ = tie_break;
    largest_f_ = 0;
    buckets_.reset(puzzle, g_weight);
    heap_.reset(tie_break);
  }

  [[gnu::always_inline]] void push(const OpenEntry& entry, auto&& name) {
    if (suits_buckets(entry) && buckets_.try_push(entry)) [[likely]] {
      return;
    }
    // A copy, field by field: once its address is taken, an entry cannot live in registers.
    const OpenEntry spilled{entry.f, entry.g, entry.tie_key, entry.id};
    if constexpr (requires { buckets_.needs_refit(); }) {
      if (buckets_.needs_refit()) return refit_with(spilled);
    }
    if (tie_break_ == TieBreak::name) {
      heap_.push(spilled, name());
    } else {
      heap_.push(spilled);
    }
  }

  NodeId pop(auto&& is_current) {
    while (buckets_.find_top(is_current)) {
      const OpenEntry first = buckets_.top();
      if (heap_.empty() || !precedes(heap_.top(), first)) [[likely]] {
        buckets_.pop();
        if (is_current(first.id, first.g)) return take(first);
      } else if (const OpenEntry spilled = heap_.pop(); is_current(spilled.id, spilled.g)) {
        return take(spilled);
      }
    }
    while (!heap_.empty()) {
      if (const OpenEntry spilled = heap_.pop(); is_current(spilled.id, spilled.g))
        return take(spilled);
    }
    return kNoNode;
  }

  Priority largest_f() const { return largest_f_; }

 private:
  template <typename P, typename H, typename O, typename W>
  friend class detail::AStarBase;
  friend detail::Prefetcher;

  /// Some of the nodes that are due soon, the soonest last.
  auto waiting() const
    requires requires(const Buckets& buckets) { buckets.waiting(); }
  {
    return buckets_.waiting();
  }

  /// Every entry, current or not, in the order in which `pop` would meet them.
  std::vector<OpenEntry> entries() const {
    std::vector<OpenEntry> all = buckets_.newest_first();
    std::ranges::stable_sort(all, precedes);
    const std::vector<OpenEntry> spilled = heap_.sorted();
    if (all.empty()) return spilled;
    const auto first_spilled = all.insert(all.end(), spilled.begin(), spilled.end());
    std::ranges::inplace_merge(all, first_spilled, precedes);
    return all;
  }

  // Of two entries with equal keys, the one in a bucket is always the newer, and so goes first.
  static bool precedes(const OpenEntry& a, const OpenEntry& b) {
    return std::tuple(a.f, a.tie_key, b.g) < std::tuple(b.f, b.tie_key, a.g);
  }

  bool suits_buckets(const OpenEntry& entry) const {
    return tie_break_ == TieBreak::deep && entry.tie_key == 0;
  }

  /// Suits the buckets to the entries, and enters them all again, from the last to the first.
  [[gnu::noinline]] void refit_with(const OpenEntry& newest) {
    std::vector<OpenEntry> all = entries();
    all.insert(std::ranges::lower_bound(all, newest, precedes), newest);
    const Priority largest_f = buckets_.refit(all);
    heap_.reset(tie_break_);
    std::ranges::reverse(all);
    for (const OpenEntry& entry : all) {
      if (!suits_buckets(entry) || entry.f > largest_f || !buckets_.try_push(entry))
        heap_.push(entry);
    }
  }

  NodeId take(const OpenEntry& entry) {
    largest_f_ = largest_f_ < entry.f ? Priority{entry.f} : Priority{largest_f_};
    return entry.id;
  }

  Priority largest_f_ = 0;
  TieBreak tie_break_ = TieBreak::deep;
  Buckets buckets_;
  detail::OpenHeap heap_;
};

}  // namespace lodestar

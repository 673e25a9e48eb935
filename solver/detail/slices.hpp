// How one iteration of IDA* is shared out. Its tree, read in depth-first order, is cut into slices.
// Any thread or machine may walk any slice, and the tallies are added up in order, so that the
// outcome is that of one walk from end to end.

#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include <lodestar/solver/executor.hpp>
#include <lodestar/solver/observer.hpp>
#include <lodestar/solver/result.hpp>

namespace lodestar::detail {

/// A node of the tree: which start, and then which child at each depth, counted from 0.
using TreePath = std::vector<std::uint32_t>;

struct Slice {
  Priority bound = 0;
  /// An earlier iteration's bound, whose tree is small and holds `from` and `to`.
  Priority inner_bound = 0;
  std::uint64_t most_expansions = 0;
  TreePath from;  ///< Its first node. Empty for the first slice.
  TreePath to;    ///< The first node after it. Empty for the last slice.
  std::size_t index = 0;
};

/// What came of a walk.
struct Tally {
  Statistics statistics;
  Priority next_bound = kInfiniteF;  ///< The least f that was cut off.
  TreePath goal;                     ///< Empty if there was none.
  std::optional<Limit> limit;
  std::exception_ptr error;
  /// Set if the node limit falls within a slice. The counts end at this node, and the rest must be
  /// walked in exact order.
  std::optional<TreePath> unfinished;

  bool ends_the_search() const { return !goal.empty() || limit || error; }
  /// Adds the walk that comes next.
  void append(Tally next);
};

/// Where a walker gets its work. Safe for several threads.
class SliceSource {
 public:
  virtual ~SliceSource() = default;

  /// Empty once there is no more.
  virtual std::optional<Slice> take() = 0;
  virtual void finish(const Slice& slice, Tally tally) = 0;

  /// False once an earlier slice has ended the search.
  bool is_wanted(std::size_t index) const {
    return index < horizon_.load(std::memory_order_relaxed);
  }

 protected:
  std::atomic<std::size_t> horizon_ = ~std::size_t{0};
};

/// The slices of one iteration, and the sum of their tallies.
class SliceQueue final : public SliceSource {
 public:
  /// Each of the `cuts` starts a new slice of `whole`.
  SliceQueue(Slice whole, std::vector<TreePath> cuts);

  std::optional<Slice> take() override;
  void finish(const Slice& slice, Tally tally) override;

  const Slice& whole() const { return whole_; }
  std::size_t size() const { return cuts_.size() + 1; }
  /// By all the slices that have finished.
  std::uint64_t expanded() const { return expanded_; }
  /// Call once every slice taken has been finished, or is no longer wanted.
  Tally sum() const { return sum_; }

 private:
  TreePath start_of(std::size_t index) const;

  const Slice whole_;
  const std::vector<TreePath> cuts_;
  std::atomic<std::uint64_t> expanded_ = 0;
  std::mutex mutex_;
  std::size_t taken_ = 0;
  std::size_t summed_ = 0;
  std::map<std::size_t, Tally> waiting_;  // Finished ahead of their turn.
  Tally sum_;
};

/// An executor that takes a hand in each split iteration: to reach other machines, or to remember.
class Dispatcher : public Executor {
 public:
  /// Puts this process's threads to work on a source until it is empty.
  using Walk = std::function<void(SliceSource&)>;

  /// Returns the sum of the queue. Any wait must heed the watchdog.
  virtual Tally dispatch(SliceQueue& queue, Watchdog& watchdog, const Walk& walk) = 0;
};

/// Tells a walker when to stop early.
struct SliceWatch {
  Watchdog& watchdog;
  const SliceSource* source = nullptr;

  /// If true, the tally has its limit, or else the slice is not wanted and its tally is ignored.
  bool stops(const Slice& slice, Tally& tally) const {
    if (watchdog.should_stop()) [[unlikely]] {
      tally.limit = watchdog.reached();
      return true;
    }
    return source != nullptr && !source->is_wanted(slice.index);
  }
};

/// The sizes of a search's iterations, from which the next is planned. Only counts decide, so the
/// same iterations are split on any machine.
class IterationHistory {
 public:
  void add(Priority bound, std::uint64_t expanded);

  bool is_worth_splitting() const;
  /// For the slices of the next iteration.
  Priority inner_bound() const;

  /// The cuts are every so many expanded nodes of the iteration with this bound.
  struct Cutting {
    Priority bound;
    std::uint64_t spacing;
  };
  Cutting cutting() const;

 private:
  struct Entry {
    Priority bound;
    std::uint64_t expanded;
  };

  /// The last of at most that size, or else the first.
  const Entry& largest_within(std::uint64_t expanded) const;

  std::vector<Entry> samples_;  // Each at least half as large again as the one before.
  std::uint64_t last_ = 0;
  std::uint64_t before_last_ = 0;
};

}  // namespace lodestar::detail

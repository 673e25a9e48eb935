// The fast depth-first search of IDA*, for puzzles and heuristics that work in place.

#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include <lodestar/solver/detail/cursor.hpp>
#include <lodestar/solver/detail/depth_first.hpp>
#include <lodestar/solver/detail/instructions.hpp>

namespace lodestar::detail {

/// Searches several subtrees at once, a node of each in turn, so that one's cache misses overlap
/// with the others' work. A producer walks the slice's inner tree and hands the subtrees that hang
/// from it to the lanes, in order. Its tally is that of DepthFirst, unless a limit stops it.
template <typename P, typename H, typename O>
class Interleaved {
  using Tree = SearchTree<P, H, O>;
  using Walker = Cursor<P, std::remove_const_t<H>>;

 public:
  static bool suits(const Tree& tree) {
    return tree.starts.size() == 1 && tree.puzzle_.has_unit_costs() && !tree.is_observed() &&
           tree.ranking_.is_plain_sum() && tree.options_.goal_test == GoalTest::expand &&
           !tree.options_.cost_ceiling && !tree.options_.depth_limit &&
           declaration_of(tree.estimate_.heuristic()).factor;
  }

  explicit Interleaved(const Tree& tree)
      : start_(tree.starts[0]),
        producer_(tree.puzzle_, tree.estimate_.heuristic(),
                  PrunablePuzzle<P> ? tree.options_.move_pruning : nullptr),
        lanes_(kLanes, Lane{producer_}) {}

  /// Gives Limit::nodes once all lanes together are past `most_expansions`. The tally then ends at
  /// the first subtree that is unfinished.
  void walk(const Slice& slice, SliceWatch watch, Tally& tally) {
    slice_ = &slice;
    tally_ = &tally;
    bound_ = static_cast<int>(slice.bound);
    least_excess_ = kNoExcess;
    after_lanes_ = {};
    busy_.clear();
    place_producer();
    for (Lane& lane : lanes_) refill(lane);
    with_best_instructions([&] {
      while (!busy_.empty() && !must_stop(watch)) step_lanes();
    });
    if (!busy_.empty()) tally.goal.clear();
    tally.statistics = counts_so_far();
    if (tally.limit == Limit::nodes) {
      tally.unfinished = busy_[0]->root;
      tally.statistics = busy_[0]->before;
      --tally.statistics.generated;  // The root is counted by the walk that starts from it.
    }
    if (least_excess_ != kNoExcess) tally.next_bound = slice.bound + 1 + least_excess_;
  }

 private:
  static constexpr unsigned kNoExcess = std::numeric_limits<int>::max();
  static constexpr bool kIsLazy = LazyHeuristic<std::remove_const_t<H>, P>;
  // More hide no more latency, and crowd the cache. Few children need a lazy heuristic's last
  // look-ups.
  static constexpr std::size_t kLanes = kIsLazy ? 16 : 6;

  struct Lane {
    Walker walker;
    TreePath root;
    Statistics before;  // Of what lies between the previous busy lane's subtree and this one's.

    /// With those of its own subtree so far.
    Statistics counts() const {
      Statistics sum = before;
      sum += walker.counts;
      return sum;
    }
  };

  /// A child of the node that a lane has in hand.
  struct Child {
    Walker* walker;
    int move;
  };

  // Each step is done for all lanes before the next, in a loop with no branch to mispredict.
  void step_lanes() {
    constexpr int kRounds = 16;
    const int bound = bound_;
    unsigned excess = least_excess_;
    std::array<Child, kLanes * P::kMoveCount> children;
    for (int round = 0; round < kRounds; ++round) {
      std::size_t count = 0;
      for (Lane* lane : busy_) {
        const std::uint32_t moves = lane->walker.expand();
        for (int move = 0; move < P::kMoveCount; ++move) {
          const std::uint32_t is_legal = (moves >> move) & 1;
          children[count] = {&lane->walker, move};
          count += is_legal;  // Otherwise the next one overwrites it.
        }
      }
      excess = estimate(std::span(children).first(count), bound, excess);
      for (std::size_t place = busy_.size(); place-- > 0;) {
        Walker& walker = busy_[place]->walker;
        if (!walker.advance()) [[unlikely]] {
          end_subtree(place);
        } else if (walker.is_at_goal()) [[unlikely]] {
          end_at_goal(place);
        }
      }
    }
    least_excess_ = excess;
  }

  /// Returns the least of `least_excess` and the children's. A lazy heuristic goes on with each
  /// child that may still be within the bound or lower that, so the next bound is that of whole
  /// values.
  static unsigned estimate(std::span<Child> children, int bound, unsigned least_excess) {
    for (const auto [walker, move] : children) walker->probe(move);
    while (!children.empty()) {
      std::size_t open = 0;
      for (const Child child : children) {
        const unsigned excess = child.walker->evaluate(child.move, bound);
        const bool has_more = child.walker->has_more(child.move);
        least_excess = std::min(least_excess, excess | -unsigned{has_more});
        if constexpr (kIsLazy) {
          children[open] = child;
          open += has_more & (static_cast<int>(excess) < static_cast<int>(least_excess));
        }
      }
      children = children.first(open);
      if constexpr (kIsLazy) probe_more(children);
    }
    return least_excess;
  }

  /// A prefetch stays in the processor's window until its page is found, which in a large table can
  /// take longer than the fetch. So they get a loop of their own, and many fit in that window.
  static void probe_more(std::span<const Child> children) {
    std::array<const void*, kLanes * P::kMoveCount> addresses;
    for (std::size_t i = 0; i < children.size(); ++i)
      addresses[i] = children[i].walker->probe_more(children[i].move);
    for (std::size_t i = 0; i < children.size(); ++i) prefetch_address(addresses[i]);
  }

  void end_subtree(std::size_t place) {
    Lane& lane = *busy_[place];
    busy_.erase(busy_.begin() + place);
    // Its counts now lie before the next busy lane's subtree, or else after them all.
    Statistics& gap = place < busy_.size() ? busy_[place]->before : after_lanes_;
    gap += lane.counts();
    refill(lane);
  }

  /// The earlier subtrees go on: they add to the counts, or hold an earlier goal.
  void end_at_goal(std::size_t place) {
    Lane& lane = *busy_[place];
    tally_->goal = lane.root;
    lane.walker.append_path(tally_->goal);
    after_lanes_ = lane.counts();
    busy_.resize(place);
    is_producing_ = false;
  }

  /// Leaves the producer ready to advance to the slice's first node below the start.
  void place_producer() {
    const TreePath& from = slice_->from;
    producer_.begin(start_.state, start_.memo, static_cast<int>(start_.h), start_.pruning);
    is_producing_ = !producer_.is_at_goal();
    if (!is_producing_) {
      tally_->goal = {0};
      return;
    }
    expand_producer();
    for (std::size_t depth = 1; depth < from.size(); ++depth) {
      if (depth > 1) {
        producer_.advance();
        expand_producer();
      }
      producer_.skip_children(from[depth]);
      producer_.counts = {};
    }
  }

  void expand_producer() {
    std::array<Child, P::kMoveCount> children;
    std::size_t count = 0;
    for (auto moves = producer_.expand(); moves != 0; moves &= moves - 1)
      children[count++] = {&producer_, std::countr_zero(moves)};
    least_excess_ = estimate(std::span(children).first(count), bound_, least_excess_);
  }

  /// Gives an idle lane the next subtree, if there is one.
  void refill(Lane& lane) {
    if (!is_producing_) return;
    is_producing_ = find_subtree();
    after_lanes_ += std::exchange(producer_.counts, {});
    if (!is_producing_) return;
    lane.before = std::exchange(after_lanes_, {});
    lane.root.assign(1, 0);
    producer_.append_path(lane.root);
    lane.walker.branch_from(producer_);
    busy_.push_back(&lane);
    producer_.retreat();
  }

  /// False at the end of the slice, or at a goal.
  bool find_subtree() {
    while (producer_.advance()) {
      if (producer_is_at(slice_->to)) {
        --producer_.counts.generated;
        return false;
      }
      if (producer_.is_at_goal()) {
        tally_->goal = {0};
        producer_.append_path(tally_->goal);
        return false;
      }
      if (producer_.f() > slice_->inner_bound) return true;
      expand_producer();
    }
    return false;
  }

  bool producer_is_at(const TreePath& place) const {
    if (producer_.g() + 1 != std::ssize(place)) return false;
    for (int depth = producer_.g(); depth > 0; --depth) {
      if (producer_.ordinal(depth - 1) != place[depth]) return false;
    }
    return true;
  }

  Statistics counts_so_far() const {
    Statistics counts = after_lanes_;
    for (const Lane* lane : busy_) counts += lane->counts();
    return counts;
  }

  bool must_stop(SliceWatch watch) {
    tally_->statistics = counts_so_far();
    if (tally_->statistics.expanded > slice_->most_expansions) tally_->limit = Limit::nodes;
    return tally_->limit || watch.stops(*slice_, *tally_);
  }

  const typename Tree::Node& start_;
  Walker producer_;
  std::vector<Lane> lanes_;

  // The walk in hand.
  const Slice* slice_ = nullptr;
  Tally* tally_ = nullptr;
  int bound_ = 0;
  unsigned least_excess_ = kNoExcess;
  bool is_producing_ = false;
  std::vector<Lane*> busy_;  // In the order of their subtrees.
  Statistics after_lanes_;
};

}  // namespace lodestar::detail

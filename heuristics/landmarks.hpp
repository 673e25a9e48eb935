#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/heuristics/detail/dial.hpp>
#include <lodestar/solver/detail/instructions.hpp>
#include <lodestar/solver/detail/pages.hpp>
#include <lodestar/solver/distances.hpp>
#include <lodestar/solver/heuristic.hpp>

namespace lodestar {

/// Nodes below `size()`, whose arcs can be followed both ways: `arcs_from(node, emit)` and
/// `arcs_to(node, emit)` call `emit(other node, cost)`. `is_symmetric()` says that the two agree.
/// Costs are integers, in whole units of the puzzle's Cost.
template <typename G>
concept NumberedGraph = requires(const G& graph, NodeId node, detail::AnyEmit emit) {
  { graph.size() } -> std::convertible_to<std::size_t>;
  { graph.is_symmetric() } -> std::convertible_to<bool>;
  graph.arcs_from(node, emit);
  graph.arcs_to(node, emit);
};

/// Exact distances from and to a few far-apart nodes, which serve every query on a graph.
///
/// Each column of the table is a potential p: no arc raises it by more than the arc's cost. That
/// holds for the distance from a landmark, for minus the distance to one, and for either when it is
/// capped at what Distance holds. So p(goal) - p(node) is consistent, and so is the largest such.
/// A node takes one Distance a landmark, or two where the graph is not symmetric.
template <std::signed_integral Distance>
class Landmarks {
 public:
  static constexpr int kMaxCount = 64;

  /// The heuristic for one set of goals. It must not outlive its Landmarks.
  class Toward {
   public:
    Ticks operator()(NodeId node) const {
      const Distance* row = table_ + std::size_t{node} * least_.size();
      Distance bound = 0;
      for (std::size_t i = 0; i < least_.size(); ++i) {
        bound = std::max<Distance>(bound, least_[i] - row[i]);
      }
      // In a symmetric graph, minus a potential is one too.
      for (std::size_t i = 0; i < most_.size(); ++i) {
        bound = std::max<Distance>(bound, row[i] - most_[i]);
      }
      return bound;
    }
    void prefetch(NodeId node) const { detail::prefetch_address(table_ + node * least_.size()); }
    static constexpr Declaration declaration() { return kConsistent; }

    /// Whether the estimate is a capped distance. If Distance holds every true distance, that
    /// proves a dead end: some landmark is linked with only one of the node and the goals.
    bool is_capped(NodeId node) const {
      const Distance* row = table_ + std::size_t{node} * least_.size();
      for (std::size_t i = 0; i < least_.size(); ++i) {
        if (least_[i] > row[i] && (least_[i] == kCap || row[i] == -kCap)) return true;
        if (i < most_.size() && row[i] > most_[i] && row[i] == kCap) return true;
      }
      return false;
    }

   private:
    friend Landmarks;
    const Distance* table_ = nullptr;
    std::vector<Distance> least_;  // By column, over the goals.
    std::vector<Distance> most_;
  };

  /// Places 1 to kMaxCount landmarks in the graph's largest connected part, each as far as it can
  /// be from those before it.
  static absl::StatusOr<Landmarks> build(const NumberedGraph auto& graph, int count,
                                         const Limits& limits = {}) {
    Landmarks landmarks;
    landmarks.symmetric_ = graph.is_symmetric();
    landmarks.columns_ = landmarks.symmetric_ ? count : 2 * count;
    const std::size_t size = graph.size();
    Watchdog watchdog(limits);
    if (!watchdog.allows(size * (landmarks.columns_ + 2) * sizeof(Distance)))
      return watchdog.status();
    landmarks.table_.extend(size * landmarks.columns_);
    Watchdog filling(limits);
    for (std::size_t node = 0; node < size; ++node) {
      if (filling.should_stop()) return filling.status();
      Distance* row = &landmarks.table_[node * landmarks.columns_];
      std::fill(std::fill_n(row, count, kCap), row + landmarks.columns_, -kCap);
    }

    detail::CostRange costs;
    std::array<NodeId, 1> landmark = {edge_of_largest_part(graph, costs, watchdog)};
    std::vector<Distance> nearest(size, -1);  // To any landmark so far, either way.
    const auto fill = [&](std::size_t column, int sign, const auto& arcs) {
      const auto enter = [&](NodeId node, Ticks ticks) {
        const auto distance = static_cast<Distance>(std::min<Ticks>(ticks, kCap));
        landmarks.table_[node * landmarks.columns_ + column] = sign * distance;
        if (nearest[node] < 0 || distance < nearest[node]) nearest[node] = distance;
      };
      if (costs.is_narrow())
        return detail::for_each_distance_by_dial(size, landmark[0], arcs, costs, limits, enter);
      return for_each_distance(size, landmark, arcs, limits, enter);
    };
    absl::Status status = watchdog.status();
    for (int i = 0; i < count && status.ok(); ++i) {
      status = fill(i, 1, [&](NodeId node, auto&& emit) { graph.arcs_from(node, emit); });
      if (!landmarks.symmetric_ && status.ok()) {
        status = fill(count + i, -1, [&](NodeId node, auto&& emit) { graph.arcs_to(node, emit); });
      }
      landmark[0] = static_cast<NodeId>(std::ranges::max_element(nearest) - nearest.begin());
    }
    if (!status.ok()) return status;
    return landmarks;
  }

  Toward toward(std::span<const NodeId> goals) const {
    Toward heuristic;
    heuristic.table_ = table_.begin();
    for (std::size_t column = 0; column < columns_; ++column) {
      const auto potential = [&](NodeId goal) { return table_[goal * columns_ + column]; };
      const auto [least, most] = std::ranges::minmax(goals, {}, potential);
      heuristic.least_.push_back(potential(least));
      if (symmetric_) heuristic.most_.push_back(potential(most));
    }
    return heuristic;
  }

 private:
  static constexpr Distance kCap = std::numeric_limits<Distance>::max();

  /// The last node that a breadth-first search of the largest part reaches, arcs taken both ways.
  /// It passes every arc, and so finds the range of their `costs` too.
  static NodeId edge_of_largest_part(const auto& graph, detail::CostRange& costs,
                                     Watchdog& watchdog) {
    std::vector<char8_t> seen(graph.size());
    std::vector<NodeId> part;
    const auto add = [&](NodeId node, Ticks /*cost*/) {
      if (std::exchange(seen[node], 1) == 0) part.push_back(node);
    };
    std::size_t largest = 0;
    NodeId edge = 0;
    for (NodeId seed = 0; seed < graph.size(); ++seed) {
      part.clear();
      add(seed, 0);
      for (std::size_t next = 0; next < part.size() && !watchdog.should_stop();) {
        const NodeId node = part[next++];
        graph.arcs_from(node, [&](NodeId neighbour, Ticks cost) {
          costs.include(cost);
          add(neighbour, cost);
        });
        if (!graph.is_symmetric()) graph.arcs_to(node, add);
      }
      if (part.size() > largest) edge = part.back();
      largest = std::max(largest, part.size());
    }
    return edge;
  }

  detail::PageArray<Distance> table_;  // [node][column]
  std::size_t columns_ = 0;
  bool symmetric_ = true;
};

}  // namespace lodestar

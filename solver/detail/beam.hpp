// Beam search: breadth-first, but each layer keeps only the states of least h.

#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_set.hpp>

#include <lodestar/solver/puzzle.hpp>
#include <lodestar/solver/result.hpp>

namespace lodestar::detail {

/// For a puzzle whose arcs all cost 1, and an admissible heuristic with no dead ends.
///
/// Each state of a shortest path turns up in its own layer for as long as the one before was kept.
/// So either that path is found, or a state of it was dropped and the least f dropped is a lower
/// bound.
template <Puzzle P, typename H>
class Beam {
  using State = typename P::State;
  using Move = typename P::Move;

 public:
  /// It looks only for solutions that cost less than `ceiling`.
  Beam(const P& puzzle, const H& heuristic, std::size_t width, Ticks ceiling)
      : puzzle_(puzzle),
        heuristic_(heuristic),
        width_(width),
        least_dropped_(ceiling),
        ceiling_(ceiling) {}

  /// With no solution the outcome is `limit`, whether or not one was met. There is no guarantee but
  /// the lower bound.
  ResultOf<P> run(const Limits& limits) && {
    Watchdog watchdog(limits);
    result_.outcome = Outcome::limit;
    for (const State& start : puzzle_.starts()) offer({start, {}, kNoNode}, 0);
    for (Ticks g = 0; !next_.empty() && !result_.limit && !result_.solved(); ++g) {
      for (std::size_t id = keep_the_best(g); id < nodes_.size() && !result_.solved(); ++id) {
        if (puzzle_.is_goal(nodes_[id].state)) {
          accept(id);
        } else if (result_.statistics.expanded >= limits.nodes || watchdog.should_stop()) {
          result_.limit = watchdog.reached().value_or(Limit::nodes);
          least_dropped_ = std::min(least_dropped_, g + nodes_[id].h);
          break;
        } else {
          expand(id, g);
        }
      }
    }
    for (const Node& node : next_) least_dropped_ = std::min(least_dropped_, depth_ + node.h);
    result_.statistics.stored = nodes_.size();
    result_.lower_bound = from_ticks<typename P::Cost>(least_dropped_);
    return std::move(result_);
  }

 private:
  struct Node {
    State state;
    Move move;
    NodeId parent;
    Ticks h = 0;
  };

  void expand(std::size_t id, Ticks g) {
    ++result_.statistics.expanded;
    const Node& node = nodes_[id];
    for_each_arc(puzzle_, node.state, g == 0 ? std::nullopt : std::optional(node.move),
                 [&](const State& child, const Move& move, auto...) {
                   ++result_.statistics.generated;
                   offer({child, move, static_cast<NodeId>(id)}, g + 1);
                 });
  }

  void offer(Node node, Ticks g) {
    depth_ = g;
    node.h = heuristic_(node.state);
    if (g + node.h < ceiling_) next_.push_back(std::move(node));
  }

  /// Makes a layer, in order of h, of the best new states, and returns its first node.
  std::size_t keep_the_best(Ticks g) {
    const std::size_t first = nodes_.size();
    std::vector<std::size_t> order(next_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return next_[i].h; });
    for (const std::size_t i : order) {
      if (nodes_.size() - first == width_) {
        least_dropped_ = std::min(least_dropped_, g + next_[i].h);
        break;
      }
      if (kept_.insert(next_[i].state).second) nodes_.push_back(std::move(next_[i]));
    }
    next_.clear();
    return first;
  }

  void accept(std::size_t goal) {
    for (std::size_t id = goal; id != kNoNode; id = nodes_[id].parent) {
      result_.states.push_back(nodes_[id].state);
      if (nodes_[id].parent != kNoNode) result_.moves.push_back(nodes_[id].move);
    }
    std::ranges::reverse(result_.states);
    std::ranges::reverse(result_.moves);
    result_.outcome = Outcome::solved;
    result_.cost = from_ticks<typename P::Cost>(std::ssize(result_.moves));
    least_dropped_ = std::min<Ticks>(least_dropped_, std::ssize(result_.moves));
  }

  const P& puzzle_;
  const H& heuristic_;
  std::size_t width_;
  Ticks least_dropped_;
  Ticks ceiling_;
  Ticks depth_ = 0;  // Of `next_`.
  std::vector<Node> nodes_;
  std::vector<Node> next_;
  boost::unordered_flat_set<State, absl::Hash<State>> kept_;
  ResultOf<P> result_;
};

}  // namespace lodestar::detail

// Beam search: level by level, like breadth-first search, but each level keeps only its nodes of
// least f. It is fast and incomplete.

#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include <lodestar/solver/detail/entry.hpp>
#include <lodestar/solver/detail/search_tree.hpp>

namespace lodestar {
namespace detail {

template <typename P, typename H, typename O>
class Beam : SearchTree<P, H, O> {
  using Tree = SearchTree<P, H, O>;
  using State = typename P::State;
  using Node = typename Tree::Node;
  using Tree::puzzle_, Tree::options_, Tree::statistics_;

 public:
  using Tree::Tree;

  ResultOf<P> run() {
    if (options_.beam_width == 0) fail(absl::StatusCode::kInvalidArgument, "the beam's width is 0");
    return this->result_of([this] { search(); }, [this] { return last_f_; });
  }

 private:
  struct Member {
    Node node;
    Priority f;
    NodeId id;
    NodeId parent;  ///< Its place in `kept_`.
  };

  void search() {
    this->evaluate_starts();
    for (const Node& start : this->starts) offer(start, kNoNode);
    for (std::size_t depth = 0; !next_.empty(); ++depth) {
      // 1. Keep the best of the level, and drop the rest for good.
      for (std::size_t place = keep_the_best(); place < kept_.size(); ++place) {
        const Member& member = kept_[place];

        // 2. Stop at the first goal, though a node that still waits may lead to a cheaper one.
        if (puzzle_.is_goal(member.node.state)) {
          notify(EventKind::goal, member);
          accept_path_to(place);
          return give_up_from(place + 1, member.f);
        }
        if (depth == options_.depth_limit) {
          notify(EventKind::cut_off, member);
          this->cut_off_path(Limit::depth, member.f);
          continue;
        }
        if (this->limit_reached()) return give_up_from(place, member.f);

        // 3. The successors make up the next level.
        notify(EventKind::expanded, member);
        ++statistics_.expanded;
        this->for_each_estimated_child(member.node, depth == 0, [&](Node&& child) {
          ++statistics_.generated;
          offer(std::move(child), static_cast<NodeId>(place));
        });
      }
    }
    last_f_ = kInfiniteF;
  }

  void offer(Node node, NodeId parent) {
    const auto refusal = this->reason_to_drop(node, is_repeat(node));
    const Priority f = this->f_of(node);
    Member member{std::move(node), f, offered_++, parent};
    notify(refusal.value_or(EventKind::opened), member);
    if (!refusal) next_.push_back(std::move(member));
  }

  /// Whether its state has been kept before, with a path that is no more expensive.
  bool is_repeat(const Node& node) const {
    const auto known = least_g_.find(node.state);
    return known != least_g_.end() && known->second <= node.g;
  }

  /// Moves them to `kept_`, in order of f, and returns the place of the first.
  std::size_t keep_the_best() {
    const std::size_t first = kept_.size();
    statistics_.stored = std::max<std::uint64_t>(statistics_.stored, first + next_.size());
    std::vector<std::size_t> order(next_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return next_[i].f; });
    for (const std::size_t i : order) {
      Member& member = next_[i];
      if (is_repeat(member.node)) {
        notify(EventKind::dropped, member);
      } else if (kept_.size() - first < options_.beam_width) {
        least_g_[member.node.state] = member.node.g;
        kept_.push_back(std::move(member));
      } else {
        notify(EventKind::dropped, member);
        this->cut_off_path(Limit::width, member.f);
        if (!this->is_observed()) break;  // The others have no less an f.
      }
    }
    next_.clear();
    return first;
  }

  /// The nodes that still wait when the search stops are as good as dropped.
  void give_up_from(std::size_t place, Priority last_f) {
    last_f_ = last_f;
    if (place < kept_.size()) this->cut_off_path(Limit::width, kept_[place].f);
    for (const Member& member : next_) {
      if (!is_repeat(member.node)) this->cut_off_path(Limit::width, member.f);
    }
  }

  void accept_path_to(std::size_t goal) {
    std::vector<const Node*> path;
    for (std::size_t place = goal; place != kNoNode; place = kept_[place].parent)
      path.push_back(&kept_[place].node);
    std::ranges::reverse(path);
    this->accept_nodes(path);
  }

  void notify(EventKind kind, const Member& member) {
    if (!this->is_observed()) return;
    const NodeId parent = member.parent == kNoNode ? kNoNode : kept_[member.parent].id;
    this->notify_node(kind, member.node, member.id, parent, member.f);
  }

  std::vector<Member> kept_;
  std::vector<Member> next_;
  boost::unordered_flat_map<State, Ticks, absl::Hash<State>> least_g_;  // Of those kept.
  NodeId offered_ = 0;
  Priority last_f_ = 0;  // Levels are not in order of f, so nothing is known until the end.
};

}  // namespace detail

/// Keeps `options.beam_width` nodes at each depth, and returns what `astar` would. If it has
/// dropped a node and finds no solution, its limit is Limit::width. A guarantee holds only if no
/// node that it left unexpanded has an f below the solution's cost.
template <typename Problem, typename H, typename O = NoObserver>
auto beam(const Problem& problem, H&& heuristic, Options options = {}, O&& observer = {}) {
  options.move_pruning = nullptr;  // It assumes that no path is dropped as a repeat.
  return detail::search_tree<detail::Beam>(problem, heuristic, options, observer);
}

}  // namespace lodestar

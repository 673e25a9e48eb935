#pragma once

#include <cstdint>
#include <new>

#include <lodestar/solver/stores.hpp>

namespace lodestar::detail {

/// A store whose nodes are paths. It knows each node's depth, as Options::depth_limit needs.
template <typename P>
class PathStore {
 public:
  /// A tree keeps every path. Otherwise a path is dropped if another to the same state is neither
  /// more expensive nor longer, so that no solution within a depth limit is lost.
  explicit PathStore(bool is_tree = false) : is_tree_(is_tree) {}

  void reset(const P& puzzle, Watchdog& watchdog) {
    states_.reset(puzzle, watchdog);
    paths_.clear();
  }

  Interned intern(const typename P::State& state, NodeId parent, Ticks g) {
    const std::uint32_t depth = parent == kNoNode ? 0 : paths_[parent].depth + 1;
    const NodeId state_id = states_.intern(state).id;
    NodeId& newest = states_.node(state_id).parent;
    for (NodeId id = is_tree_ ? kNoNode : newest; id != kNoNode; id = paths_[id].previous) {
      Path& path = paths_[id];
      // Depth-first search counts g downward, and has no use for a second visit with less depth
      // left.
      const bool serves = path.node.g <= g || (g < 0 && path.node.closed);
      if (serves && path.depth <= depth) return {id, false};
      if (!serves && !path.node.closed && depth <= path.depth) {
        path.depth = depth;  // The search is about to improve it.
        return {id, false};
      }
    }
    if (paths_.size() == kNoNode) throw std::bad_alloc();
    paths_.push_back({{}, state_id, depth, newest});
    newest = static_cast<NodeId>(paths_.size() - 1);
    return {newest, true};
  }

  Node<P>& node(NodeId id) { return paths_[id].node; }
  decltype(auto) state(NodeId id) { return states_.state(paths_[id].state); }
  std::uint64_t depth(NodeId id) const { return paths_[id].depth; }

 private:
  struct Path {
    Node<P> node;
    NodeId state;
    std::uint32_t depth;
    NodeId previous;  ///< The path to the same state before this one.
  };

  bool is_tree_;
  HashedStore<P> states_;  // The parent of a state's node here is its newest path.
  Sequence<Path> paths_;
};

}  // namespace lodestar::detail

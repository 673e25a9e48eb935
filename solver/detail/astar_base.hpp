#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include <lodestar/solver/detail/prefetching.hpp>
#include <lodestar/solver/detail/search_base.hpp>
#include <lodestar/solver/workspace.hpp>

namespace lodestar::detail {

/// A state as the search comes to it. A start has no parent.
template <typename P>
struct Successor {
  const typename P::State& state;
  const typename P::Move& move;
  NodeId parent = kNoNode;
  const typename P::State* parent_state = nullptr;
  std::int64_t tie_key = 0;
};

/// What the store held for a state when it was looked up. The node of a new state is not yet set.
template <typename N>
struct Lookup {
  NodeId id;
  N& node;
  bool is_new;
  bool was_closed;
};

/// The steps of A*, each with its counts, events and switches.
///
/// The larger steps are always_inline because Clang flattens only one level of calls. None is
/// marked cold, since g++ would then take the loop that lies between two such calls for cold too.
template <typename P, typename H, typename O, typename W>
class AStarBase : public SearchBase<P, H, O> {
  using Base = SearchBase<P, H, O>;
  using State = typename P::State;
  using Move = typename P::Move;
  static constexpr bool kStoresPaths = requires(W& workspace) { workspace.store.depth(0); };

 public:
  AStarBase(const P& puzzle, H& heuristic, const Options& options, O& observer, W& workspace)
      : Base(puzzle, heuristic, options, observer), store_(workspace.store), open_(workspace.open) {
    this->check_names();
    if (options.depth_limit && !kStoresPaths)
      fail(absl::StatusCode::kInvalidArgument,
           "for a depth limit, call depth_limited or tree_search");
  }

 protected:
  using StoredNode = std::remove_reference_t<decltype(std::declval<W&>().store.node(0))>;

  /// Compiles `loop` with all that it calls as one function, so whatever it seldom needs must be
  /// marked noinline.
  [[gnu::flatten, gnu::noinline]] static void call_inlined(auto&& loop) { loop(); }
  /// Where copying a state runs code of its own, that would only make the build slow.
  static void call_inlined(auto&& loop)
    requires(!std::is_trivially_copyable_v<State>)
  {
    loop();
  }

  void clear() {
    open_.reset(this->puzzle_, this->ranking_.tie_break(), this->ranking_.g_weight());
    store_.reset(this->puzzle_, this->watchdog_);
    next_ = kNoNode;
  }

  /// kNoNode if no node is open. An entry is out of date once its node's g has fallen.
  [[gnu::always_inline]] NodeId pop_least_f() {
    if (next_ != kNoNode) [[unlikely]] {
      return std::exchange(next_, kNoNode);
    }
    while (true) {
      const NodeId best = open_.pop([&](NodeId id, Ticks g) { return store_.node(id).g == g; });
      if (!cut_off_at_depth_limit(best)) return best;
    }
  }

  /// So that the search can go on from here.
  void put_back(NodeId id) { next_ = id; }

  /// In the order of expansion.
  std::vector<NodeId> open_nodes() const {
    std::vector<NodeId> ids;
    if (next_ != kNoNode) ids.push_back(next_);
    for (const OpenEntry& entry : open_.entries()) {
      if (store_.node(entry.id).g == entry.g && entry.id != next_) ids.push_back(entry.id);
    }
    return ids;
  }

  void close(NodeId id, const State& state) {
    notify_stored(EventKind::expanded, state, id);
    ++this->statistics_.expanded;
    store_.node(id).closed = true;
  }

  /// Calls `visit(successor, cost)`.
  [[gnu::always_inline]] void for_each_successor(NodeId id, const State& state, auto&& visit) {
    const std::optional<Move> last_move = arrival(store_.node(id));
    if (!prefetch_for_waiting_nodes(this->puzzle_, store_, open_))
      prefetch_successors(this->puzzle_, store_, state, last_move);
    this->estimate_.next_parent();
    const auto offer = [&](const State& child, const Move& move, Ticks cost, std::int64_t tie_key) {
      ++this->statistics_.generated;
      visit(Successor<P>{child, move, id, &state, tie_key}, cost);
    };
    if constexpr (requires { ArcList<P>::of; }) {
      const auto arcs = ArcList<P>::of(this->puzzle_, state, last_move);
      for (const auto& arc : arcs)
        prefetch_look_ups(store_, this->estimate_.heuristic(), arc.state);
      for (const auto& arc : arcs) offer(arc.state, arc.move, arc.cost, 0);
    } else {
      for_each_arc(this->puzzle_, state, last_move, offer);
    }
  }

  auto add_cost(auto g, Ticks cost) const {
    const auto sum = this->ranking_.extend(g, cost);
    if constexpr (requires { StoredNode::kLargestG; }) {
      if (std::abs(sum) > StoredNode::kLargestG)
        fail(absl::StatusCode::kOutOfRange, "a path has more moves than a node can count");
    }
    return sum;
  }

  [[gnu::always_inline]] Lookup<StoredNode> look_up(const Successor<P>& child, Ticks g) {
    const auto [id, is_new] = intern(child, g);
    StoredNode& node = store_.node(id);
    if (is_new) ++this->statistics_.stored;
    return {id, node, is_new, !is_new && node.closed};
  }

  /// Without reopening a closed node keeps its parent, so that its descendants' g stay true.
  bool try_reopen() {
    if (!this->ranking_.reopens()) return false;
    ++this->statistics_.reopened;
    return true;
  }

  [[gnu::always_inline]] Ticks estimate(const Successor<P>& child) {
    if (child.parent_state == nullptr) return this->note_start(this->estimate_(child.state));
    return this->estimate_.child_of(*child.parent_state, child.move, child.state);
  }

  void discard(const Successor<P>& child, const Lookup<StoredNode>& known, Ticks g) {
    this->notify({EventKind::duplicate, child.state, known.id, child.parent, g, 0, 0});
  }

  void prune(const Successor<P>& child, const Lookup<StoredNode>& known, Ticks g) {
    // No path is cheaper than this, so the node stays closed.
    known.node = StoredNode{.g = 0, .parent = kNoNode, .closed = true};
    this->notify({EventKind::dead_end, child.state, known.id, child.parent, g, 0, 0});
  }

  [[gnu::always_inline]] void open(const Successor<P>& child, const Lookup<StoredNode>& known,
                                   Ticks g, Ticks h, Priority f) {
    const State& state = child.state;
    if (this->is_over_ceiling(g, h)) {
      this->notify({EventKind::cut_off, state, known.id, child.parent, g, h, f});
      return;
    }
    if constexpr (PrefetchingPuzzle<P>) this->puzzle_.prefetch(state);
    open_.push({f, g, child.tie_key, known.id}, [&] { return name_of_state(state); });
    this->notify({kind_of_opening(known), state, known.id, child.parent, g, h, f, child.tie_key});
    if (this->options_.goal_test == GoalTest::generate) [[unlikely]] {
      test_goal_early(state, known.id);
    }
  }

  [[gnu::noinline]] void accept_path_to(NodeId goal) {
    notify_stored(EventKind::goal, store_.state(goal), goal);
    auto [states, moves, cost] = path_to(goal);
    this->accept(std::move(states), std::move(moves), cost);
  }

  /// Follows the parents back to a start. Gives the states, the moves and the cost.
  std::tuple<std::vector<State>, std::vector<Move>, Ticks> path_to(NodeId last) {
    std::vector<State> states;
    std::vector<Move> moves;
    states.reserve(kUsualPath);
    moves.reserve(kUsualPath);
    for (NodeId id = last; id != kNoNode; id = store_.node(id).parent) {
      states.push_back(store_.state(id));
      if (store_.node(id).parent != kNoNode) moves.push_back(store_.node(id).move);
    }
    std::reverse(states.begin(), states.end());
    std::reverse(moves.begin(), moves.end());
    // A node reopened since it was expanded makes the path cheaper than the last g says.
    const bool g_is_cost = this->statistics_.reopened == 0 && !this->ranking_.counts_arcs();
    const Ticks cost = g_is_cost ? store_.node(last).g : this->price(states, moves);
    return {std::move(states), std::move(moves), cost};
  }

  decltype(W::store)& store_;
  decltype(W::open)& open_;

 private:
  /// For functions that are not inlined. Taking a small state's address keeps it out of registers.
  using Argument = std::conditional_t<std::is_trivially_copyable_v<State> && sizeof(State) <= 16,
                                      State, const State&>;

  static constexpr std::size_t kUsualPath = 16;

  static EventKind kind_of_opening(const Lookup<StoredNode>& known) {
    if (known.is_new) return EventKind::opened;
    return known.was_closed ? EventKind::reopened : EventKind::improved;
  }

  [[gnu::noinline]] std::string name_of_state(Argument state) const {
    if constexpr (NamedPuzzle<P>) return this->puzzle_.name(state);
    return {};
  }

  /// The textbook mistake, on request: a cheaper way to this goal may still be on the open list.
  [[gnu::noinline]] void test_goal_early(Argument state, NodeId id) {
    if (next_ == kNoNode && this->puzzle_.is_goal(state)) next_ = id;
  }

  [[gnu::always_inline]] Interned intern(const Successor<P>& child, Ticks g) {
    if constexpr (kStoresPaths) {
      return store_.intern(child.state, child.parent, g);
    } else {
      const auto [id, is_new] = store_.intern(child.state);
      return {id, is_new};
    }
  }

  /// False unless it has closed the node unexpanded.
  bool cut_off_at_depth_limit(NodeId id) {
    if constexpr (kStoresPaths) {
      if (id == kNoNode || store_.depth(id) != this->options_.depth_limit) return false;
      if (this->puzzle_.is_goal(store_.state(id))) return false;
      notify_stored(EventKind::cut_off, store_.state(id), id);
      store_.node(id).closed = true;
      this->cut_off_path(Limit::depth, open_.largest_f());
    }
    return kStoresPaths;
  }

  std::optional<Move> arrival(const StoredNode& node) const {
    if (node.parent == kNoNode || !this->ranking_.seeks_cheapest_paths()) return std::nullopt;
    return node.move;
  }

  /// Nodes do not keep their h, so it is asked for again when someone is watching.
  void notify_stored(EventKind kind, const State& state, NodeId id) {
    if (!this->is_observed()) return;
    const Ticks g = store_.node(id).g;
    const Ticks h = this->estimate_(state);
    this->notify({kind, state, id, store_.node(id).parent, g, h, this->ranking_.f(g, h)});
  }

  NodeId next_ = kNoNode;  // If set, it goes ahead of the open list.
};

}  // namespace lodestar::detail

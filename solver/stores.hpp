// Node stores: the policy by which A* remembers the states that it has reached. A store has
//
//     reset(puzzle, watchdog)   forgets everything
//     intern(state)             the state's id, and whether this call added it
//     node(id)                  its Node, valid until the next intern
//     state(id)                 its state, valid until the next call of state
//     prefetch(state)           optional: the state is about to be interned
//
// and throws std::bad_alloc when it cannot grow.

#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include <absl/hash/hash.h>

#include <lodestar/solver/detail/node_index.hpp>
#include <lodestar/solver/detail/state_arenas.hpp>
#include <lodestar/solver/limits.hpp>
#include <lodestar/solver/puzzle.hpp>

namespace lodestar {

/// The best path known to a state.
template <typename P>
struct Node {
  using G = std::conditional_t<std::same_as<typename P::Cost, std::int32_t>, std::int32_t, Ticks>;

  G g = 0;
  NodeId parent = kNoNode;
  [[no_unique_address]] typename P::Move move{};
  bool closed = false;
};

struct Interned {
  NodeId id;
  bool is_new;
};

/// For any puzzle. A state takes its own size or its packed size, a Node, and 11 to 21 bytes more.
template <typename P>
class HashedStore {
 public:
  void reset(const P& puzzle, Watchdog& watchdog) {
    states_.reset(puzzle);
    nodes_.clear();
    index_.reset(watchdog);
  }

  Interned intern(const typename P::State& state) {
    const auto& key = states_.key_of(state);
    const NodeId id =
        index_.find_or_add(hash(key), [&](NodeId other) { return states_.key_at(other) == key; });
    if (id < nodes_.size()) return {id, false};
    states_.append(key);
    nodes_.push_back({});
    return {id, true};
  }

  void prefetch(const typename P::State& state) { index_.prefetch(hash(states_.key_of(state))); }

  Node<P>& node(NodeId id) { return nodes_[id]; }
  decltype(auto) state(NodeId id) { return states_.state(id); }

  /// What it takes to hold so many states, as it does now.
  std::size_t bytes(std::size_t stored) const {
    return stored * (sizeof(Node<P>) + states_.width()) + index_.bytes();
  }

 private:
  template <typename Key>
  static std::uint32_t hash(const Key& key) {
    // The multiplication makes the top bits depend on all the others.
    return static_cast<std::uint32_t>(absl::Hash<Key>{}(key) * 0x9E3779B97F4A7C15ULL >> 32);
  }

  std::conditional_t<PackedPuzzle<P>, detail::PackedArena<P>, detail::ValueArena<P>> states_;
  detail::Sequence<Node<P>> nodes_;
  detail::NodeIndex index_;
};

/// For a DensePuzzle: an array with a place for every state. Only the pages that a search touches
/// take memory, and a reset takes constant time, so a short search does not pay for a large map.
template <DensePuzzle P>
class DenseStore {
 public:
  void reset(const P& puzzle, Watchdog& /*watchdog*/) {
    if (puzzle.state_count() > kNoNode) throw std::bad_alloc();
    if (++search_ == 0 || puzzle.state_count() > places_.size()) {
      places_ = detail::PageArray<Place>(puzzle.state_count());
      search_ = 1;
    }
  }

  Interned intern(typename P::State state) {
    const auto id = static_cast<NodeId>(state);
    if (places_[id].search == search_) return {id, false};
    places_[id].search = search_;
    return {id, true};
  }

  Node<P>& node(NodeId id) { return places_[id]; }
  typename P::State state(NodeId id) const { return static_cast<typename P::State>(id); }

  static std::size_t bytes(std::size_t stored) { return stored * sizeof(Place); }

 private:
  struct Place : Node<P> {  // As a base, a node lends the stamp its padding.
    std::uint16_t search;   // What an earlier search left counts as unreached.
  };

  detail::PageArray<Place> places_;
  std::uint16_t search_ = 0;
};

namespace detail {

template <typename P>
struct BestStore {
  using Type = HashedStore<P>;
};
template <DensePuzzle P>
  requires std::is_trivially_copyable_v<typename P::Move>
struct BestStore<P> {
  using Type = DenseStore<P>;
};

}  // namespace detail
}  // namespace lodestar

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

#include <lodestar/solver/detail/failure.hpp>
#include <lodestar/solver/detail/instructions.hpp>
#include <lodestar/solver/detail/state_map.hpp>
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

/// For any puzzle. A state takes its own size or its packed size, a Node, and a place in a
/// NodeIndex.
template <typename P, typename N = Node<P>>
class HashedStore {
 public:
  void reset(const P& puzzle, Watchdog& watchdog) {
    nodes_.reset(puzzle);
    watchdog_ = &watchdog;
  }

  Interned intern(const typename P::State& state) {
    const auto [id, is_new] = nodes_.intern(state, *watchdog_);
    return {id, is_new};
  }

  /// kNoNode if it is not there.
  NodeId find(const typename P::State& state) { return nodes_.find(nodes_.key_of(state)); }

  void prefetch(const typename P::State& state) { nodes_.prefetch(state); }

  N& node(NodeId id) { return nodes_.value(id); }
  decltype(auto) state(NodeId id) { return nodes_.state(id); }

  /// What it takes to hold so many states, as it does now.
  std::size_t bytes(std::size_t stored) const { return nodes_.bytes(stored); }

 private:
  detail::StateMap<std::conditional_t<PackedPuzzle<P>, detail::PackedArena<P, N>,
                                      detail::ValueArena<typename P::State, N>>>
      nodes_;
  Watchdog* watchdog_ = nullptr;
};

/// For a DensePuzzle: an array with a place for every state. Only the pages that a search touches
/// take memory, and a reset takes constant time, so a short search does not pay for a large map.
template <DensePuzzle P>
class DenseStore {
 public:
  void reset(const P& puzzle, Watchdog& /*watchdog*/) {
    if (puzzle.state_count() > kNoNode) throw std::bad_alloc();
    for (const typename P::State start : puzzle.starts()) {
      if (static_cast<std::uint64_t>(start) >= puzzle.state_count()) {
        detail::fail(absl::StatusCode::kInvalidArgument,
                     "a start is not one of the states from 0 to state_count() - 1");
      }
    }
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

  bool contains(NodeId id) const { return places_[id].search == search_; }
  void prefetch(typename P::State state) const {
    detail::prefetch_address(&places_[static_cast<NodeId>(state)]);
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

/// A Node in one word.
template <typename P>
struct [[gnu::packed]] NarrowNode {
  static constexpr std::int32_t kLargestG = (1 << 28) - 1;

  std::int32_t g : 29;
  NodeId parent : 32;
  typename P::Move move : 2;
  bool closed : 1;
};

template <typename P>
concept HasFourUnitMoves = NumberedMovesPuzzle<P> && requires {
  requires P::kMoveCount <= 4 && P::has_unit_costs();
  requires std::same_as<std::underlying_type_t<typename P::Move>, std::uint8_t>;
};

template <typename P>
struct BestStore {
  using Type = HashedStore<P, std::conditional_t<HasFourUnitMoves<P>, NarrowNode<P>, Node<P>>>;
};
template <DensePuzzle P>
  requires std::is_trivially_copyable_v<typename P::Move>
struct BestStore<P> {
  using Type = DenseStore<P>;
};

}  // namespace detail
}  // namespace lodestar

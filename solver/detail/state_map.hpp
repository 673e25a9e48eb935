// A hash table that numbers states in order of arrival, and keeps a value with each.
//
// An arena holds the states and values. `key_of` gives the form in which a state is hashed,
// compared and appended. What `state` returns outlives any number of appends.

#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <absl/hash/hash.h>

#include <lodestar/solver/detail/node_index.hpp>
#include <lodestar/solver/detail/pages.hpp>
#include <lodestar/solver/puzzle.hpp>

namespace lodestar::detail {

template <typename T>
struct SequenceOf {
  using Type = std::deque<T>;
};
template <typename T>
  requires std::is_trivially_copyable_v<T>
struct SequenceOf<T> {
  using Type = PageArray<T>;
};
/// The fastest container that can hold T and never doubles its memory at a stroke.
template <typename T>
using Sequence = typename SequenceOf<T>::Type;

/// States as they are, each beside its value so that one cache miss brings both.
template <typename State, typename Value>
class ValueArena {
 public:
  void reset(const auto& /*puzzle*/) { items_.clear(); }
  std::size_t size() const { return items_.size(); }
  static std::size_t width() { return sizeof(Item); }
  const State& key_of(const State& state) const { return state; }
  const State& key_at(NodeId id) const { return items_[id].state; }
  void append(const State& key) { items_.push_back({key}); }
  std::conditional_t<std::is_trivially_copyable_v<State>, State, const State&> state(
      NodeId id) const {
    return items_[id].state;
  }
  Value& value(NodeId id) { return items_[id].value; }

 private:
  struct Item {
    State state;
    [[no_unique_address]] Value value{};
  };

  Sequence<Item> items_;
};

/// States as rows of bytes, all of one width.
template <typename P, typename Value>
class PackedArena {
  using State = typename P::State;

 public:
  void reset(const P& puzzle) {
    puzzle_ = &puzzle;
    bytes_.clear();
    values_.clear();
    row_.assign(puzzle.packed_size(), 0);
    for (const State& start : puzzle.starts()) unpacked_ = start;
  }

  std::size_t size() const { return values_.size(); }
  std::size_t width() const { return row_.size() + sizeof(Value); }
  std::string_view key_of(const State& state) {
    puzzle_->pack(state, row_);
    return as_key(row_.data());
  }
  std::string_view key_at(NodeId id) const { return as_key(row(id)); }
  void append(std::string_view key) {
    key.copy(reinterpret_cast<char*>(bytes_.extend(key.size())), key.size());
    values_.push_back(Value{});
  }

  /// Valid until the next call.
  const State& state(NodeId id) {
    puzzle_->unpack(std::span(row(id), row_.size()), *unpacked_);
    return *unpacked_;
  }
  Value& value(NodeId id) { return values_[id]; }

 private:
  const std::uint8_t* row(NodeId id) const { return bytes_.begin() + id * row_.size(); }
  std::string_view as_key(const std::uint8_t* row) const {
    return {reinterpret_cast<const char*>(row), row_.size()};
  }

  const P* puzzle_ = nullptr;
  PageArray<std::uint8_t> bytes_;
  std::vector<std::uint8_t> row_;
  std::optional<State> unpacked_;
  Sequence<Value> values_;
};

template <typename Arena>
class StateMap : public Arena {
 public:
  void reset(const auto& puzzle, bool is_compact = false) {
    Arena::reset(puzzle);
    index_.reset(is_compact);
  }

  /// The state's id, and whether this call added it. Throws std::bad_alloc when it cannot grow.
  std::pair<NodeId, bool> intern(const auto& state, Watchdog& watchdog) {
    if (this->size() == index_.capacity()) [[unlikely]] {
      index_.grow([this](NodeId id) { return hash_of(this->key_at(id)); }, watchdog);
    }
    const auto& key = this->key_of(state);
    const std::uint64_t hash = hash_of(key);
    const NodeIndex::Place place = place_of(key, hash);
    if (place.id != kNoNode) return {place.id, false};
    const auto id = static_cast<NodeId>(this->size());
    this->append(key);
    index_.put(place, hash, id);
    return {id, true};
  }

  /// kNoNode if it is not there.
  NodeId find(const auto& key) const { return place_of(key, hash_of(key)).id; }

  void prefetch(const auto& state) { index_.prefetch(hash_of(this->key_of(state))); }

  std::size_t bytes(std::size_t stored) const { return stored * this->width() + index_.bytes(); }

 private:
  template <typename Key>
  static std::uint64_t hash_of(const Key& key) {
    // The multiplication makes the top bits depend on all the others.
    return absl::Hash<Key>{}(key) * 0x9E3779B97F4A7C15ULL;
  }

  NodeIndex::Place place_of(const auto& key, std::uint64_t hash) const {
    return index_.find(hash, [&](NodeId other) { return this->key_at(other) == key; });
  }

  NodeIndex index_;
};

}  // namespace lodestar::detail

// Where a hashed store keeps its states, in order of arrival. `key_of` gives the form in which a
// state is hashed, compared and appended. What `state` returns outlives any number of appends.

#pragma once

#include <cstdint>
#include <cstring>
#include <deque>
#include <optional>
#include <string_view>
#include <type_traits>
#include <vector>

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

/// States as they are.
template <typename P>
class ValueArena {
  using State = typename P::State;

 public:
  void reset(const P& /*puzzle*/) { states_.clear(); }
  static std::size_t width() { return sizeof(State); }
  const State& key_of(const State& state) const { return state; }
  const State& key_at(NodeId id) const { return states_[id]; }
  void append(const State& key) { states_.push_back(key); }
  std::conditional_t<std::is_trivially_copyable_v<State>, State, const State&> state(NodeId id) {
    return states_[id];
  }

 private:
  Sequence<State> states_;
};

/// States as rows of bytes, all of one width.
template <typename P>
class PackedArena {
  using State = typename P::State;

 public:
  void reset(const P& puzzle) {
    puzzle_ = &puzzle;
    bytes_.clear();
    row_.assign(puzzle.packed_size(), 0);
    for (const State& start : puzzle.starts()) unpacked_ = start;
  }

  std::size_t width() const { return row_.size(); }
  std::string_view key_of(const State& state) {
    puzzle_->pack(state, row_);
    return as_key(row_.data());
  }
  std::string_view key_at(NodeId id) const { return as_key(row(id)); }
  void append(std::string_view key) {
    key.copy(reinterpret_cast<char*>(bytes_.extend(key.size())), key.size());
  }

  /// Valid until the next call.
  const State& state(NodeId id) {
    puzzle_->unpack(std::span(row(id), row_.size()), *unpacked_);
    return *unpacked_;
  }

 private:
  const std::uint8_t* row(NodeId id) const { return bytes_.begin() + id * row_.size(); }
  std::string_view as_key(const std::uint8_t* row) const {
    return {reinterpret_cast<const char*>(row), row_.size()};
  }

  const P* puzzle_ = nullptr;
  PageArray<std::uint8_t> bytes_;
  std::vector<std::uint8_t> row_;
  std::optional<State> unpacked_;
};

}  // namespace lodestar::detail

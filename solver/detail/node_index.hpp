#pragma once

#include <cstddef>
#include <cstdint>

#include <absl/functional/function_ref.h>

#include <lodestar/solver/detail/instructions.hpp>
#include <lodestar/solver/detail/pages.hpp>
#include <lodestar/solver/limits.hpp>
#include <lodestar/solver/puzzle.hpp>

namespace lodestar::detail {

/// Finds a state's id from its hash, by linear probing, in 5 to 11 bytes a state. The bits of a
/// slot that no id needs yet hold some of the hash, so most mismatches are settled without any
/// state.
class NodeIndex {
 public:
  struct Place {
    std::uint32_t* slot;
    NodeId id;  ///< kNoNode if the slot is free.
  };

  /// A table that is seldom over a quarter full is faster, so a small one takes 16 to 32 bytes a
  /// state, unless it `is_compact`.
  void reset(bool is_compact) {
    is_compact_ = is_compact;
    slots_ = PageArray<std::uint32_t>(std::size_t{1} << kInitialBits);
    set_bits(kInitialBits);
  }

  /// Of the id for which `matches(id)` holds, or else where that would go.
  Place find(std::uint64_t hash, auto&& matches) const {
    for (std::size_t place = hash >> shift_;; place = (place + 1) & id_mask_) {
      std::uint32_t& slot = slots_[place];
      if (slot == 0) return {&slot, kNoNode};
      const NodeId id_plus_one = slot ^ tag_of(hash);
      if (id_plus_one <= id_mask_ && matches(id_plus_one - 1)) return {&slot, id_plus_one - 1};
    }
  }
  void put(Place place, std::uint64_t hash, NodeId id) { *place.slot = tag_of(hash) | (id + 1); }

  /// How many ids it can hold. They must count from 0.
  std::size_t capacity() const { return capacity_; }
  /// Doubles the capacity of a full index. Throws std::bad_alloc at any of the watchdog's limits.
  void grow(absl::FunctionRef<std::uint64_t(NodeId)> hash_of, Watchdog& watchdog);

  std::size_t bytes() const { return slots_.size() * sizeof(std::uint32_t); }

  void prefetch(std::uint64_t hash) const { prefetch_address(&slots_[hash >> shift_]); }

 private:
  static constexpr int kInitialBits = 8;
  static constexpr int kSmallBits = 20;

  void set_bits(int bits) {
    shift_ = 64 - bits;
    id_mask_ = static_cast<std::uint32_t>(slots_.size() - 1);
    capacity_ = slots_.size() / 4 * (bits <= kSmallBits && !is_compact_ ? 1 : 3);
  }
  std::uint32_t tag_of(std::uint64_t hash) const {
    return static_cast<std::uint32_t>(hash) & ~id_mask_;
  }

  PageArray<std::uint32_t> slots_;  // Fresh pages are zero, which thus means empty.
  int shift_ = 0;                   // A slot's home is the top bits of its hash.
  std::uint32_t id_mask_ = 0;
  std::size_t capacity_ = 0;
  bool is_compact_ = false;
};

}  // namespace lodestar::detail

#pragma once

#include <cstddef>
#include <cstdint>
#include <new>

#include <lodestar/solver/detail/pages.hpp>
#include <lodestar/solver/limits.hpp>
#include <lodestar/solver/puzzle.hpp>

namespace lodestar::detail {

/// Finds a state's id from its hash, by linear probing, in 11 to 21 bytes a state. A slot holds 32
/// bits of the hash, so a mismatch is settled, and the table regrown, without reading any state.
class NodeIndex {
 public:
  void reset(Watchdog& watchdog) {
    watchdog_ = &watchdog;
    slots_ = PageArray<Slot>(std::size_t{1} << kInitialBits);
    shift_ = 32 - kInitialBits;
    size_ = 0;
  }

  /// The id for which `matches(id)` holds, or else the next unused one, counting from 0.
  NodeId find_or_add(std::uint32_t hash, auto&& matches) {
    if (size_ * 4 >= slots_.size() * 3) [[unlikely]] {
      grow();
    }
    const std::size_t last = slots_.size() - 1;
    for (std::size_t place = hash >> shift_;; place = (place + 1) & last) {
      Slot& slot = slots_[place];
      if (slot.id_plus_one == 0) {
        slot = {hash, static_cast<NodeId>(++size_)};
        return slot.id_plus_one - 1;
      }
      if (slot.hash == hash && matches(slot.id_plus_one - 1)) return slot.id_plus_one - 1;
    }
  }

  std::size_t bytes() const { return slots_.size() * sizeof(Slot); }

  void prefetch(std::uint32_t hash) const {
    __builtin_prefetch(&slots_[hash >> shift_]);
    asm volatile("");  // Or g++ finds that a loop of these has no effect, and drops it.
  }

 private:
  struct Slot {
    std::uint32_t hash;
    NodeId id_plus_one;  // Fresh pages are zero, which thus means empty.
  };
  static constexpr int kInitialBits = 8;

  void grow();

  PageArray<Slot> slots_;
  int shift_ = 0;  // A slot's home is the top bits of its hash.
  std::size_t size_ = 0;
  Watchdog* watchdog_ = nullptr;
};

}  // namespace lodestar::detail

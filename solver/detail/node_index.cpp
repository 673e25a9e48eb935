#include <utility>

#include <lodestar/solver/detail/node_index.hpp>

namespace lodestar::detail {

void NodeIndex::grow() {
  const std::size_t size = slots_.size() * 2;
  if (shift_ == 0 || !watchdog_->allows(size * sizeof(Slot))) throw std::bad_alloc();
  PageArray<Slot> larger(size);
  const int shift = shift_ - 1;
  // Homes rise with the hash, so this reads and writes both tables nearly in order.
  for (std::size_t from = 0; from < slots_.size(); ++from) {
    // A table of gigabytes takes seconds. The search tells this stop from a lack of memory.
    if (from % 256 == 255 && watchdog_->should_stop()) throw std::bad_alloc();
    const Slot slot = slots_[from];
    if (slot.id_plus_one == 0) continue;
    std::size_t place = slot.hash >> shift;
    while (larger[place].id_plus_one != 0) place = (place + 1) & (size - 1);
    larger[place] = slot;
  }
  slots_ = std::move(larger);
  shift_ = shift;
}

}  // namespace lodestar::detail

#include <cstdlib>
#include <cstring>

#include <sys/mman.h>

#include <lodestar/solver/detail/pages.hpp>

namespace lodestar::detail {
namespace {

constexpr std::size_t kHugePage = Pages::kHugePage;

#ifdef __EMSCRIPTEN__
// WebAssembly has no pages to map, and its calloc aligns to only 8 bytes.
bool is_mapped(std::size_t /*bytes*/) { return false; }
bool suits_calloc(std::size_t /*bytes*/) { return false; }
#else
bool is_mapped(std::size_t bytes) { return bytes >= kHugePage; }
// It leaves a large block untouched, but is slow for a small one.
bool suits_calloc(std::size_t bytes) { return bytes >= kHugePage / 16; }
#endif

void* allocate_zeroed(std::size_t bytes) {
  if (suits_calloc(bytes)) return std::calloc(bytes, 1);
  void* data = nullptr;
  return posix_memalign(&data, Pages::kAlignment, bytes) == 0 ? std::memset(data, 0, bytes)
                                                              : nullptr;
}

/// Maps `bytes`, a whole number of huge pages, on a huge-page boundary.
void* map_aligned(std::size_t bytes) {
  void* mapped =
      mmap(nullptr, bytes + kHugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) throw std::bad_alloc();
  const std::size_t lead = -reinterpret_cast<std::uintptr_t>(mapped) % kHugePage;
  char* aligned = static_cast<char*>(mapped) + lead;
  if (lead > 0) munmap(mapped, lead);
  munmap(aligned + bytes, kHugePage - lead);
#ifdef __linux__
  madvise(aligned, bytes, MADV_HUGEPAGE);
#endif
  return aligned;
}

}  // namespace

Pages::~Pages() {
  if (is_mapped(size_)) {
    munmap(data_, size_);
  } else {
    std::free(data_);
  }
}

void Pages::grow(std::size_t bytes) {
  if (bytes <= size_) return;
  if (is_mapped(bytes)) bytes = (bytes + kHugePage - 1) / kHugePage * kHugePage;
  Pages larger;
  larger.data_ = is_mapped(bytes) ? map_aligned(bytes) : allocate_zeroed(bytes);
  if (larger.data_ == nullptr) throw std::bad_alloc();
  larger.size_ = bytes;
#ifdef __linux__
  if (is_mapped(size_)) {
    if (mremap(data_, size_, bytes, MREMAP_MAYMOVE | MREMAP_FIXED, larger.data_) == MAP_FAILED) {
      throw std::bad_alloc();
    }
    data_ = nullptr;
    size_ = 0;
  }
#endif
  if (size_ > 0) std::memcpy(larger.data_, data_, size_);
  *this = std::move(larger);
}

}  // namespace lodestar::detail

#include <algorithm>
#include <fstream>
#include <string>
#include <vector>

#include <absl/strings/str_split.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <lodestar/cli/detail/system_memory.hpp>
#include <lodestar/solver/limits.hpp>

namespace lodestar::cli::detail {

std::size_t available_memory(const std::filesystem::path& root) {
  auto least = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  std::ifstream groups(root / "proc/self/cgroup");
  // A line is "id:controllers:path". Version 2 of control groups lists no controllers.
  for (std::string line; std::getline(groups, line);) {
    const std::vector<std::string> fields = absl::StrSplit(line, absl::MaxSplits(':', 2));
    if (fields.size() != 3 || !(fields[1].empty() || fields[1] == "memory")) continue;
    const std::filesystem::path mount = root / "sys/fs/cgroup" / fields[1];
    const char* file = fields[1].empty() ? "memory.max" : "memory.limit_in_bytes";
    for (auto group = std::filesystem::path(fields[2]).relative_path();;
         group = group.parent_path()) {
      if (std::size_t cap = 0; std::ifstream(mount / group / file) >> cap)
        least = std::min(least, cap);
      if (group.empty()) break;
    }
  }
  return least;
}

AllocationCap::AllocationCap([[maybe_unused]] std::size_t bytes) {
  getrlimit(RLIMIT_AS, &previous_);
#ifdef __linux__
  // The kernel caps address space, so what is mapped but not resident is allowed on top.
  constexpr std::size_t kLeastRoom = 4 << 20;
  std::size_t mapped_pages = 0;
  if (!(std::ifstream("/proc/self/statm") >> mapped_pages)) return;
  constexpr std::size_t kMostRoom = ~std::size_t{0} / 2;  // So that the sum cannot wrap.
  const std::size_t room =
      std::clamp(bytes - std::min(bytes, resident_bytes()), kLeastRoom, kMostRoom);
  rlimit cap = previous_;
  cap.rlim_cur = std::min<rlim_t>(cap.rlim_cur, mapped_pages * sysconf(_SC_PAGESIZE) + room);
  setrlimit(RLIMIT_AS, &cap);
#endif
}

AllocationCap::~AllocationCap() { setrlimit(RLIMIT_AS, &previous_); }

void release_freed_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

}  // namespace lodestar::cli::detail

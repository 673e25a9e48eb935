#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <thread>

#include <absl/cleanup/cleanup.h>
#include <absl/strings/ascii.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <lodestar/host/files/checksum.hpp>
#include <lodestar/host/files/table_cache.hpp>
#include <lodestar/host/files/table_file.hpp>

namespace lodestar::host::detail {
namespace {

namespace fs = std::filesystem;

constexpr const char* kTableExtension = ".lodestar-table";
constexpr const char* kLockExtension = ".lodestar-lock";
constexpr const char* kDraftExtension = ".lodestar-draft";

fs::path folder_from_environment() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return fs::path(value != nullptr ? value : "");
  };
  if (fs::path own = variable("LODESTAR_CACHE"); !own.empty()) return own;
  if (const fs::path xdg = variable("XDG_CACHE_HOME"); xdg.is_absolute()) return xdg / "lodestar";
  const fs::path home = variable("HOME");
  return home.empty() ? home : home / ".cache/lodestar";
}

bool is_own_file(const fs::path& path) {
  const std::string stem = path.stem();
  const fs::path extension = path.extension();
  return stem.size() == checksum_of("").size() && std::ranges::all_of(stem, absl::ascii_isxdigit) &&
         (extension == kTableExtension || extension == kLockExtension ||
          extension == kDraftExtension);
}

/// The lock only saves work, so it is no failure if the system has none to give.
absl::Status wait_for_lock(int descriptor, const Limits& limits) {
  Watchdog watchdog(limits);
  while (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK &&
         !watchdog.should_stop())
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  return watchdog.status();
}

TableFile open_wanted(const fs::path& path, const TableRequest& request) {
  if (std::error_code absent; !fs::exists(path, absent)) return {};
  TableFile file = open_table_file(path);
  if (file.bytes && (file.description != request.description || file.size != request.bytes))
    return {.problem = "holds another table"};
  return file;
}

}  // namespace

TableCache::TableCache(Console& console) : console_(console), folder_(folder_from_environment()) {}

fs::path TableCache::path_of(const std::string& description) const {
  return folder_ / (checksum_of(description) + kTableExtension);
}

bool TableCache::is_table(const fs::path& own_file) {
  return own_file.extension() == kTableExtension;
}

absl::StatusOr<std::vector<fs::path>> TableCache::own_files() const {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::directory_iterator next(folder_, error); next != fs::directory_iterator();
       next.increment(error)) {
    if (std::error_code absent; is_own_file(next->path()) && !next->is_directory(absent))
      files.push_back(next->path());
  }
  if (error && error != std::errc::no_such_file_or_directory)
    return absl::UnavailableError(absl::StrCat(folder_.string(), ": ", error.message()));
  std::ranges::sort(files);
  return files;
}

absl::StatusOr<TableBytes> TableCache::fetch(const TableRequest& request, const Limits& limits) {
  return in_use_.get(request.description, limits, [&](const Limits& shared) {
    return saves(request) ? open_or_build(request, shared) : request.build(shared);
  });
}

std::string TableCache::checksum(const std::string& bytes) { return checksum_of(bytes); }

absl::StatusOr<TableBytes> TableCache::open_or_build(const TableRequest& request,
                                                     const Limits& limits) {
  if (folder_.empty()) {
    report_unsaved("no cache folder is known");
    return request.build(limits);
  }
  if (Watchdog watchdog(limits); !watchdog.allows(request.bytes)) return watchdog.status();
  const fs::path path = path_of(request.description);
  if (TableFile saved = open_wanted(path, request); saved.bytes) return saved.bytes;

  const auto beside = [&](const char* extension) {
    return fs::path(path).replace_extension(extension);
  };
  std::error_code told_when_saving;
  fs::create_directories(folder_, told_when_saving);
  const int lock = open(beside(kLockExtension).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  const absl::Cleanup unlock = [lock] { close(lock); };
  if (absl::Status status = wait_for_lock(lock, limits); !status.ok()) return status;
  const TableFile saved = open_wanted(path, request);  // By whoever had the lock.
  if (saved.bytes) return saved.bytes;
  if (!saved.problem.empty()) {
    console_.say(
        absl::StrCat("lodestar: the table ", path.string(), " ", saved.problem, "; rebuilding it"));
  }

  absl::StatusOr<TableBytes> built = request.build(limits);
  if (!built.ok()) return built;
  const absl::Status status =
      save_table_file(path, beside(kDraftExtension), {request.description, request.bytes, *built});
  if (!status.ok()) {
    report_unsaved(status.message());
    return built;
  }
  // Processes that map the file share one copy. The memory limit may have no room for two.
  built->reset();
  const TableFile mapped = open_wanted(path, request);
  return mapped.bytes ? mapped.bytes : request.build(limits);
}

void TableCache::report_unsaved(absl::string_view cause) {
  if (has_failed_to_save_.exchange(true)) return;
  console_.say(absl::StrCat("lodestar: tables are not saved: ", cause,
                            "; LODESTAR_CACHE can name another folder"));
}

}  // namespace lodestar::host::detail

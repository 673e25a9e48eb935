#include <algorithm>
#include <filesystem>
#include <memory>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <zlib.h>

#include <lodestar/engine/detail/reading/recognition.hpp>
#include <lodestar/host/files/disk.hpp>
#include <lodestar/host/interrupt.hpp>

namespace lodestar::host::detail {

bool is_ordinary_file(const std::string& path) {
  std::error_code absent;
  return std::filesystem::is_regular_file(path, absent);
}

std::filesystem::path place_of(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
}

absl::StatusOr<Rows> files_under(const std::string& folder) {
  namespace fs = std::filesystem;
  Rows paths;
  try {
    for (auto entry = fs::recursive_directory_iterator(folder);
         entry != fs::end(entry) && !InterruptGuard::flag(); ++entry) {
      std::error_code broken_link;
      if (absl::StartsWith(entry->path().filename().string(), ".")) {
        entry.disable_recursion_pending();
      } else if (!entry->is_directory(broken_link)) {
        paths.push_back(entry->path());
      }
    }
  } catch (const fs::filesystem_error& error) {
    return absl::InvalidArgumentError(
        absl::StrCat(folder, ": a folder cannot be listed: ", error.code().message()));
  }
  std::ranges::sort(paths);
  return paths;
}

bool file_holds_a_puzzle(const std::string& path, const Reading& reading) {
  if (!is_ordinary_file(path)) return false;
  const std::unique_ptr<gzFile_s, decltype(&gzclose)> file(gzopen(path.c_str(), "rb"), gzclose);
  if (!file) return true;  // It may be a puzzle, so the failure to read it is reported.
  std::string head(kBytesToRecognise, '\0');
  head.resize(std::max(0, gzread(file.get(), head.data(), head.size())));
  return holds_a_puzzle(Source(path, std::move(head)), reading.kinds, reading.options);
}

}  // namespace lodestar::host::detail

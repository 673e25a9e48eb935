#include <cerrno>
#include <cstring>
#include <filesystem>
#include <random>

#include <absl/strings/str_cat.h>
#include <unistd.h>

#include <lodestar/host/files/whole_file.hpp>

namespace lodestar::host::detail {

absl::StatusOr<std::unique_ptr<WholeFile>> WholeFile::create(const std::string& path) {
  namespace fs = std::filesystem;
  std::unique_ptr<WholeFile> file(new WholeFile(path));
  std::error_code absent;
  const fs::file_status old = fs::status(path, absent);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    file->stream_ = std::fopen(path.c_str(), "we");
  } else if (!fs::exists(old) || access(path.c_str(), W_OK) == 0) {
    fs::path target = fs::exists(old) ? fs::canonical(path, absent) : fs::path(path);
    file->target_ = target;
    target.replace_filename(absl::StrCat(".lodestar-", absl::Hex(std::random_device()())));
    file->stream_ = std::fopen(target.c_str(), "wxe");
    if (file->stream_ != nullptr) {
      file->draft_ = target;
      if (fs::exists(old)) fs::permissions(target, old.permissions(), absent);
    }
  }
  if (absl::Status status = file->check(file->stream_ != nullptr); !status.ok()) return status;
  return file;
}

absl::StatusOr<std::unique_ptr<WholeFile>> WholeFile::replace(const std::string& path,
                                                              const std::string& draft) {
  std::unique_ptr<WholeFile> file(new WholeFile(path));
  file->target_ = path;
  std::remove(draft.c_str());
  file->stream_ = std::fopen(draft.c_str(), "wxe");
  if (absl::Status status = file->check(file->stream_ != nullptr); !status.ok()) return status;
  file->draft_ = draft;
  return file;
}

absl::Status WholeFile::save(const std::string& path, absl::string_view text) {
  const absl::StatusOr<std::unique_ptr<WholeFile>> file = create(path);
  if (!file.ok()) return file.status();
  const absl::Status status = (*file)->append(text);
  return status.ok() ? (*file)->commit() : status;
}

WholeFile::~WholeFile() {
  if (stream_ != nullptr) std::fclose(stream_);
  if (!draft_.empty()) std::remove(draft_.c_str());
}

absl::Status WholeFile::append(absl::string_view text) {
  return check(std::fwrite(text.data(), 1, text.size(), stream_) == text.size());
}

absl::Status WholeFile::commit() {
  if (!check(std::fflush(stream_) == 0).ok() || draft_.empty()) return status_;
  if (check(fsync(fileno(stream_)) == 0).ok() &&
      check(std::rename(draft_.c_str(), target_.c_str()) == 0).ok()) {
    draft_.clear();
  }
  return status_;
}

absl::Status WholeFile::check(bool succeeded) {
  if (!succeeded) {
    status_.Update(
        absl::UnavailableError(absl::StrCat(name_, ": cannot write: ", std::strerror(errno))));
  }
  return status_;
}

}  // namespace lodestar::host::detail

#pragma once

#include <cstdio>
#include <memory>
#include <string>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

namespace lodestar::host::detail {

/// A file that is written whole or not at all. The text goes to a hidden file beside it, which
/// takes its name on `commit` and is otherwise removed. A device or a pipe is written directly.
class WholeFile {
 public:
  /// Errors name the file.
  static absl::StatusOr<std::unique_ptr<WholeFile>> create(const std::string& path);
  /// For a name of our own, which is replaced whatever it is. So is `draft`.
  static absl::StatusOr<std::unique_ptr<WholeFile>> replace(const std::string& path,
                                                            const std::string& draft);
  /// Creates it, appends the text and commits it.
  static absl::Status save(const std::string& path, absl::string_view text);

  WholeFile(const WholeFile&) = delete;
  WholeFile& operator=(const WholeFile&) = delete;
  ~WholeFile();

  /// After a failure, `commit` fails too.
  absl::Status append(absl::string_view text);
  /// Call once, last.
  absl::Status commit();

 private:
  explicit WholeFile(std::string name) : name_(std::move(name)) {}

  absl::Status check(bool succeeded);

  std::string name_;    // As the user gave it.
  std::string target_;  // With links followed.
  std::string draft_;   // Empty if there is none.
  std::FILE* stream_ = nullptr;
  absl::Status status_;
};

}  // namespace lodestar::host::detail

#pragma once

#include <memory>

#include <lodestar/host/console.hpp>
#include <lodestar/host/files/whole_file.hpp>

namespace lodestar::host::detail {

/// The file that a flag names, if it was given. A failure is reported, and ends the run.
class OutputFile {
 public:
  /// A name that cannot be written is found out here, before any search. So is one of the `inputs`.
  OutputFile(absl::string_view flag, const std::optional<std::string>& path, const Rows& inputs,
             Console& console);

  bool is_open() const { return file_ != nullptr; }
  bool is_empty() const { return is_empty_; }
  void append(absl::string_view text);
  /// Gives the file its name, unless it is empty: that would only destroy an older one.
  void finish();

 private:
  void check(const absl::Status& status, Exit exit = Exit::failure);

  Console& console_;
  std::unique_ptr<WholeFile> file_;
  bool is_empty_ = true;
};

}  // namespace lodestar::host::detail

#pragma once

#include <memory>

#include <lodestar/cli/detail/batch.hpp>
#include <lodestar/cli/detail/record.hpp>
#include <lodestar/cli/detail/whole_file.hpp>

namespace lodestar::cli::detail {

/// What `--output` saves. Its extension chooses the form, or else `--format` does. Failures are
/// reported on the console, and end the run. Without the flag it does nothing.
class ResultFile {
 public:
  /// A name that cannot be written is found out here, before any search.
  ResultFile(const Settings& settings, Console& console);

  /// Whether records need their `details`.
  bool is_text() const { return file_ != nullptr && !is_collection_ && format_ == Format::text; }

  void add(const Job& job, const Record& record);
  /// Gives the file its name, unless there was no record: that would only destroy an older one.
  void finish();

 private:
  void fail(Exit exit, absl::string_view message);

  Console& console_;
  Format format_;
  std::unique_ptr<WholeFile> file_;
  bool is_collection_ = false;  // Levels with their solutions, in place of records.
  bool has_left_one_out_ = false;
  bool is_empty_ = true;
};

}  // namespace lodestar::cli::detail

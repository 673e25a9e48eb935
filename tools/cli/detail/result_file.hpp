#pragma once

#include <lodestar/cli/detail/output_file.hpp>
#include <lodestar/cli/detail/record.hpp>

namespace lodestar::cli::detail {

/// What `--output` saves. Its extension chooses the form, or else `--format` does. Failures are
/// reported on the console, and end the run. Without the flag it does nothing.
class ResultFile {
 public:
  /// A name that cannot be written is found out here, before any search.
  ResultFile(const Settings& settings, Console& console);

  /// Whether records need their `details`.
  bool is_text() const { return file_.is_open() && !is_collection_ && format_ == Format::text; }

  void add(const Listing& listing, const Record& record);
  /// Gives the file its name, unless there was no record: that would only destroy an older one.
  void finish() { file_.finish(); }

 private:
  Console& console_;
  Format format_;
  OutputFile file_;
  bool is_collection_ = false;  // Levels with their solutions, in place of records.
  bool has_left_one_out_ = false;
};

}  // namespace lodestar::cli::detail

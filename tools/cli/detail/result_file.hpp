#pragma once

#include <string>

#include <lodestar/cli/detail/context.hpp>
#include <lodestar/host/files/output_file.hpp>
#include <lodestar/present/figure_files/figure_file.hpp>

namespace lodestar::cli::detail {

/// An error, which ends with `way_out`, if the flag's file is named like a picture. It would get
/// text.
absl::Status check_text_name(const Arguments& arguments, const TextOption& flag,
                             absl::string_view way_out);

/// The file of a flag that saves text. A name that is refused ends the run.
OutputFile text_file(const Context& context, const TextOption& flag, absl::string_view way_out);

/// What `--output` saves. Its extension chooses the form, or else `--format` does. Failures are
/// reported on the console, and end the run. Without the flag it does nothing.
class ResultFile {
 public:
  /// A name that cannot be written is found out here, before any search. `own_forms` are the
  /// extensions for which the command has something to `append`. Such an extension names a
  /// figure only with --figure or --at-step.
  ResultFile(const Context& context, const Rows& own_forms);

  bool has_form(absl::string_view own) const {
    return file_.is_open() && !figure() && extension_ == own;
  }
  /// Empty unless the file takes a figure.
  std::optional<FigureRequest> figure() const { return figure_.value_or(std::nullopt); }
  bool takes_text() const { return file_.is_open() && format_ == Format::text; }
  bool takes_records() const { return file_.is_open() && format_ && format_ != Format::text; }
  bool is_empty() const { return file_.is_empty(); }

  /// Each of these two does nothing unless the file takes it. Colour is left out.
  void add_text(absl::string_view text);
  void add_record(const Fields& fields);
  void append(absl::string_view bytes) { file_.append(bytes); }
  /// Gives the file its name, unless there was no result: that would only destroy an older one.
  void finish() { file_.finish(); }

 private:
  std::string extension_;
  absl::StatusOr<std::optional<FigureRequest>> figure_;
  std::optional<Format> format_;  // Empty for a figure, or one of the command's own forms.
  OutputFile file_;
};

}  // namespace lodestar::cli::detail

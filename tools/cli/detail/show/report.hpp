#pragma once

#include <span>
#include <string>

#include <lodestar/cli/detail/fields.hpp>
#include <lodestar/cli/detail/output_file.hpp>
#include <lodestar/cli/detail/show/document.hpp>

namespace lodestar::cli::detail {

/// Where a command's results go: text or records to standard output, and the page of --html.
class Report {
 public:
  Report(std::string title, const Settings& settings, Console& console);

  bool is_text() const { return format_ == Format::text; }
  bool has_page() const { return page_.is_open(); }

  /// A blank one for an instance. Only the first few take figures, so that the page stays small.
  Document instance_document();
  Document document() const { return Document(terminal_, has_page(), has_page()); }

  /// Prints it if the format is text, and adds it to the page.
  void add(const Document& document);
  void add_to_page(const Document& document);
  /// Prints a record unless the format is text.
  void write(std::span<const Field> fields);
  /// Saves the page.
  void finish();

 private:
  std::string title_;
  Format format_;
  Console& console_;
  Terminal terminal_;
  RecordWriter writer_;
  OutputFile page_;
  std::size_t instances_ = 0;
  bool needs_gap_ = false;
  std::string blocks_;  // JSON objects, each with a comma after it.
  std::size_t blocks_left_out_ = 0;
};

}  // namespace lodestar::cli::detail

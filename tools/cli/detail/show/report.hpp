#pragma once

#include <atomic>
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
  bool has_page() const { return has_page_; }

  /// How many instances take figures. They are few, so that the page stays small.
  std::size_t illustrated() const;
  /// A blank one for the instance at this place in the run. Any thread may ask.
  Document instance_document(std::size_t ordinal);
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
  const bool has_page_ = page_.is_open();
  std::atomic<bool> has_undrawn_ = false;
  bool needs_gap_ = false;
  std::string blocks_;  // JSON objects, each with a comma after it.
  std::size_t blocks_left_out_ = 0;
};

}  // namespace lodestar::cli::detail

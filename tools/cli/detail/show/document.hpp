#pragma once

#include <string>
#include <vector>

#include <absl/strings/string_view.h>

#include <lodestar/cli/detail/show/terminal.hpp>
#include <lodestar/cli/detail/text_layout.hpp>

namespace lodestar::cli::detail {

/// Output for people, written once for both the terminal and the page. It makes text printable.
class Document {
 public:
  explicit Document(Terminal terminal, bool is_for_page = false, bool takes_figures = false)
      : terminal_(terminal), is_for_page_(is_for_page), takes_figures_(takes_figures) {}

  const Terminal& terminal() const { return terminal_; }
  /// Otherwise there is no need to make any.
  bool takes_figures() const { return takes_figures_; }

  void heading(absl::string_view text);
  /// One line, as it is.
  void line(absl::string_view text);
  void paragraph(absl::string_view text);
  void fact(absl::string_view label, absl::string_view text);
  /// The first row is the header. `alignment` has an l or an r for each column.
  void table(absl::string_view alignment, const std::vector<Rows>& rows);
  void commands(const Rows& commands);

  /// Rows of characters, as they are. They must be printable already.
  void listing(const Rows& rows);
  /// The same, for the terminal alone.
  void picture(const Rows& rows);
  /// For the page alone: a JSON object.
  void figure(std::string json);

  const std::string& text() const { return text_; }
  const Rows& blocks() const { return blocks_; }

 private:
  /// Blocks stand apart by an empty line, except those that make a list.
  void start(bool is_listed);
  void add_block(const char* kind, const std::vector<Rows>& rows, absl::string_view alignment = "");

  Terminal terminal_;
  bool is_for_page_;
  bool takes_figures_;
  bool is_in_list_ = true;
  std::string text_;
  Rows blocks_;
};

}  // namespace lodestar::cli::detail

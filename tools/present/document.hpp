#pragma once

#include <algorithm>

#include <absl/functional/function_ref.h>

#include <lodestar/engine/detail/output/json.hpp>
#include <lodestar/present/figure_files/figure_file.hpp>
#include <lodestar/present/text_layout.hpp>
#include <lodestar/solver/limits.hpp>

namespace lodestar::present::detail {

/// What the text is shown on. The defaults are those of a file or a pipe.
struct Screen {
  bool has_colour = false;
  std::size_t width = 132;
};

/// How many of a search's events a picture may take.
struct EventLimit {
  std::optional<std::size_t> asked;  ///< By --max-events.
  std::size_t memory_limit = ~std::size_t{0};

  /// For a picture that usually takes `usual`.
  std::size_t operator()(std::size_t usual) const {
    constexpr std::size_t kBytesPerEvent = 2048;  // With its copies as text, and room for the rest.
    return std::min(asked.value_or(usual), memory_limit / kBytesPerEvent);
  }
};

/// For the pictures of a search that has just ended under these limits. One that the clock or an
/// interrupt stopped is worth seeing too, so its pictures get a second.
Limits limits_for_pictures(Limits limits);

/// Output for people, written once for both the terminal and the page. It makes text printable.
class Document {
 public:
  Document(Screen screen, EventLimit events, bool is_for_page, bool takes_figures)
      : screen_(screen),
        events_(events),
        is_for_page_(is_for_page),
        takes_figures_(takes_figures) {}

  const Screen& screen() const { return screen_; }
  std::size_t events(std::size_t usual) const { return events_(usual); }
  std::size_t memory_limit() const { return events_.memory_limit; }
  /// Otherwise there is no need to make any.
  bool takes_figures() const { return takes_figures_; }
  FigureFile& figure_file() { return figure_file_; }
  const FigureFile& figure_file() const { return figure_file_; }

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
  void figure(Json json);

  /// Runs `draw`, whose long loops call `checkpoint`. If that fails, or a limit stops it, a
  /// sentence says that `what` is left out, in place of all that it has added.
  absl::Status try_to_draw(absl::string_view what, const Limits& limits,
                           absl::FunctionRef<absl::Status()> draw);

  const std::string& text() const { return text_; }
  const std::vector<Json>& blocks() const { return blocks_; }

 private:
  /// Blocks stand apart by an empty line, except those that make a list.
  void start(bool is_listed);
  /// For text that may be very long.
  void append(const std::string& text);
  void add_block(const char* kind, const std::vector<Rows>& rows, absl::string_view alignment = "");

  Screen screen_;
  EventLimit events_;
  bool is_for_page_;
  bool takes_figures_;
  bool is_in_list_ = true;
  std::string text_;
  std::vector<Json> blocks_;
  FigureFile figure_file_;
};

}  // namespace lodestar::present::detail

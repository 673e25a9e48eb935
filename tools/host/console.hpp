#pragma once

#include <mutex>
#include <ostream>
#include <utility>

#include <absl/strings/str_cat.h>

#include <lodestar/engine/detail/output/text.hpp>
#include <lodestar/engine/records.hpp>

namespace lodestar::host::detail {

using namespace engine;
using namespace engine::detail;

/// What a stream can show. The defaults are those of a file or a pipe.
struct Terminal {
  bool is_live = false;  ///< It is a terminal that can redraw.
  bool has_colour = false;
  std::size_t width = 132;
  std::size_t height = 24;
};

Terminal terminal_of(const std::ostream& stream);

/// How a run can end, gravest first. A batch ends with the gravest that it met.
enum class Exit { interrupted, failure, bad_input, limit, unsolvable, refuted, success };

/// A limit, bad input, or else a failure.
Exit exit_of(const absl::Status& status);
Exit exit_of(const Record& record);

/// The command's two streams and its exit code. Any thread may `say` and `show_status`.
class Console {
 public:
  Console(std::ostream& out, std::ostream& err, std::string program = "lodestar")
      : out_(out), err_(err), program_(std::move(program)) {}

  /// A message that is about no file, led by the program's name.
  std::string sign(absl::string_view message) const {
    return absl::StrCat(program_, ": ", message);
  }

  /// Writes results and flushes them. A failed write ends the run, and is reported unless the
  /// reader has merely closed the pipe.
  void print(absl::string_view text);
  /// Writes one line of message, made printable.
  void say(absl::string_view message);
  /// Shows a line on standard error, which must be a terminal, until anything else is written.
  void show_status(absl::string_view text);

  Terminal out_terminal() const { return terminal_of(out_); }
  Terminal err_terminal() const { return terminal_of(err_); }

  void note(Exit exit);
  void complain(Exit exit, absl::string_view message);

  /// Says what is wrong, if anything is.
  void complain(const absl::Status& status);
  void stop() { stopped_ = true; }
  bool must_stop() const { return exit_ == Exit::interrupted || stopped_; }
  int exit_code() const;

 private:
  std::recursive_mutex mutex_;
  std::ostream& out_;
  std::ostream& err_;
  std::string program_;
  bool write_failed_ = false;
  bool has_status_ = false;
  bool stopped_ = false;
  Exit exit_ = Exit::success;
};

}  // namespace lodestar::host::detail

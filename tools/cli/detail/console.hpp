#pragma once

#include <mutex>
#include <ostream>
#include <string>
#include <utility>

#include <absl/strings/str_cat.h>
#include <absl/strings/string_view.h>

#include <lodestar/cli/detail/show/terminal.hpp>

namespace lodestar::cli::detail {

/// How a run can end, gravest first. A batch ends with the gravest that it met.
enum class Exit { interrupted, failure, bad_input, limit, unsolvable, refuted, success };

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

/// `text` with each byte of invalid UTF-8 and each control character replaced, so that nothing from
/// a user's file can command the terminal.
std::string printable(absl::string_view text);

}  // namespace lodestar::cli::detail

// A heuristic that is another program: a line of JSON goes in for each state, and a number comes
// back.

#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <absl/status/status.h>
#include <boost/unordered/unordered_flat_map.hpp>

#include <lodestar/cli/detail/lab/child_process.hpp>
#include <lodestar/solver/analysis/audit_report.hpp>

namespace lodestar::cli::detail {

/// The arguments that run the text of --heuristic-command: the Python adapter for `FILE.py` and
/// `python3 FILE.py`, and otherwise the shell.
std::vector<std::string> arguments_for_command(const std::string& command);
std::vector<std::string> arguments_for_python(const std::string& file,
                                              const std::string& python = "python3");

/// Whatever the program does wrong is thrown as a Failure that names the state.
class Oracle {
 public:
  /// `dearest` is the most ticks that a cheapest path can cost.
  Oracle(Ticks cost_scale, Ticks dearest, Clock::duration patience);
  ~Oracle();

  absl::Status start(std::vector<std::string> arguments, const std::string& instance_json);

  /// In ticks times `denominator()`. Empty for a dead end.
  std::optional<Ticks> estimate(const std::string& state);
  /// Asks about many states at once, which is several times faster than one by one.
  void foresee(std::span<const std::string> states);

  Ticks denominator() const { return denominator_; }
  /// In ticks.
  Tolerance tolerance() const;
  /// The first lines that it has written to standard error, once each.
  std::vector<std::string> take_remarks() { return std::exchange(remarks_, {}); }

  Limits limits;

 private:
  std::string next_line(const std::string& state);
  std::optional<Ticks> value_of(absl::string_view line, const std::string& state);
  void keep_remarks();
  [[noreturn]] void blame(const std::string& state, absl::string_view fault);

  Ticks cost_scale_;
  Ticks denominator_ = 1;
  Clock::duration patience_;
  std::string instance_path_;
  std::optional<ChildProcess> child_;
  std::size_t consumed_ = 0;  // Of the child's output.
  absl::Status failure_;
  // So that a state has one value for the whole run, and costs one question.
  boost::unordered_flat_map<std::string, std::optional<Ticks>> answers_;
  std::vector<std::string> remarks_;
  std::size_t remarks_seen_ = 0;
  std::string last_remark_;
};

}  // namespace lodestar::cli::detail

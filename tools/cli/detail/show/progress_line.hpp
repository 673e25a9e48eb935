#pragma once

#include <optional>
#include <string>

#include <lodestar/cli/detail/console.hpp>
#include <lodestar/solver/cost.hpp>
#include <lodestar/solver/limits.hpp>

namespace lodestar::cli::detail {

/// Keeps a line on standard error up to date, if that is a terminal, once a second has passed.
class ProgressLine {
 public:
  explicit ProgressLine(Console& console);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { console_.show_status(""); }

  /// An instance's turn has come. `place` says where in the batch, if there is one.
  void begin(const std::string& place);
  /// For Limits. Null if nothing is shown.
  const ProgressListener* listener() const { return terminal_.is_live ? &listener_ : nullptr; }

  Ticks cost_scale = 1;

 private:
  void hear(const std::optional<Progress>& progress);
  void show(const std::string& activity);

  Console& console_;
  Terminal terminal_;
  ProgressListener listener_;
  std::string place_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point last_shown_;
  Clock::time_point last_heard_;
  std::uint64_t last_expanded_ = 0;
};

}  // namespace lodestar::cli::detail

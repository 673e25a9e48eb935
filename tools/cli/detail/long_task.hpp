#pragma once

#include <lodestar/cli/detail/context.hpp>
#include <lodestar/host/interrupt.hpp>
#include <lodestar/host/progress_line.hpp>

namespace lodestar::cli::detail {

/// Work that is no batch of instances. While it lives, Ctrl-C cancels it and its progress is shown.
class LongTask {
 public:
  explicit LongTask(const Context& context)
      : console_(context.console), line_(context.console), reading_(*context.batch.reading) {
    reading_.host.progress = reporter_.listener();
  }

  /// The command's own, with a host that reports progress.
  const Reading& reading() const { return reading_; }

  /// Reports a failure, unless the console has, and notes an interrupt.
  void conclude(const absl::Status& status) const {
    if (!status.ok() && !console_.must_stop())
      console_.complain(exit_of(status), console_.sign(status.message()));
    if (InterruptGuard::flag()) console_.note(Exit::interrupted);
  }

 private:
  const InterruptGuard guard_;
  Console& console_;
  ProgressLine line_;
  const ProgressLine::Reporter reporter_{line_};
  Reading reading_;
};

}  // namespace lodestar::cli::detail

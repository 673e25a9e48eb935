#include <algorithm>
#include <chrono>

#include <lodestar/host/progress_line.hpp>

namespace lodestar::host::detail {

ProgressLine::Reporter::Reporter(ProgressLine& line, std::size_t job) {
  if (!line.terminal_.is_live) return;
  listener_ = [this, &line, job](const std::optional<Progress>& progress) {
    line.hear(job, progress, cost_scale);
  };
}

void ProgressLine::begin(std::size_t job, const std::string& place) {
  constexpr auto kRedrawInterval = std::chrono::milliseconds(100);
  if (!terminal_.is_live) return;
  const std::lock_guard lock(mutex_);
  job_ = job;
  place_ = printable(place);
  last_expanded_.reset();  // It may have been running for a while.
  last_heard_ = Clock::now();
  if (!place_.empty() && last_heard_ - last_shown_ >= kRedrawInterval) show("");
}

void ProgressLine::hear(std::size_t job, const std::optional<Progress>& progress,
                        Ticks cost_scale) {
  const std::lock_guard lock(mutex_);
  if (job != job_) return;
  const std::chrono::duration<double> elapsed = Clock::now() - last_heard_;
  last_heard_ = Clock::now();
  const auto before = std::exchange(last_expanded_, progress ? progress->expanded : 0);
  std::string activity;
  if (!progress) {
    activity = "building tables";
  } else if (progress->share_built) {
    activity =
        absl::StrCat("building tables, ", static_cast<int>(*progress->share_built * 100), "%");
  } else {
    if (progress->lower_bound)
      activity = absl::StrCat(
          "bound ", to_decimal({*progress->lower_bound, cost_scale}, Rounding::down), ", ");
    absl::StrAppend(&activity, grouped(progress->expanded), " nodes");
    if (before && progress->expanded >= *before) {
      const auto rate = static_cast<double>(progress->expanded - *before) / elapsed.count();
      absl::StrAppend(&activity, ", ", grouped(static_cast<std::uint64_t>(rate)), "/s");
    }
  }
  show(absl::StrCat(activity, ", ", resident_bytes() >> 20, " MB"));
}

void ProgressLine::show(const std::string& activity) {
  last_shown_ = Clock::now();
  const auto seconds =
      std::chrono::duration_cast<std::chrono::seconds>(last_shown_ - started_).count();
  if (seconds < 1) return;
  std::string line = absl::StrCat(seconds, " s: ", activity,
                                  activity.empty() || place_.empty() ? "" : "; ", place_);
  // A line that wraps could not be wiped. No character is wider than its bytes are many.
  line.resize(std::min(line.size(), terminal_.width - 1));
  console_.show_status(line);
}

}  // namespace lodestar::host::detail

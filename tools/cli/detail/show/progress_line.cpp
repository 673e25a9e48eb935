#include <algorithm>
#include <chrono>
#include <utility>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/show/progress_line.hpp>
#include <lodestar/cli/detail/text_layout.hpp>

namespace lodestar::cli::detail {

ProgressLine::ProgressLine(Console& console)
    : console_(console),
      terminal_(console.err_terminal()),
      listener_([this](const std::optional<Progress>& progress) { hear(progress); }) {}

void ProgressLine::begin(const std::string& place) {
  constexpr auto kRedrawInterval = std::chrono::milliseconds(100);
  if (!terminal_.is_live) return;
  place_ = printable(place);
  last_expanded_ = 0;
  last_heard_ = Clock::now();
  if (!place_.empty() && last_heard_ - last_shown_ >= kRedrawInterval) show("");
}

void ProgressLine::hear(const std::optional<Progress>& progress) {
  const std::chrono::duration<double> elapsed = Clock::now() - last_heard_;
  last_heard_ = Clock::now();
  const std::uint64_t before = std::exchange(last_expanded_, progress ? progress->expanded : 0);
  std::string activity = progress ? "" : "building tables";
  if (progress) {
    const std::uint64_t fresh = progress->expanded - (progress->expanded >= before ? before : 0);
    if (progress->lower_bound)
      activity =
          absl::StrCat("bound ", rounded(to_double({*progress->lower_bound, cost_scale})), ", ");
    absl::StrAppend(&activity, grouped(progress->expanded), " nodes, ",
                    grouped(static_cast<std::uint64_t>(fresh / elapsed.count())), "/s");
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

}  // namespace lodestar::cli::detail

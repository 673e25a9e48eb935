#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>
#include <absl/time/time.h>
#include <unistd.h>

#include <lodestar/cli/detail/embedded.hpp>
#include <lodestar/cli/detail/lab/oracle.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::cli::detail {
namespace {

constexpr double kAbsoluteTolerance = 1e-6;  // In the user's units.
constexpr double kRelativeTolerance = 1e-9;
constexpr Ticks kFinestSteps = 100'000'000;  // In one of those units.
constexpr Ticks kLargestValue = Ticks{1} << 58;
constexpr std::size_t kLongestLine = 4096;

}  // namespace

std::vector<std::string> arguments_for_python(const std::string& file, const std::string& python) {
  return {python, "-B", "-c", std::string(embedded_file("adapter.py")), file};
}

std::vector<std::string> arguments_for_command(const std::string& command) {
  const auto is_python_file = [](const std::string& path) {
    std::error_code absent;
    return absl::EndsWith(path, ".py") && std::filesystem::is_regular_file(path, absent);
  };
  if (is_python_file(command)) return arguments_for_python(command);
  const std::vector<std::string> words = absl::StrSplit(command, ' ', absl::SkipEmpty());
  if (words.size() == 2 && is_python_file(words[1]) &&
      absl::StartsWith(std::filesystem::path(words[0]).filename().string(), "python")) {
    return arguments_for_python(words[1], words[0]);
  }
  return {"/bin/sh", "-c", command};
}

// The largest value stays well above every true cost, so that capping hides no overestimate.
Oracle::Oracle(Ticks cost_scale, Ticks dearest, Clock::duration patience)
    : cost_scale_(cost_scale), patience_(patience) {
  while (denominator_ < kFinestSteps / cost_scale && dearest < kLargestValue / 40 / denominator_)
    denominator_ *= 10;
}

Oracle::~Oracle() {
  if (!instance_path_.empty()) unlink(instance_path_.c_str());
}

absl::Status Oracle::start(std::vector<std::string> arguments, const std::string& instance_json) {
  std::error_code no_folder;
  std::string path = std::filesystem::temp_directory_path(no_folder) / "lodestar-instance-XXXXXX";
  const int file = no_folder ? -1 : mkstemp(path.data());
  if (file >= 0) {
    close(file);
    instance_path_ = path;
  }
  if (file < 0 ||
      !(std::ofstream(path) << instance_json << std::endl)) {  // NOLINT(performance-avoid-endl)
    return absl::InternalError(
        "cannot write the instance for the heuristic's command; set TMPDIR to a folder with room");
  }
  return child_.emplace().start(std::move(arguments), "LODESTAR_INSTANCE=" + path);
}

Tolerance Oracle::tolerance() const {
  return {std::max(kAbsoluteTolerance * cost_scale_, 1.0 / denominator_), kRelativeTolerance};
}

std::optional<Ticks> Oracle::estimate(const std::string& state) {
  if (!answers_.contains(state)) foresee({&state, 1});
  return answers_.at(state);
}

void Oracle::foresee(std::span<const std::string> states) {
  constexpr std::size_t kMostAnswers = 1 << 21;
  if (!failure_.ok()) throw lodestar::detail::Failure{failure_};
  if (answers_.size() > kMostAnswers) answers_.clear();
  std::vector<const std::string*> asked;
  for (const std::string& state : states) {
    if (answers_.contains(state)) continue;
    absl::StrAppend(&child_->input, state, "\n");
    asked.push_back(&state);
  }
  for (const std::string* state : asked) answers_[*state] = value_of(next_line(*state), *state);
  child_->output.erase(0, std::exchange(consumed_, 0));
  if (!asked.empty() && !absl::StripAsciiWhitespace(child_->output).empty()) {
    blame(*asked.back(),
          "wrote more lines than it was sent; print anything else to standard error");
  }
}

std::string Oracle::next_line(const std::string& state) {
  // A search stops more tidily at its own next look at the limits, so a prompt answer is awaited.
  constexpr auto kPrompt = std::chrono::milliseconds(50);
  const std::string& output = child_->output;
  const Clock::time_point asked = Clock::now();
  std::size_t end = 0;
  while ((end = output.find('\n', consumed_)) == std::string::npos) {
    if (output.size() - consumed_ > kLongestLine) blame(state, "wrote a line with no end");
    if (child_->has_closed_output()) blame(state, child_->finish() + " without answering");
    const Clock::duration waited = Clock::now() - asked;
    if (waited > patience_) {
      blame(state, absl::StrCat("gave no answer within ",
                                absl::FormatDuration(absl::FromChrono(patience_)),
                                "; it must end each answer's line and flush it, and "
                                "--command-timeout allows longer"));
    }
    if (Watchdog watchdog(limits); waited > kPrompt && watchdog.should_stop()) {
      child_.reset();
      failure_ = watchdog.status();
      throw lodestar::detail::Failure{failure_};
    }
    child_->exchange(kPrompt);
    keep_remarks();
  }
  const std::size_t first = std::exchange(consumed_, end + 1);
  return output.substr(first, end - first);
}

std::optional<Ticks> Oracle::value_of(absl::string_view line, const std::string& state) {
  double value = 0;
  const bool is_number = absl::SimpleAtod(line, &value) && !std::isnan(value);
  if (!is_number || value < -kAbsoluteTolerance) {
    blame(state, absl::StrCat("answered ", in_quotes(absl::StripAsciiWhitespace(line)),
                              is_number ? ", but an estimate cannot be negative"
                                        : ", which is not a number"));
  }
  if (std::isinf(value)) return kDeadEnd;
  const long double steps = static_cast<long double>(value) * cost_scale_ * denominator_;
  return std::llround(std::clamp<long double>(steps, 0, kLargestValue));
}

void Oracle::keep_remarks() {
  constexpr std::size_t kMostRemarks = 10;
  constexpr std::size_t kLongestRemark = 300;
  std::string& errors = child_->errors;
  const std::size_t end = errors.size() > kLongestLine ? errors.size() : errors.rfind('\n') + 1;
  for (const absl::string_view line :
       absl::StrSplit(absl::string_view(errors).substr(0, end), '\n', absl::SkipWhitespace())) {
    last_remark_ = std::string(line.substr(0, kLongestRemark));
    if (++remarks_seen_ <= kMostRemarks) remarks_.push_back("the command printed: " + last_remark_);
    if (remarks_seen_ == kMostRemarks + 1)
      remarks_.emplace_back("the command printed more, which is not shown");
  }
  errors.erase(0, end);
}

void Oracle::blame(const std::string& state, absl::string_view fault) {
  constexpr std::size_t kLongestState = 200;
  const bool has_ended = child_->has_closed_output();
  child_->errors += '\n';
  keep_remarks();
  child_.reset();
  failure_ = absl::InvalidArgumentError(
      absl::StrCat("asked about the state ", state.substr(0, kLongestState),
                   state.size() > kLongestState ? "..." : "", ", the heuristic's command ", fault,
                   has_ended && !last_remark_.empty() ? ": " + last_remark_ : ""));
  throw lodestar::detail::Failure{failure_};
}

}  // namespace lodestar::cli::detail

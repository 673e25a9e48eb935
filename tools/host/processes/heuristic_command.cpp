#include <cmath>
#include <filesystem>
#include <fstream>
#include <thread>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>
#include <absl/time/time.h>
#include <unistd.h>

#include <lodestar/engine/detail/search/external_estimates.hpp>
#include <lodestar/host/embedded.hpp>
#include <lodestar/host/files/disk.hpp>
#include <lodestar/host/processes/child_process.hpp>
#include <lodestar/host/processes/heuristic_command.hpp>

namespace lodestar::host::detail {
namespace {

constexpr std::size_t kLongestLine = 4096;
constexpr auto kPrompt = std::chrono::milliseconds(50);

// Under `grade`, adapter.py starts its own messages with these.
constexpr absl::string_view kAdaptersNote = "lodestar note: ";
constexpr absl::string_view kAdaptersError = "lodestar error: ";

Rows arguments_for_python(const std::string& file, const std::string& python = "python3") {
  Rows arguments = arguments_for_script(python, "adapter.py");
  arguments.push_back(file);
  return arguments;
}

/// A state of a problem in Python goes with a pickle, which is not for people.
std::string shown_state(absl::string_view state) {
  constexpr std::size_t kLongestState = 200;
  if (absl::ConsumePrefix(&state, R"({"text":)"))
    state = state.substr(0, state.rfind(R"(,"pickle":)"));
  return absl::StrCat(state.substr(0, kLongestState), state.size() > kLongestState ? "..." : "");
}

class HeuristicCommand final : public StreamedHeuristic {
 public:
  explicit HeuristicCommand(Clock::duration timeout) : timeout_(timeout) {}
  ~HeuristicCommand() override {
    if (!instance_path_.empty()) unlink(instance_path_.c_str());
  }

  absl::Status start(const Rows& arguments, const std::string& instance) {
    std::error_code no_folder;
    std::string path = std::filesystem::temp_directory_path(no_folder) / "lodestar-instance-XXXXXX";
    path = std::filesystem::absolute(path);  // The program may run in another folder.
    const int file = no_folder ? -1 : mkstemp(path.data());
    if (file >= 0) {
      close(file);
      instance_path_ = path;
    }
    if (file < 0 || !(std::ofstream(path) << instance << '\n' << std::flush)) {
      return absl::InternalError(
          "cannot write the instance for the heuristic's command; set TMPDIR to a folder with "
          "room");
    }
    return child_.emplace().start(arguments, "LODESTAR_INSTANCE=" + path);
  }

  absl::Status answer(std::span<const std::string> states, const Limits& limits,
                      absl::FunctionRef<bool(double)> take) override {
    for (const std::string& state : states) absl::StrAppend(&child_->input, state, "\n");
    for (std::size_t i = 0; i < states.size(); ++i) {
      const absl::StatusOr<absl::string_view> line = next_line(states.subspan(i), limits);
      if (!line.ok()) return line.status();
      double value = 0;
      const bool is_number = absl::SimpleAtod(*line, &value) && !std::isnan(value);
      if (!is_number || value < -kExternalTolerance) {
        return blame(states[i],
                     absl::StrCat("answered ", in_quotes(absl::StripAsciiWhitespace(*line)),
                                  is_number ? ", but an estimate cannot be negative"
                                            : ", which is not a number"));
      }
      if (!take(value)) return absl::OkStatus();
    }
    child_->output.erase(0, std::exchange(consumed_, 0));
    if (absl::StripAsciiWhitespace(child_->output).empty()) return absl::OkStatus();
    return blame(states.back(),
                 "wrote more lines than it was sent; print anything else to standard error");
  }

  /// The first lines that it has written to standard error, once each.
  Rows take_notes() override { return std::exchange(remarks_, {}); }

 private:
  /// For the first of the states that are still to be answered. It lasts until the next call.
  absl::StatusOr<absl::string_view> next_line(std::span<const std::string> states,
                                              const Limits& limits) {
    constexpr std::size_t kManyStates = 256;
    const std::string& state = states[0];
    const std::string& output = child_->output;
    std::optional<Clock::time_point> asked;
    std::size_t end = 0;
    while ((end = output.find('\n', consumed_)) == std::string::npos) {
      // Waking for each answer would cost both sides more than a quick heuristic does.
      if (!asked && consumed_ > 0 && states.size() > kManyStates)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
      asked = asked.value_or(Clock::now());
      if (output.size() - consumed_ > kLongestLine) return blame(state, "wrote a line with no end");
      if (child_->has_closed_output()) return blame(state, child_->finish() + " without answering");
      const Clock::duration waited = Clock::now() - *asked;
      if (waited > timeout_) {
        return blame(state, absl::StrCat("gave no answer within ",
                                         absl::FormatDuration(absl::FromChrono(timeout_)),
                                         "; a program must end each answer's line and flush it, "
                                         "and --command-timeout allows longer"));
      }
      if (absl::Status status = overdue(limits, waited); !status.ok()) {
        child_.reset();
        return status;
      }
      child_->exchange(kPrompt);
      keep_remarks();
    }
    const std::size_t first = std::exchange(consumed_, end + 1);
    return absl::string_view(output).substr(first, end - first);
  }

  /// The limit that ends the wait, if any. A search stops more tidily at its own next look at the
  /// limits, so prompt answers are still awaited for a moment.
  absl::Status overdue(const Limits& limits, Clock::duration waited) {
    constexpr auto kMoment = std::chrono::milliseconds(250);
    Watchdog watchdog(limits);
    if (!watchdog.should_stop()) {
      limit_seen_.reset();
      return absl::OkStatus();
    }
    limit_seen_ = limit_seen_.value_or(Clock::now());
    const bool is_late = waited > kPrompt || Clock::now() - *limit_seen_ > kMoment;
    return is_late ? watchdog.status() : absl::OkStatus();
  }

  void keep_remarks() {
    constexpr std::size_t kMostRemarks = 10;
    constexpr std::size_t kLongestRemark = 300;
    std::string& errors = child_->errors;
    const std::size_t end = errors.size() > kLongestLine ? errors.size() : errors.rfind('\n') + 1;
    for (const absl::string_view line :
         absl::StrSplit(absl::string_view(errors).substr(0, end), '\n', absl::SkipWhitespace())) {
      last_remark_ = std::string(line.substr(0, kLongestRemark));
      if (absl::StartsWith(line, kAdaptersError)) continue;
      if (++remarks_seen_ <= kMostRemarks) {
        remarks_.push_back(absl::StartsWith(line, kAdaptersNote)
                               ? last_remark_.substr(kAdaptersNote.size())
                               : "the command printed: " + last_remark_);
      }
      if (remarks_seen_ == kMostRemarks + 1)
        remarks_.emplace_back("the command printed more, which is not shown");
    }
    errors.erase(0, end);
  }

  /// Ends the program. The engine asks nothing more after an error.
  absl::Status blame(const std::string& state, absl::string_view fault) {
    const bool has_ended = child_->has_closed_output();
    child_->errors += '\n';
    keep_remarks();
    child_.reset();
    if (has_ended && absl::StartsWith(last_remark_, kAdaptersError))
      return absl::InvalidArgumentError(last_remark_.substr(kAdaptersError.size()));
    return absl::InvalidArgumentError(
        absl::StrCat("asked about the state ", shown_state(state), ", the heuristic's command ",
                     fault, has_ended && !last_remark_.empty() ? ": " + last_remark_ : ""));
  }

  Clock::duration timeout_;
  std::string instance_path_;
  std::optional<ChildProcess> child_;
  std::optional<Clock::time_point> limit_seen_;
  std::size_t consumed_ = 0;  // Of the child's output.
  Rows remarks_;
  std::size_t remarks_seen_ = 0;
  std::string last_remark_;
};

}  // namespace

Rows arguments_for_command(const std::string& command) {
  const auto is_python_file = [](const std::string& path) {
    return (absl::EndsWithIgnoreCase(path, ".py") || absl::EndsWithIgnoreCase(path, ".ipynb")) &&
           is_ordinary_file(path);
  };
  if (is_python_file(command)) return arguments_for_python(command);
  const Rows words = absl::StrSplit(command, ' ', absl::SkipEmpty());
  if (words.size() == 2 && is_python_file(words[1]) &&
      absl::StartsWith(std::filesystem::path(words[0]).filename().string(), "python")) {
    return arguments_for_python(words[1], words[0]);
  }
  return {"/bin/sh", "-c", command};
}

// Python would look for modules in the current folder first, whose files the user has not named.
Rows arguments_for_script(const std::string& python, absl::string_view script) {
  constexpr const char* kLoader =
      "import sys; sys.path = [p for p in sys.path if p]; "
      "shared = sys.modules['lodestar_sources'] = type(sys)('lodestar_sources'); "
      "exec(sys.argv.pop(1), vars(shared)); exec(sys.argv.pop(1))";
  return {python,
          "-B",
          "-c",
          kLoader,
          std::string(embedded_files().at("lodestar_sources.py")),
          std::string(embedded_files().at(script))};
}

SubmissionStarter heuristic_command(Rows arguments, Clock::duration timeout) {
  return [arguments = std::move(arguments), timeout](
             const std::string& instance) -> absl::StatusOr<std::unique_ptr<StreamedHeuristic>> {
    auto command = std::make_unique<HeuristicCommand>(timeout);
    if (absl::Status status = command->start(arguments, instance); !status.ok()) return status;
    return command;
  };
}

}  // namespace lodestar::host::detail

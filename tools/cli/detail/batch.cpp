#include <filesystem>
#include <memory>
#include <utility>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/batch.hpp>
#include <lodestar/cli/detail/interrupt.hpp>
#include <lodestar/cli/detail/parallel/cluster.hpp>
#include <lodestar/cli/detail/parallel/schedule.hpp>
#include <lodestar/cli/detail/recognition.hpp>

namespace lodestar::cli::detail {
namespace {

class Walker {
 public:
  Walker(const Settings& settings, Console& console, const Workload& workload)
      : settings_(settings), console_(console), schedule_(settings, console, workload) {}

  Walk run() {
    walk_.is_batch = settings_.files.size() > 1;
    if (settings_.files.empty()) visit_file("start", "what the program holds");
    for (const std::string& path : settings_.files) {
      if (must_stop()) break;
      if (std::error_code absent; path != "-" && std::filesystem::is_directory(path, absent)) {
        visit_folder(path);
      } else {
        visit_file(path);
      }
    }
    schedule_.drain();
    if (InterruptGuard::flag()) console_.note(Exit::interrupted);
    return walk_;
  }

 private:
  bool must_stop() const { return InterruptGuard::flag() || console_.must_stop(); }

  void refuse(absl::string_view message) {
    if (must_stop()) return;
    schedule_.add_message(Exit::bad_input, std::string(message));
    ++walk_.refused;
  }

  void visit_folder(const std::string& folder) {
    walk_.is_batch = true;
    const absl::StatusOr<std::vector<std::string>> paths = files_under(folder);
    if (!paths.ok()) return refuse(paths.status().message());
    const std::size_t skipped_before = walk_.skipped;
    for (const std::string& path : *paths) {
      if (must_stop()) return;
      if (holds_a_puzzle(path, settings_)) {
        visit_file(path);
      } else {
        ++walk_.skipped;
      }
    }
    if (walk_.skipped - skipped_before == paths->size())
      schedule_.add_message(Exit::bad_input, folder + ": there is no puzzle file in this folder");
  }

  void visit_file(const std::string& path, const std::optional<std::string>& text = {}) {
    if (!may_read_ahead(path)) schedule_.drain();
    if (must_stop()) return;
    if (schedule_.is_empty()) group_started_ = Clock::now();
    absl::StatusOr<PuzzleFile> opened = open_puzzle_file(path, settings_, text);
    if (!opened.ok()) return refuse(opened.status().message());
    if (opened->stopped_by == Limit::memory && !schedule_.is_empty()) {
      schedule_.drain();
      return visit_file(path);
    }
    const auto file = std::make_shared<const PuzzleFile>(*std::move(opened));
    for (const std::string& note : file->notes) schedule_.add_message(Exit::success, note);
    walk_.is_batch |= file->selected.size() > 1;
    for (const std::size_t index : file->selected) {
      if (must_stop()) return;
      schedule_.add(file, index, walk_.is_batch);
    }
  }

  /// Reading caps the allocations of the whole process, so it takes turns with the jobs. Files are
  /// read in groups, so that there are jobs enough for all threads.
  bool may_read_ahead(const std::string& path) const {
    constexpr auto kLongestReading = std::chrono::milliseconds(250);
    return !schedule_.is_empty() && !schedule_.has_begun() && path != "-" &&
           disk_inputs.has_file(path) && Clock::now() - group_started_ < kLongestReading &&
           resident_bytes() < settings_.memory_limit / 4;
  }

  const InterruptGuard guard_;
  const Settings& settings_;
  Console& console_;
  Schedule schedule_;
  Clock::time_point group_started_;
  Walk walk_;
};

}  // namespace

std::string Walk::skipped_text() const {
  return absl::StrCat(counted(skipped, "other file"), " skipped");
}

Walk walk_jobs(const Settings& settings, Console& console, const Workload& workload) {
  if (settings.follower == nullptr) return Walker(settings, console, workload).run();
  settings.follower->serve(settings, workload);
  return {};
}

void for_each_job(const Settings& settings, Console& console, const Workload& workload) {
  const Walk walk = walk_jobs(settings, console, workload);
  if (walk.skipped > 0 && !console.must_stop()) console.say(walk.skipped_text());
}

}  // namespace lodestar::cli::detail

#include <filesystem>
#include <new>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/batch.hpp>
#include <lodestar/cli/detail/interrupt.hpp>
#include <lodestar/cli/detail/recognition.hpp>
#include <lodestar/puzzles/detail/watch.hpp>

namespace lodestar::cli::detail {
namespace {

class Walker {
 public:
  Walker(const Settings& settings, Console& console, const std::function<void(const Job&)>& work)
      : settings_(settings), console_(console), work_(work) {}

  Walk run() {
    walk_.is_batch = settings_.files.size() > 1;
    for (const std::string& path : settings_.files) {
      if (must_stop()) break;
      if (std::error_code absent; path != "-" && std::filesystem::is_directory(path, absent)) {
        visit_folder(path);
      } else {
        visit_file(path);
      }
    }
    must_stop();
    return walk_;
  }

 private:
  bool must_stop() {
    if (InterruptGuard::flag()) console_.note(Exit::interrupted);
    return console_.must_stop();
  }

  void refuse(absl::string_view message) {
    if (must_stop()) return;
    console_.complain(Exit::bad_input, message);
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
    if (walk_.skipped - skipped_before == paths->size()) {
      console_.complain(Exit::bad_input, folder + ": there is no puzzle file in this folder");
    }
  }

  void visit_file(const std::string& path) {
    const absl::StatusOr<PuzzleFile> file = open_puzzle_file(path, settings_, console_);
    if (!file.ok()) return refuse(file.status().message());
    walk_.is_batch |= file->selected.size() > 1;
    for (const std::size_t index : file->selected) {
      if (must_stop()) return;
      progress_.begin(
          walk_.is_batch ? absl::StrCat("#", index + 1, " of ", file->listings.size(), " in ", path)
                         : "");
      work_({*file, index, InterruptGuard::flag(), progress_, walk_.is_batch});
    }
  }

  const InterruptGuard guard_;
  const Settings& settings_;
  Console& console_;
  const std::function<void(const Job&)>& work_;
  ProgressLine progress_{console_};
  Walk walk_;
};

}  // namespace

Opened Job::open(const Limits& limits) const {
  try {
    const lodestar::detail::ReadingWatch watch(limits);
    Opened opened = open();
    if (opened.ok()) progress.cost_scale = (*opened)->cost_scale();
    return opened;
  } catch (const lodestar::detail::ReadingStopped& stopped) {
    return status_of(stopped.limit);
  }
}

Limits Job::limits(const Settings& settings) const {
  Limits limits{.memory_bytes = settings.memory_limit,
                .cancel = &interrupted,
                .progress = progress.listener(),
                .executor = settings.executor};
  if (settings.node_limit) limits.nodes = *settings.node_limit;
  if (settings.time_limit) limits.deadline = Clock::now() + *settings.time_limit - file.set_up_time;
  return limits;
}

std::string Walk::skipped_text() const {
  return absl::StrCat(counted(skipped, "other file"), " skipped");
}

Walk walk_jobs(const Settings& settings, Console& console,
               const std::function<void(const Job&)>& work) {
  return Walker(settings, console, work).run();
}

void for_each_job(const Settings& settings, Console& console,
                  const std::function<void(const Job&)>& work) {
  const Walk walk = walk_jobs(settings, console, work);
  if (walk.skipped > 0 && !console.must_stop()) console.say(walk.skipped_text());
}

absl::Status within_memory(const std::function<absl::Status()>& work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return status_of(Limit::memory);
  }
}

std::string complain_about(const Identity& identity, const absl::Status& status, Console& console) {
  std::string message = identity.locate(status);
  const bool bad_input = absl::IsInvalidArgument(status) || absl::IsOutOfRange(status);
  console.complain(bad_input ? Exit::bad_input : Exit::failure, message);
  return message;
}

}  // namespace lodestar::cli::detail

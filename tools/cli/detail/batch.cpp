#include <new>

#include <lodestar/cli/detail/batch.hpp>
#include <lodestar/cli/detail/interrupt.hpp>

namespace lodestar::cli::detail {

Limits Job::limits(const Settings& settings) const {
  Limits limits{.memory_bytes = settings.memory_limit, .cancel = &interrupted};
  if (settings.node_limit) limits.nodes = *settings.node_limit;
  if (settings.time_limit) limits.deadline = Clock::now() + *settings.time_limit;
  return limits;
}

void for_each_job(const Settings& settings, Console& console,
                  const std::function<void(const Job&)>& work) {
  for (const std::string& path : settings.files) {
    const absl::StatusOr<PuzzleFile> file = open_puzzle_file(path, settings, console);
    if (!file.ok()) {
      console.complain(Exit::bad_input, file.status().message());
      continue;
    }
    const InterruptGuard interrupt;
    for (const std::size_t index : file->selected) {
      work({*file, index, interrupt.flag()});
      if (interrupt.flag()) console.note(Exit::interrupted);
      if (console.must_stop()) return;
    }
  }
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

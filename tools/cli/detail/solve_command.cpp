#include <memory>
#include <new>
#include <utility>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/commands.hpp>
#include <lodestar/cli/detail/interrupt.hpp>
#include <lodestar/cli/detail/record.hpp>
#include <lodestar/cli/detail/system_memory.hpp>

namespace lodestar::cli::detail {
namespace {

/// Fills in the record's answer. No solution gets past without a replay.
absl::Status solve_into(Record& record, const Listing& listing, const Settings& settings,
                        const Limits& limits) {
  const absl::StatusOr<std::unique_ptr<Instance>> opened = listing.open();
  if (!opened.ok()) return opened.status();
  Instance& instance = **opened;
  record.cost_scale = instance.cost_scale();
  record.description = instance.description();

  absl::StatusOr<Answer> answer = instance.solve(settings, limits);
  if (!answer.ok()) return answer.status();
  if (answer->outcome == Outcome::solved) {
    const Replay replay = instance.replay(answer->solution);
    if (!replay.valid() || replay.cost != answer->cost) {
      return absl::InternalError(
          absl::StrCat("internal error: the solution failed its replay: ",
                       replay.valid() ? "the cost differs" : replay.problem));
    }
    if (settings.format == Format::text) record.details = instance.show(answer->solution);
  }
  record.answer = *std::move(answer);
  return absl::OkStatus();
}

Record solve_one(const PuzzleFile& file, std::size_t index, const Settings& settings,
                 const std::atomic<bool>& interrupted, Console& console) {
  const Clock::time_point started = Clock::now();
  Limits limits{.memory_bytes = settings.memory_limit, .cancel = &interrupted};
  if (settings.node_limit) limits.nodes = *settings.node_limit;
  if (settings.time_limit) limits.deadline = started + *settings.time_limit;

  Record record{.identity = file.identity(index)};
  absl::Status status;
  try {
    status = solve_into(record, file.listings[index], settings, limits);
  } catch (const std::bad_alloc&) {
    status = status_of(Limit::memory);
  }
  record.sought_optimum = !settings.fast && record.answer.algorithm != "anytime";
  record.setup_time = Clock::now() - started - record.answer.search_time;
  if (status.ok()) return record;

  record.answer.limit = limit_of(status);
  if (!record.answer.limit) {
    record.error = record.identity.locate(status);
    const bool bad_input = absl::IsInvalidArgument(status) || absl::IsOutOfRange(status);
    console.complain(bad_input ? Exit::bad_input : Exit::failure, record.error);
  }
  return record;
}

Exit exit_of(const Record& record) {
  if (!record.error.empty()) return Exit::bad_input;
  if (record.answer.outcome == Outcome::solved) return Exit::success;
  return record.answer.outcome == Outcome::limit ? Exit::limit : Exit::unsolvable;
}

}  // namespace

void solve_command(const Settings& settings, Console& console) {
  constexpr auto kLongEnoughToHoard = std::chrono::milliseconds(50);
  RecordWriter writer(settings.format, console);
  const char* gap = "";
  for (const std::string& path : settings.files) {
    const absl::StatusOr<PuzzleFile> file = open_puzzle_file(path, settings, console);
    if (!file.ok()) {
      console.complain(Exit::bad_input, file.status().message());
      continue;
    }
    const InterruptGuard interrupt;
    for (const std::size_t index : file->selected) {
      const Record record = solve_one(*file, index, settings, interrupt.flag(), console);
      if (settings.format != Format::text) {
        writer.write(fields_of(record));
        for (const std::string& note : record.answer.notes) {
          console.say(absl::StrCat(record.identity.to_string(), ": ", note));
        }
      } else if (record.error.empty()) {
        console.print(std::exchange(gap, "\n") + text_of(record));
      }
      console.note(interrupt.flag() ? Exit::interrupted : exit_of(record));
      if (console.must_stop()) return;
      if (record.answer.limit || record.answer.search_time > kLongEnoughToHoard)
        release_freed_memory();
    }
  }
}

}  // namespace lodestar::cli::detail

#include <algorithm>
#include <exception>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/parallel/journal.hpp>
#include <lodestar/cli/detail/parallel/thread_pool.hpp>
#include <lodestar/cli/detail/run_command.hpp>
#include <lodestar/cli/detail/tables/table_cache.hpp>

namespace lodestar::cli::detail {

void run_command(Command command, Settings settings, Console& console) try {
  ThreadPool pool(settings.threads);
  settings.pool = &pool;
  TableCache cache(console);
  if (settings.shares_host) cache.save_every_table();
  settings.cache = &cache;
  if (!settings.journal_path) return command(settings, console);

  const absl::StatusOr<std::unique_ptr<Journal>> journal = Journal::open(settings, console);
  if (!journal.ok()) {
    return console.complain(
        absl::IsInvalidArgument(journal.status()) ? Exit::bad_input : Exit::failure,
        journal.status().message());
  }
  settings.inputs = settings.journal = journal->get();
  // A heuristic's own file is input too. Whoever runs it reports what is wrong with it.
  if (!settings.heuristic_command.empty() &&
      settings.inputs->has_file(settings.heuristic_command.back()))
    settings.inputs->load(settings.heuristic_command.back()).IgnoreError();
  command(settings, console);
  if (settings.journal->has_failed()) console.note(Exit::failure);
} catch (const std::exception& error) {
  if (settings.own != nullptr) throw;  // It is the user's. Unfinished files are gone by now.
  console.complain(Exit::failure, console.sign(absl::StrCat("internal error: ", error.what())));
}

}  // namespace lodestar::cli::detail

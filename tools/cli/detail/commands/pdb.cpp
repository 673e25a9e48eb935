
#include <absl/strings/str_format.h>

#include <lodestar/cli/detail/flags.hpp>
#include <lodestar/cli/detail/long_task.hpp>
#include <lodestar/cli/detail/report.hpp>
#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/engine/kinds/tiles/tiles.hpp>
#include <lodestar/host/files/table_file.hpp>

namespace lodestar::cli::detail {
namespace {

using lodestar::detail::bytes_text;

/// Prints a line or a record for each table.
void describe_tables(const std::vector<std::filesystem::path>& paths, Report& report) {
  for (const std::filesystem::path& path : paths) {
    const TableFile table = open_table_file(path);
    std::error_code gone;
    const std::uintmax_t bytes = std::filesystem::file_size(path, gone);
    if (gone) continue;
    report.write({{"file", path.string()},
                  {"bytes", bytes},
                  {"description", text_or_null(table.description)},
                  {"problem", text_or_null(table.problem)}});
    const std::string problem = table.bytes ? "" : " (it " + table.problem + ")";
    report.print(printable(absl::StrFormat("%s %8s  %s%s", path.filename().string(),
                                           bytes_text(static_cast<double>(bytes)),
                                           table.description, problem)) +
                 "\n");
  }
  report.finish();
}

/// Passes requests on, and notes the files that they lead to.
struct NotingStore final : TableStore {
  explicit NotingStore(TableCache& to) : cache(to) {}

  absl::StatusOr<TableBytes> fetch(const TableRequest& request, const Limits& limits) override {
    const std::filesystem::path path = cache.path_of(request.description);
    if (cache.saves(request) && std::ranges::count(paths, path) == 0) paths.push_back(path);
    return cache.fetch(request, limits);
  }

  TableCache& cache;
  std::vector<std::filesystem::path> paths;
};

/// The name is a puzzle's, or else a partition of tiles.
absl::Status build_named_tables(const Arguments& arguments, TableStore& store,
                                const Limits& limits) {
  const std::string name = arguments.get(kPartition).value_or("");
  for (const PuzzleKind& kind : puzzle_kinds()) {
    if (kind.name != name || kind.build_tables == nullptr) continue;
    if (arguments.has(kTableSize) || arguments.has(kTableGoal))
      return absl::InvalidArgumentError("--size and --goal are only for tiles");
    return kind.build_tables(store, limits);
  }
  return build_tile_tables(name, arguments.get(kTableSize),
                           arguments.get(kTableGoal).value_or("last"), store, limits);
}

}  // namespace

void pdb_build_command(const Context& context) {
  Console& console = context.console;
  Report report("Tables", context);
  if (console.must_stop()) return;
  const LongTask task(context);
  const Limits limits = limits_of(task.reading().budget, controls_of(task.reading().host));
  NotingStore store(context.cache);
  const absl::Status status = build_named_tables(context.arguments, store, limits);
  if (!status.ok()) return console.complain(exit_of(status), console.sign(status.message()));
  if (context.cache.has_failed_to_save()) return console.note(Exit::failure);
  context.cache.release();  // Each file is about to be mapped again, to check it.
  describe_tables(store.paths, report);
  console.say(store.paths.empty() ? "these tables are built in a moment, so they are not saved"
                                  : absl::StrCat(counted(store.paths.size(), "table"), " ready in ",
                                                 context.cache.folder().string()));
}

void pdb_list_command(const Context& context) {
  Console& console = context.console;
  Report report("Tables", context);
  if (console.must_stop()) return;
  absl::StatusOr<std::vector<std::filesystem::path>> files = context.cache.own_files();
  if (!files.ok()) return console.complain(Exit::failure, files.status().message());
  std::erase_if(*files, std::not_fn(TableCache::is_table));
  describe_tables(*files, report);
  console.say(
      absl::StrCat(counted(files->size(), "table"), " in ", context.cache.folder().string()));
}

void pdb_clear_command(const Context& context) {
  Console& console = context.console;
  const absl::StatusOr<std::vector<std::filesystem::path>> files = context.cache.own_files();
  if (!files.ok()) return console.complain(Exit::failure, files.status().message());
  std::size_t tables = 0;
  for (const std::filesystem::path& path : *files) {
    std::error_code error;
    if (std::filesystem::remove(path, error) && TableCache::is_table(path)) ++tables;
    if (error)
      console.complain(Exit::failure, path.string() + ": cannot remove: " + error.message());
  }
  console.say(
      absl::StrCat(counted(tables, "table"), " removed from ", context.cache.folder().string()));
}

}  // namespace lodestar::cli::detail

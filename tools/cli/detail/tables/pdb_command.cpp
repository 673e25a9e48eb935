#include <cmath>
#include <filesystem>
#include <numeric>
#include <set>

#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_split.h>

#include <lodestar/cli/detail/commands.hpp>
#include <lodestar/cli/detail/fields.hpp>
#include <lodestar/cli/detail/interrupt.hpp>
#include <lodestar/cli/detail/kinds/tiles_instance.hpp>
#include <lodestar/cli/detail/lab/json.hpp>
#include <lodestar/cli/detail/parallel/thread_pool.hpp>
#include <lodestar/cli/detail/show/progress_line.hpp>
#include <lodestar/cli/detail/tables/table_cache.hpp>
#include <lodestar/cli/detail/tables/table_file.hpp>
#include <lodestar/cli/detail/text_layout.hpp>

namespace lodestar::cli::detail {
namespace {

using lodestar::detail::bytes_text;

/// Prints a line or a record for each table.
void describe_tables(const std::vector<std::filesystem::path>& paths, const Settings& settings,
                     Console& console) {
  RecordWriter writer(settings.format, console);
  for (const std::filesystem::path& path : paths) {
    const TableFile table = open_table_file(path);
    std::error_code gone;
    const std::uintmax_t bytes = std::filesystem::file_size(path, gone);
    if (gone) continue;
    if (settings.format != Format::text) {
      writer.write({{{"file", path.string()},
                     {"bytes", number(bytes)},
                     {"description", text_or_null(table.description)},
                     {"problem", text_or_null(table.problem)}}});
      continue;
    }
    const std::string problem = table.bytes ? "" : " (it " + table.problem + ")";
    console.print(printable(absl::StrFormat("%s %8s  %s%s", path.filename().string(),
                                            bytes_text(static_cast<double>(bytes)),
                                            table.description, problem)) +
                  "\n");
  }
}

/// Passes requests on, and notes the files that they lead to.
struct NotingStore final : TableStore {
  explicit NotingStore(TableCache& to) : cache(to) {}

  absl::StatusOr<TableBytes> fetch(const TableRequest& request, const Limits& limits) override {
    if (cache.saves(request)) paths.push_back(cache.path_of(request.description));
    return cache.fetch(request, limits);
  }

  TableCache& cache;
  std::vector<std::filesystem::path> paths;
};

/// The square board whose tiles the sizes of the groups add up to, or else 4×4.
Shape implied_shape(absl::string_view partition) {
  int cells = 1;
  for (const absl::string_view word : absl::StrSplit(partition, '-')) {
    if (int size = 0; absl::SimpleAtoi(word, &size)) cells += std::clamp(size, 0, tiles::kMaxCells);
  }
  const auto side = static_cast<int>(std::lround(std::sqrt(cells)));
  const bool is_square = absl::StrContains(partition, '-') && side * side == cells;
  return is_square ? Shape{side, side} : Shape{4, 4};
}

absl::Status build_tables(const Settings& settings, NotingStore& store, const Limits& limits) {
  absl::string_view typed = settings.topic;
  if (absl::ConsumePrefix(&typed, "pdb(")) absl::ConsumeSuffix(&typed, ")");
  const Shape shape = settings.size.value_or(implied_shape(typed));
  if (std::int64_t{shape.rows} * shape.columns > tiles::AdditivePdb::kMaxCells) {
    return absl::InvalidArgumentError(
        absl::StrCat("pdb is limited to boards of ", tiles::AdditivePdb::kMaxCells, " cells"));
  }
  const absl::StatusOr<tiles::Board> goal =
      goal_for(tiles::blank_last(shape.rows, shape.columns), settings.goal.value_or("last"));
  if (!goal.ok()) return goal.status();
  TileTables tables(&store);
  Expression call{"pdb"};
  if (!typed.empty()) {
    call.argument = std::string(typed);
  } else if (const std::optional<LargeTables> large = tables.large(*goal, limits.memory_bytes)) {
    call = large->call;
  }
  absl::Status status = tables.pdb(*goal, call, true, limits).status();
  if (settings.size || !absl::IsInvalidArgument(status)) return status;
  return absl::InvalidArgumentError(
      absl::StrCat(status.message(), "; --size chooses another board"));
}

}  // namespace

void pdb_build_command(const Settings& settings, Console& console) {
  const InterruptGuard guard;
  ProgressLine line(console);
  const ProgressLine::Reporter progress(line);
  Limits limits{.memory_bytes = settings.memory_limit,
                .cancel = &InterruptGuard::flag(),
                .progress = progress.listener(),
                .executor = settings.pool->executor()};
  if (settings.time_limit) limits.deadline = Clock::now() + *settings.time_limit;
  NotingStore store(*settings.cache);
  if (const absl::Status status = build_tables(settings, store, limits); !status.ok()) {
    const std::optional<Limit> limit = limit_of(status);
    const Exit stop = limit == Limit::interrupt ? Exit::interrupted : Exit::limit;
    return console.complain(limit ? stop : Exit::bad_input,
                            absl::StrCat("lodestar: ", status.message()));
  }
  if (settings.cache->has_failed_to_save()) return console.note(Exit::failure);
  describe_tables(store.paths, settings, console);
  console.say(store.paths.empty() ? "these tables are built in a moment, so they are not saved"
                                  : absl::StrCat(counted(store.paths.size(), "table"), " ready in ",
                                                 settings.cache->folder().string()));
}

void pdb_list_command(const Settings& settings, Console& console) {
  absl::StatusOr<std::vector<std::filesystem::path>> files = settings.cache->own_files();
  if (!files.ok()) return console.complain(Exit::failure, files.status().message());
  std::erase_if(*files, std::not_fn(TableCache::is_table));
  describe_tables(*files, settings, console);
  console.say(
      absl::StrCat(counted(files->size(), "table"), " in ", settings.cache->folder().string()));
}

void pdb_clear_command(const Settings& settings, Console& console) {
  const absl::StatusOr<std::vector<std::filesystem::path>> files = settings.cache->own_files();
  if (!files.ok()) return console.complain(Exit::failure, files.status().message());
  std::size_t tables = 0;
  for (const std::filesystem::path& path : *files) {
    std::error_code error;
    if (std::filesystem::remove(path, error) && TableCache::is_table(path)) ++tables;
    if (error)
      console.complain(Exit::failure, path.string() + ": cannot remove: " + error.message());
  }
  console.say(
      absl::StrCat(counted(tables, "table"), " removed from ", settings.cache->folder().string()));
}

}  // namespace lodestar::cli::detail

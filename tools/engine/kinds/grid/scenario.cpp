#include <filesystem>

#include <absl/strings/str_replace.h>

#include <lodestar/engine/kinds/grid/maps.hpp>
#include <lodestar/puzzles/grid/moving_ai.hpp>

namespace lodestar::engine::detail {
namespace {

/// Opens a scenario's rows, and keeps the map that the last one used. Threads keep two, since their
/// rows overlap.
class ScenarioMaps {
 public:
  ScenarioMaps(const Source& source, const Reading& reading,
               const std::vector<Entry<grid::ScenarioRow>>& rows)
      : source_(source), reading_(reading), maps_(reading.host.executor == nullptr ? 1 : 2) {
    for (const auto& row : rows) {
      if (row.value.ok()) ++queries_[row.value->map_path];
    }
  }

  Opened open(const grid::ScenarioRow& row) {
    const Loaded shared = *maps_.get(row.map_path, {}, [&](const Limits& /*none*/) {
      return absl::StatusOr<Loaded>(absl::in_place, load(row.map_path));
    });
    if (!shared.ok()) return source_.error(row.line, shared.status().message());
    const grid::Query query{row.start, {row.goal}};
    const grid::Map& map = shared->for_query(query)->map();
    if (row.width != map.width || row.height != map.height) {
      return source_.error(
          row.line, absl::StrCat("this row is for a map of ", row.width, "×", row.height, ", but ",
                                 row.map_path, " is ", map.width, "×", map.height));
    }
    return open_grid_query(*shared, query, "map", nullptr, reading_, source_, row.line);
  }

 private:
  using Loaded = absl::StatusOr<QueriedMap>;

  Loaded load(const std::string& written) const {
    const std::filesystem::path folder = std::filesystem::path(source_.name()).parent_path();
    const std::filesystem::path path = absl::StrReplaceAll(written, {{"\\", "/"}});
    const bool is_there = reading_.has_file(folder / path);
    const absl::StatusOr<Source> file = reading_.load(folder / (is_there ? path : path.filename()));
    if (!file.ok()) {
      return absl::InvalidArgumentError(
          absl::StrCat("put the map beside the scenario: ", file.status().message()));
    }
    absl::StatusOr<grid::Map> map = grid::detail::read_map_with_water(*file).value;
    if (!map.ok()) return map.status();
    return QueriedMap(*std::move(map), grid::Moves::eight, reading_.options, queries_.at(written));
  }

  const Source& source_;
  const Reading& reading_;
  std::map<std::string, std::size_t> queries_;  // By map.
  lodestar::detail::Memo<std::string, Loaded> maps_;
};

}  // namespace

Listings list_scenario(const Source& source, const Reading& reading) {
  if (reading.options.has(kStart) || reading.options.has(kGoal) || reading.options.has(kQueries)) {
    return source.error(
        1,
        "a scenario has its own starts and goals; for --start, --goal or --queries, solve its map");
  }
  auto rows = grid::read_scenario(source);
  if (!rows.ok()) return rows.status();
  const auto maps = std::make_shared<ScenarioMaps>(source, reading, *rows);
  return listings_of(std::move(rows),
                     [maps](const grid::ScenarioRow& row) { return maps->open(row); });
}

}  // namespace lodestar::engine::detail

#include <algorithm>
#include <filesystem>
#include <map>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include <lodestar/cli/detail/kinds/grid.hpp>
#include <lodestar/cli/detail/kinds/grid_generators.hpp>
#include <lodestar/cli/detail/kinds/grid_instance.hpp>
#include <lodestar/cli/detail/system_memory.hpp>
#include <lodestar/cli/detail/tables/memo.hpp>
#include <lodestar/puzzles/grid/maze_text.hpp>
#include <lodestar/puzzles/grid/moving_ai.hpp>
#include <lodestar/puzzles/grid/picture.hpp>

namespace lodestar::cli::detail {
namespace {

using grid::Moves;
using grid::Point;

Moves moves_of(const Settings& settings, Moves usual) {
  if (!settings.moves) return usual;
  return *settings.moves == "8" ? Moves::eight : Moves::four;
}

/// Replaces the drawn marks by the flag's point, if the flag was given.
absl::Status override_marks(const char* flag, const std::optional<std::string>& text,
                            std::vector<Point>& marks) {
  if (!text) return absl::OkStatus();
  const std::vector<absl::string_view> numbers =
      absl::StrSplit(*text, absl::ByAnyChar(",() "), absl::SkipEmpty());
  Point point;
  if (numbers.size() != 2 || !absl::SimpleAtoi(numbers[0], &point.x) ||
      !absl::SimpleAtoi(numbers[1], &point.y)) {
    return absl::InvalidArgumentError(
        absl::StrCat(flag, ": expected a cell x,y such as 0,3, not ", in_quotes(*text)));
  }
  marks = {point};
  return absl::OkStatus();
}

/// The listing keeps its maze, so each opening makes a copy.
Opened open_maze(const grid::Maze& listed, Moves usual, const Source& source,
                 const Settings& settings) {
  constexpr std::size_t kCellsWorthWeighing = 1 << 20;
  const std::size_t bytes = listed.map.cells.size() + listed.map.thin_walls.size();
  if (bytes > kCellsWorthWeighing &&
      !Watchdog({.memory_bytes = settings.memory_limit}).allows(bytes))
    return status_of(Limit::memory);
  grid::Maze maze = listed;
  absl::Status status = override_marks("--start", settings.start, maze.starts);
  status.Update(override_marks("--goal", settings.goal, maze.goals));
  if (!status.ok()) return status;
  // Whoever enters by the second opening leaves by the first.
  if (maze.ends_are_gaps && !settings.goal && maze.starts == listed.goals)
    maze.goals = listed.starts;
  if (maze.ends_are_gaps && !settings.start && maze.goals == listed.starts)
    maze.starts = listed.goals;
  const int line = maze.first_line;
  if (maze.starts.empty())
    return source.error(line, "there is no start marked; give one with --start x,y");
  if (maze.goals.empty())
    return source.error(line, "there is no goal marked; give one with --goal x,y");
  if (maze.starts.size() > 1) {
    return source.error(line,
                        absl::StrCat("there is a second start at ", maze.starts[1].to_string(),
                                     "; keep one, or choose with --start x,y"));
  }
  const bool visit_all = settings.goals ? *settings.goals == "all" : maze.is_pacman;
  return open_grid_query(
      std::make_shared<GridSolver>(std::move(maze.map), moves_of(settings, usual), 1),
      {maze.starts[0], std::move(maze.goals), visit_all}, std::move(maze.read_as), source, line);
}

/// Opens a scenario's rows, and keeps the map that the last one used. Threads keep two, since their
/// rows overlap.
class ScenarioMaps {
 public:
  ScenarioMaps(const Source& source, const Settings& settings,
               const std::vector<Entry<grid::ScenarioRow>>& rows)
      : source_(source),
        moves_(moves_of(settings, Moves::eight)),
        settings_(settings),
        solvers_(settings.threads == 1 && settings.leader == nullptr ? 1 : 2) {
    for (const auto& row : rows) {
      if (row.value.ok()) ++queries_[row.value->map_path];
    }
  }

  Opened open(const grid::ScenarioRow& row) {
    const Loaded solver = *solvers_.get(row.map_path, {}, [&](const Limits& /*none*/) {
      return absl::StatusOr<Loaded>(absl::in_place, load(row.map_path));
    });
    if (!solver.ok()) return source_.error(row.line, solver.status().message());
    const grid::Map& map = (*solver)->map();
    if (row.width != map.width || row.height != map.height) {
      return source_.error(
          row.line, absl::StrCat("this row is for a map of ", row.width, "×", row.height, ", but ",
                                 row.map_path, " is ", map.width, "×", map.height));
    }
    return open_grid_query(*solver, {row.start, {row.goal}}, "map", source_, row.line);
  }

 private:
  using Loaded = absl::StatusOr<std::shared_ptr<GridSolver>>;

  Loaded load(const std::string& written) const {
    const AllocationCap cap(settings_.memory_limit);
    const std::filesystem::path folder = std::filesystem::path(source_.name()).parent_path();
    const std::filesystem::path path = absl::StrReplaceAll(written, {{"\\", "/"}});
    const bool is_there = settings_.inputs->has_file(folder / path);
    const absl::StatusOr<Source> file =
        settings_.inputs->load(folder / (is_there ? path : path.filename()));
    if (!file.ok()) {
      return absl::InvalidArgumentError(
          absl::StrCat("put the map beside the scenario: ", file.status().message()));
    }
    absl::StatusOr<grid::Map> map = grid::read_map(*file);
    if (!map.ok()) return map.status();
    return std::make_shared<GridSolver>(*std::move(map), moves_, queries_.at(written));
  }

  const Source& source_;
  Moves moves_;
  const Settings& settings_;
  std::map<std::string, std::size_t> queries_;  // By map.
  Memo<std::string, Loaded> solvers_;
};

absl::StatusOr<std::vector<Listing>> read_scenario(const Source& source, const Settings& settings) {
  if (settings.start || settings.goal) {
    return source.error(
        1, "a scenario has its own starts and goals; for --start and --goal, solve its map");
  }
  auto rows = grid::read_scenario(source);
  if (!rows.ok()) return rows.status();
  const auto maps = std::make_shared<ScenarioMaps>(source, settings, *rows);
  return listings_of(std::move(rows),
                     [maps](const grid::ScenarioRow& row) { return maps->open(row); });
}

bool recognises_grids(const Source& source, const Settings& settings) {
  // Letters and numbers in rows are a graph with a slip in it if the start is a name.
  const bool may_be_graph = settings.start && !absl::StrContains(*settings.start, ',') &&
                            source.text().find_first_of("#%|") == absl::string_view::npos;
  return grid::looks_like_png(source) || grid::looks_like_scenario(source) ||
         grid::looks_like_map(source) ||
         (!may_be_graph && grid::looks_like_maze(source, settings.walls));
}

absl::StatusOr<std::vector<Listing>> list_grids(const Source& source, const Settings& settings) {
  const auto open = [&](const grid::Maze& maze) {
    return open_maze(maze, Moves::four, source, settings);
  };
  const bool is_picture = grid::looks_like_png(source);
  const bool is_scenario = !is_picture && grid::looks_like_scenario(source);
  const bool is_map = !is_picture && grid::looks_like_map(source);
  if (settings.walls && (is_picture || is_scenario || is_map)) {
    return source.error(1, "--walls is for mazes in text; this format says what is wall");
  }
  if (is_picture) return only_listing(grid::read_png(source), open);
  if (is_scenario) return read_scenario(source, settings);
  if (!is_map) return listings_of(grid::read_mazes(source, settings.walls), open);
  absl::StatusOr<grid::Map> map = grid::read_map(source);
  if (!map.ok()) return map.status();
  grid::Maze maze{.read_as = "map"};
  maze.map = *std::move(map);
  return only_listing<grid::Maze>(std::move(maze), [&](const grid::Maze& listed) {
    return open_maze(listed, Moves::eight, source, settings);
  });
}

}  // namespace

PuzzleKind grid_kind() {
  return {
      .name = "grid",
      .summary = "mazes in text or PNG, terrain, Pacman layouts, and Moving AI files",
      .heuristics = {{"manhattan", "consistent with 4 moves, none with 8", "Rows plus columns"},
                     {"octile", "consistent", "Straight and diagonal steps on an empty map"},
                     {"chebyshev", "consistent", "The larger of rows and columns"},
                     {"euclidean", "consistent", "The straight line"},
                     {"landmarks", "consistent",
                      "Bounds from exact distances to K cells (default 8)", "K"},
                     {"pdb", "consistent", "Distances on a map of K×K blocks (default 2)", "K"},
                     {"farthest", "consistent", "With --goals all: the way to the farthest goal"},
                     {"mst", "consistent",
                      "With --goals all: to the nearest goal, plus a spanning tree"}},
      .algorithms = {{"jps", "optimal, or within the weight",
                      "Jump point search: A* that skips along open ground"}},
      .flags = {"--start", "--goal", "--moves", "--goals", "--walls"},
      .generators = grid_generators(),
      .recognises = recognises_grids,
      .read = list_grids};
}

}  // namespace lodestar::cli::detail

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include <lodestar/engine/kinds/grid/maps.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/grid/detail/picture/pixels.hpp>
#include <lodestar/puzzles/grid/maze_text.hpp>
#include <lodestar/puzzles/grid/moving_ai.hpp>

namespace lodestar::engine::detail {
namespace {

using SharedMaze = std::shared_ptr<const ListedMaze>;

constexpr TextOption kWalls{"--walls", "CHARS", kInstancesHeading,
                            "Mazes: the symbols that are walls"};

Symbols maze_symbols(const Arguments& options) { return options.get(kSymbols).value_or(Symbols()); }

bool recognises_grids(const Source& source, const Arguments& options) {
  // Letters and numbers in rows are a graph with a slip in it if the start is a name.
  const bool may_be_graph =
      starts_at_a_name(options) && source.text().find_first_of("#%|") == absl::string_view::npos;
  return grid::looks_like_scenario(source) || grid::looks_like_map(source) ||
         (!may_be_graph &&
          grid::detail::looks_like_maze(source, options.get(kWalls), maze_symbols(options)));
}

/// Numbers past 9 fit other puzzles too, so such a matrix is a map only if none claims it.
bool is_a_matrix_of_costs(const Source& source) {
  if (source.text().size() > kBytesToRecognise) return false;
  const auto mazes = grid::detail::read_mazes(source, std::nullopt, {});
  if (!mazes.ok() || !mazes->front().value.ok()) return false;
  const grid::Map& map = mazes->front().value->map;
  return !map.costs.empty() && map.height > 1;
}

bool implies_a_grid(const Source& source, const Arguments& options) {
  return options.has(kWalls) || options.has(kSymbols) ||
         (options.has(kStart) && !starts_at_a_name(options)) || is_a_matrix_of_costs(source);
}

std::optional<std::string> resembles_a_maze(const Source& source, const Arguments& options,
                                            bool has_worked) {
  if (has_worked || !starts_at_a_name(options) ||
      !grid::detail::looks_like_maze(source, std::nullopt, {}))
    return std::nullopt;
  return "if this is a maze, --start must be a cell x,y such as 0,3";
}

/// Without a query of its own, a map is there for the scenarios beside it.
bool is_a_scenarios_map(const Source& source, const Arguments& options) {
  return !options.has(kStart) && !options.has(kQueries) && grid::looks_like_map(source);
}

/// A reader's entry, with the maze that `listed` makes of its value.
template <typename T>
Entry<SharedMaze> shared_entry(Entry<T> entry, const auto& listed) {
  if (!entry.value.ok())
    return {std::move(entry.title), entry.value.status(), std::move(entry.notes)};
  return {std::move(entry.title),
          std::make_shared<const ListedMaze>(listed(*std::move(entry.value))),
          std::move(entry.notes), std::move(entry.known_length)};
}

absl::StatusOr<std::vector<Entry<SharedMaze>>> read_any_maze(const Source& source,
                                                             const Arguments& options) {
  std::vector<Entry<SharedMaze>> mazes;
  const bool is_picture = grid::detail::is_picture(source);
  if (is_picture) {
    const bool has_start = options.has(kStart) || options.has(kQueries);
    mazes.push_back(
        shared_entry(grid::detail::read_picture(source, maze_symbols(options), has_start),
                     [&](grid::detail::Picture picture) {
                       return ListedMaze{std::move(picture), grid::Moves::four, &source, true};
                     }));
  } else if (grid::looks_like_map(source)) {
    mazes.push_back(shared_entry(grid::detail::read_map_with_water(source), [&](grid::Map map) {
      return ListedMaze{{{.map = std::move(map), .read_as = "map"}}, grid::Moves::eight, &source};
    }));
  }
  // A file that is one instance is invalid as a whole.
  if (!mazes.empty() && !mazes[0].value.ok()) return mazes[0].value.status();
  if (!mazes.empty()) return mazes;
  auto entries = grid::detail::read_mazes(source, options.get(kWalls), maze_symbols(options));
  if (!entries.ok()) return entries.status();
  for (Entry<grid::Maze>& entry : *entries) {
    lodestar::detail::make_room(mazes);
    mazes.push_back(shared_entry(std::move(entry), [&](grid::Maze maze) {
      return ListedMaze{{std::move(maze)}, grid::Moves::four, &source};
    }));
  }
  return mazes;
}

Listings list_grids(const Source& source, const Reading& reading) {
  const Arguments& options = reading.options;
  const bool is_picture = grid::detail::is_picture(source);
  const bool is_scenario = !is_picture && grid::looks_like_scenario(source);
  if (is_picture && options.has(kWalls))
    return source.error(
        1, "--walls is for mazes in text; for light walls give --symbols wall=255,floor=0");
  if (!is_picture && (is_scenario || grid::looks_like_map(source)) &&
      (options.has(kWalls) || options.has(kSymbols)))
    return source.error(
        1, "--walls and --symbols are for mazes in text; this format says what is wall");
  if (is_scenario) return list_scenario(source, reading);
  auto mazes = read_any_maze(source, options);
  if (!mazes.ok() || !options.has(kQueries)) {
    return listings_of(std::move(mazes),
                       [&](const SharedMaze& maze) { return open_maze(maze, reading); });
  }
  if (mazes->size() > 1)
    return source.error(
        1, "--queries is for one map, but this file has " + counted(mazes->size(), "maze"));
  const Entry<SharedMaze>& only = mazes->front();
  return only.value.ok() ? list_queries(*only.value, only.notes, reading) : only.value.status();
}

}  // namespace

PuzzleKind grid_kind() {
  return {
      .name = "grid",
      .summary = "mazes in text or pictures, terrain, Pacman layouts, and Moving AI files",
      .heuristics = {grid_heuristics().begin(), grid_heuristics().end()},
      .algorithms = {kJumpPointSearch},
      .options = {kStart, repeated(kGoal), kGoals, kQueries, kNearest, kWalls, kSymbols, kMoves,
                  kCorners},
      .rules = {kMoves, kCorners},
      .generators = grid_generators(),
      .owns_binary = [](const Source& source,
                        const Arguments& /*options*/) { return grid::detail::is_picture(source); },
      .recognises = recognises_grids,
      .is_implied = implies_a_grid,
      .is_companion = is_a_scenarios_map,
      .resembles = resembles_a_maze,
      .read = list_grids};
}

}  // namespace lodestar::engine::detail

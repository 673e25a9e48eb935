#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>

#include <lodestar/engine/kinds/grid/maps.hpp>
#include <lodestar/puzzles/detail/queries.hpp>
#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/grid/detail/reach.hpp>
#include <lodestar/puzzles/grid/moving_ai.hpp>

namespace lodestar::engine::detail {
namespace {

absl::StatusOr<grid::Point> cell_named(absl::string_view text) {
  const std::vector<absl::string_view> numbers = lodestar::detail::split_words(text, ",() ");
  grid::Point point;
  if (numbers.size() == 2 && absl::SimpleAtoi(numbers[0], &point.x) &&
      absl::SimpleAtoi(numbers[1], &point.y))
    return point;
  return absl::InvalidArgumentError("expected a cell x,y such as 0,3, not " + in_quotes(text));
}

/// The flag's cells if it was given, each once, and otherwise the drawn marks.
absl::StatusOr<std::vector<grid::Point>> ends_from(const OptionOf<std::string>& flag,
                                                   const Arguments& options,
                                                   const std::vector<grid::Point>& marks) {
  if (!options.has(flag)) return marks;
  std::vector<grid::Point> cells;
  for (const std::string& text : options.all(flag)) {
    const absl::StatusOr<grid::Point> cell = cell_named(text);
    if (!cell.ok())
      return absl::InvalidArgumentError(absl::StrCat(flag.name, ": ", cell.status().message()));
    if (std::ranges::count(cells, *cell) == 0) cells.push_back(*cell);
  }
  return cells;
}

absl::StatusOr<grid::Query> query_on(const grid::Maze& maze, const Source& source,
                                     const Arguments& options) {
  auto starts = ends_from(kStart, options, maze.starts);
  if (!starts.ok()) return starts.status();
  auto goals = ends_from(kGoal, options, maze.goals);
  if (!goals.ok()) return goals.status();
  // Whoever enters by the second opening leaves by the first.
  if (maze.ends_are_gaps && !options.has(kGoal) && *starts == maze.goals) goals = maze.starts;
  if (maze.ends_are_gaps && !options.has(kStart) && *goals == maze.starts) starts = maze.goals;
  const int line = maze.first_line;
  if (starts->empty())
    return source.error(line, "there is no start marked; give one with --start x,y");
  if (goals->empty())
    return source.error(line, "there is no goal marked; give one with --goal x,y");
  if (starts->size() > 1) {
    return source.error(
        line,
        absl::StrCat("there is a second start at ", starts->at(1).to_string(),
                     "; keep one, choose with --start x,y, or say what it is with --symbols"));
  }
  const bool visit_all = options.has(kGoals) ? options.get(kGoals) == "all" : maze.is_pacman;
  return grid::Query{starts->front(), *std::move(goals), visit_all};
}

/// The listing keeps its maze, so a search gets a copy.
grid::Map copy_of(const grid::Map& map) {
  lodestar::detail::announce(map.cells.size() + map.thin_walls.size() +
                             map.costs.size() * sizeof(Ticks));
  return map;
}

grid::Corners corners_of(const Arguments& options) {
  return options.get(kCorners).value_or(grid::Corners::avoid);
}

}  // namespace

QueriedMap::QueriedMap(grid::Map map, grid::Moves usual, const Arguments& options,
                       std::size_t queries) {
  const auto share = [&](grid::Map version) {
    return std::make_shared<grid::detail::SharedMap>(
        std::move(version), options.get(kMoves).value_or(usual), queries, corners_of(options));
  };
  if (!map.water.empty()) with_water_ = share(copy_of(map));
  land_ = share(grid::detail::land_of(std::move(map)));
}

const std::shared_ptr<grid::detail::SharedMap>& QueriedMap::for_query(
    const grid::Query& query) const {
  const auto is_wet = [&](grid::Point end) {
    return with_water_ && with_water_->map().is_water(end);
  };
  return is_wet(query.start) || std::ranges::any_of(query.goals, is_wet) ? with_water_ : land_;
}

std::optional<std::string> hint_at_swapped_walls(const ListedMaze& maze, const grid::Query* query,
                                                 const Arguments& options) {
  if (!maze.drawn.maze.is_binary) return std::nullopt;
  const grid::Maze swapped = grid::detail::with_walls_swapped(maze.drawn.maze);
  const absl::StatusOr<grid::Query> ends =
      query != nullptr ? *query : query_on(swapped, *maze.source, options);
  if (!ends.ok() ||
      !grid::detail::has_path(swapped.map, options.get(kMoves).value_or(maze.usual_moves),
                              corners_of(options), *ends))
    return std::nullopt;
  return "1 was read as the wall, but there is a path only if 0 is: for that, give --walls 0";
}

Opened open_maze(const std::shared_ptr<const ListedMaze>& maze, const Reading& reading) {
  const grid::detail::Picture& drawn = maze->drawn;
  absl::StatusOr<grid::Query> query = query_on(drawn.maze, *maze->source, reading.options);
  if (!query.ok()) {
    const std::optional<std::string> hint = hint_at_swapped_walls(*maze, nullptr, reading.options);
    return hint ? absl::InvalidArgumentError(absl::StrCat(query.status().message(), "; ", *hint))
                : query.status();
  }
  grid::Map map = copy_of(drawn.maze.map);
  std::string noun = drawn.maze.read_as;
  if (!reading.options.has(kStart) && drawn.encloses(query->goals)) {
    drawn.outside->fill_with_wall(map);
    if (map != drawn.maze.map) noun += ", margin closed";
  }
  return open_grid_query(QueriedMap(std::move(map), maze->usual_moves, reading.options, 1),
                         *std::move(query), std::move(noun), maze, reading, *maze->source,
                         drawn.maze.first_line);
}

Listings list_queries(const std::shared_ptr<const ListedMaze>& maze, const Rows& notes,
                      const Reading& reading) {
  absl::StatusOr<Source> loaded = load_queries(*maze->source, reading);
  if (!loaded.ok()) return loaded.status();
  const auto file = std::make_shared<const Source>(*std::move(loaded));
  auto queries = lodestar::detail::read_queries(
      *file, [](absl::string_view text) { return cell_named(text).ok(); });
  if (!queries.ok()) return queries.status();
  const auto map = std::make_shared<const QueriedMap>(
      copy_of(maze->drawn.maze.map), maze->usual_moves, reading.options, queries->size());
  std::vector<Listing> listings;
  for (lodestar::detail::WrittenQuery& written : *queries) {
    const auto open = [map, maze, file, &reading, written = std::move(written)]() -> Opened {
      const absl::StatusOr<grid::Point> start = cell_named(written.start);
      const absl::StatusOr<grid::Point> goal = cell_named(written.goal);
      if (!start.ok() || !goal.ok())
        return file->error(written.line, (start.ok() ? goal : start).status().message());
      return open_grid_query(*map, {*start, {*goal}}, maze->drawn.maze.read_as, maze, reading,
                             *file, written.line);
    };
    lodestar::detail::make_room(listings);
    listings.push_back({"", open, nullptr, notes});
  }
  return listings;
}

}  // namespace lodestar::engine::detail

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <limits>
#include <memory>
#include <optional>
#include <ranges>

#include <absl/strings/str_join.h>

#include <lodestar/engine/detail/search/puzzle_space.hpp>
#include <lodestar/engine/kinds/grid/grid.hpp>
#include <lodestar/puzzles/detail/watch.hpp>

namespace lodestar::engine::detail {
namespace {

Json point_json(grid::Point point) { return Json::tuple({point.x, point.y}); }

Json map_json(const GridQuery& query, bool is_tour) {
  const grid::Map& map = query.map;
  std::vector<grid::Point> walls;
  const Json costs = Json::array(std::views::iota(0, map.height), [&](int y) {
    return Json::array(std::views::iota(0, map.width), [&](int x) {
      if (map.at({x, y}) != grid::kWall)
        return Json(Fraction(map.cost({x, y}), map.cost_denominator));
      walls.push_back({x, y});
      return Json();
    });
  });
  return Json::object({{"puzzle", "grid"},
                       {"width", map.width},
                       {"height", map.height},
                       {"moves", query.tables->grid().moves() == grid::Moves::four ? 4 : 8},
                       {"start", point_json(query.query.start)},
                       {"goals", Json::array(query.query.goals, point_json)},
                       {"visit_all", is_tour},
                       {"walls", Json::array(walls, point_json)},
                       {"costs", costs}});
}

Rows map_rows(const GridQuery& query) {
  const grid::Map& map = query.map;
  lodestar::detail::announce(map.cells.size());
  Rows rows(map.height, std::string(map.width, ' '));
  for (std::size_t i = 0; i < map.cells.size(); ++i) {
    if (i % map.width == 0) lodestar::detail::checkpoint(map.width);
    const Ticks cost = map.costs.empty() ? map.cells[i] : map.costs[i];
    const bool is_digit = cost % map.cost_denominator == 0 && cost <= 9 * map.cost_denominator;
    rows[i / map.width][i % map.width] = map.cells[i] == grid::kWall ? '#'
                                         : is_digit ? "0 23456789"[cost / map.cost_denominator]
                                                    : '~';
  }
  for (const grid::Point goal : query.query.goals) rows[goal.y][goal.x] = 'G';
  rows[query.query.start.y][query.query.start.x] = 'S';
  return rows;
}

/// For each cell a digit: the bits of its thin walls, and 4 if it is water.
Rows barrier_rows(const grid::Map& map) {
  constexpr int kWater = 4;
  lodestar::detail::announce(map.cells.size());
  Rows rows(map.height, std::string(map.width, '0'));
  for (int y = 0; y < map.height; ++y) {
    lodestar::detail::checkpoint(map.width);
    for (int x = 0; x < map.width; ++x) {
      const int walls = map.thin_walls.empty() ? 0 : map.thin_walls[map.index({x, y})];
      rows[y][x] = static_cast<char>('0' + walls + (map.is_water({x, y}) ? kWater : 0));
    }
  }
  return rows;
}

/// What routes and tours share.
template <typename P>
class GridSpace : public PuzzleSpace<P> {
  static constexpr bool kIsTour = std::same_as<P, grid::Tour>;
  using Made = typename PuzzleSpace<P>::Made;

 public:
  GridSpace(P puzzle, const GridQuery& query, const Host& host)
      : PuzzleSpace<P>(std::move(puzzle), host, query.tables->grid().cost_scale()), query_(query) {}

  Rows heuristic_names() const final { return grid_heuristic_names(kIsTour); }
  Json instance_json() const final { return map_json(query_, kIsTour); }

 protected:
  MapCell map_cell(grid::Cell cell) const { return {grid_.point(cell).x, grid_.point(cell).y}; }

  const GridQuery query_;
  const grid::Grid& grid_ = query_.tables->grid();

 private:
  Json scene_json() const final {
    Fields fields = {{"puzzle", "grid"}};
    if (!query_.map.thin_walls.empty() || !query_.map.water.empty())
      fields.push_back({"barriers", Json::array(barrier_rows(query_.map))});
    return Json::object(fields);
  }
  Rows map() const final { return map_rows(query_); }

  Ticks most_path_cost() const final {
    const auto visits = query_.query.visit_all ? std::ssize(query_.query.goals) : 1;
    const Ticks step =
        std::max<Ticks>(13, 3 * grid_.most_cost() / 2) * grid::cost_scale(grid_.moves());
    const Priority ticks = Priority{step} * query_.tables->open_cells() * visits;
    return static_cast<Ticks>(std::min(ticks, Priority{std::numeric_limits<Ticks>::max()}));
  }

  void add_views(Scene& scene) const final {
    lodestar::detail::announce(query_.map.thin_walls.size());
    scene.thin_walls = query_.map.thin_walls;
    scene.water = query_.map.water;
  }

  Made named(const Expression& call, const Limits& limits) final {
    absl::StatusOr<GridHeuristic> made;
    if constexpr (kIsTour) {
      made = make_grid_heuristic(
          {this->puzzle_.route(), &this->puzzle_, *query_.tables, call, limits});
    } else {
      made = make_grid_heuristic({this->puzzle_, nullptr, *query_.tables, call, limits});
    }
    return erased(std::move(made));
  }

  /// Where the way back can cost less than the way out, only the distance on an empty map serves.
  Made named_backward(const Expression& call, const Limits& limits) final {
    if (kIsTour) return Made(ZeroHeuristic{});
    const grid::Route back(grid_, {query_.query.goals[0], {query_.query.start}});
    const Expression used = grid_.is_symmetric() ? call : this->usual_heuristic();
    return erased(make_grid_heuristic({back, nullptr, *query_.tables, used, limits}));
  }

  static Made erased(absl::StatusOr<GridHeuristic> made) {
    if (!made.ok()) return made.status();
    return std::visit(
        []<typename H>(H& h) -> Made {
          if constexpr (kIsTour ? kServesTours<H> : kServesRoutes<H>) return Made(std::move(h));
          return absl::InternalError("internal error: the heuristic is for another kind of query");
        },
        *made);
  }
};

template <typename P>
class RouteSpace final : public GridSpace<P> {
  using GridSpace<P>::grid_;

 public:
  RouteSpace(P puzzle, lodestar::detail::ObjectPool<Workspace<P>>& workspaces,
             const GridQuery& query, const Host& host)
      : GridSpace<P>(std::move(puzzle), query, host) {
    this->workspaces_ = &workspaces;
  }

  Expression usual_heuristic() const override {
    return grid::detail::usual_heuristic(grid_.moves());
  }
  Expression best_heuristic() const override { return {"landmarks"}; }

 private:
  Json json(const grid::Cell& cell) const override { return point_json(grid_.point(cell)); }
  std::optional<MapCell> cell_of(const grid::Cell& cell) const override {
    return this->map_cell(cell);
  }

  /// One for each step, also where the search jumps.
  std::vector<grid::Cell> states_along(std::span<const std::string> moves) const override {
    std::vector<grid::Cell> cells = {this->puzzle_.starts()[0]};
    for (const std::string& label : moves) {
      const auto way = static_cast<grid::Direction>(std::ranges::find(grid::kLabels, label) -
                                                    grid::kLabels.begin());
      cells.push_back(cells.back() + grid_.offset(way));
    }
    return cells;
  }
};

class TourSpace final : public GridSpace<grid::Tour> {
 public:
  TourSpace(const GridQuery& query, const Host& host)
      : GridSpace(grid::Tour(query.route()), query, host) {}

  Expression usual_heuristic() const override { return {"mst"}; }
  Expression best_heuristic() const override { return usual_heuristic(); }

 private:
  std::vector<grid::Point> goals_left(const State& state) const {
    std::vector<grid::Point> left;
    state.for_each_unvisited(
        [&](std::size_t i) { left.push_back(grid_.point(puzzle_.route().goals()[i])); });
    return left;
  }

  Json json(const State& state) const override {
    return Json::object({{"at", point_json(grid_.point(state.cell))},
                         {"left", Json::array(goals_left(state), point_json)}});
  }

  std::string name(const State& state) const override {
    constexpr std::size_t kMostListed = 6;
    const std::vector<grid::Point> left = goals_left(state);
    const auto append = [](std::string* out, grid::Point goal) { *out += goal.to_string(); };
    const bool is_listed = !left.empty() && left.size() <= kMostListed;
    return absl::StrCat(puzzle_.name(state), " (",
                        is_listed ? absl::StrJoin(left, " ", append) : counted(left.size(), "goal"),
                        " left)");
  }

  std::optional<MapCell> cell_of(const State& state) const override { return map_cell(state.cell); }
};

}  // namespace

std::unique_ptr<SearchSpace> route_space(const GridQuery& query, bool in_jumps, const Host& host) {
  grid::detail::MapTables& tables = *query.tables;
  if (!in_jumps)
    return std::make_unique<RouteSpace<grid::Route>>(query.route(), tables.step_workspaces, query,
                                                     host);
  return std::make_unique<RouteSpace<grid::Jumps>>(grid::Jumps(query.route(), tables.jump_points()),
                                                   tables.jump_workspaces, query, host);
}

std::unique_ptr<SearchSpace> tour_space(const GridQuery& query, const Host& host) {
  return std::make_unique<TourSpace>(query, host);
}

}  // namespace lodestar::engine::detail

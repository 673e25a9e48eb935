#pragma once

#include <string>
#include <utility>
#include <vector>

#include <lodestar/cli/detail/kinds/grid_lab.hpp>
#include <lodestar/cli/detail/lab/json.hpp>
#include <lodestar/cli/detail/lab/puzzle_lab.hpp>

namespace lodestar::cli::detail {

/// What the labs of the grid's puzzles share.
template <typename P>
class GridLabBase : public PuzzleLab<P> {
 public:
  GridLabBase(P puzzle, const GridSubject& subject, const Settings& settings)
      : PuzzleLab<P>(std::move(puzzle), settings, grid::cost_scale(subject.tables->grid().moves())),
        subject_(subject),
        grid_(subject.tables->grid()) {}

  std::string instance_json() const final {
    const grid::Map& map = subject_.map;
    std::vector<std::string> walls;
    std::vector<std::string> rows;
    for (int y = 0; y < map.height; ++y) {
      std::string& row = rows.emplace_back();
      for (int x = 0; x < map.width; ++x) {
        const bool is_wall = map.at({x, y}) == grid::kWall;
        if (is_wall) walls.push_back(json_cell(x, y));
        absl::StrAppend(&row, x == 0 ? "[" : ",", is_wall ? "null" : absl::StrCat(map.at({x, y})));
      }
      row += ']';
    }
    return json_object({{"puzzle", "grid"},
                        {"width", number(map.width)},
                        {"height", number(map.height)},
                        {"moves", number(grid_.moves() == grid::Moves::four ? 4 : 8)},
                        {"start", Literal{cell_json(subject_.query.start)}},
                        {"goals", Literal{json_array(subject_.query.goals, cell_json)}},
                        {"visit_all", truth(std::same_as<P, grid::Tour>)},
                        {"walls", Literal{json_array(walls)}},
                        {"costs", Literal{json_array(rows)}}});
  }

 protected:
  std::string scene_json() const final { return R"({"puzzle":"grid"})"; }

  Rows map() const final {
    const grid::Map& map = subject_.map;
    Rows rows(map.height);
    for (std::size_t i = 0; i < map.cells.size(); ++i) {
      const grid::Terrain cell = map.cells[i];
      rows[i / map.width] += cell == grid::kWall ? '#' : "0 23456789"[cell];
    }
    for (const grid::Point goal : subject_.query.goals) rows[goal.y][goal.x] = 'G';
    rows[subject_.query.start.y][subject_.query.start.x] = 'S';
    return rows;
  }

  using Made = typename PuzzleLab<P>::Made;

  static std::string cell_json(grid::Point point) { return json_cell(point.x, point.y); }
  Spot spot_of(grid::Cell cell) const { return {grid_.point(cell).x, grid_.point(cell).y}; }

  Ticks dearest_path() const final {
    const auto visits = subject_.query.visit_all ? std::ssize(subject_.query.goals) : 1;
    return static_cast<Ticks>(subject_.tables->open_cells()) * 13 *
           grid::cost_scale(grid_.moves()) * visits;
  }

  /// A step metric, or else `euclidean`.
  Made metric(absl::string_view name) const {
    const grid::Route route = subject_.route();
    if (const auto steps = step_metric(name, grid_.moves()))
      return Made(grid::Distance(route, *steps));
    return Made(grid::Distance(route, grid::EuclideanMetric(grid_.moves())));
  }

  GridSubject subject_;
  const grid::Grid& grid_;
};

}  // namespace lodestar::cli::detail

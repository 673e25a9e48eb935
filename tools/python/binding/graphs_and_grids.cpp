// Graphs and maps from memory. They go to the built-in puzzles with no text in between.

#include <cmath>
#include <numeric>

#include <nanobind/ndarray.h>

#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/engine/kinds/graph/graph.hpp>
#include <lodestar/engine/kinds/grid/maps.hpp>

#include "instances.hpp"

namespace lodestar::python {
namespace {

/// The built-in puzzle `kind`, whose problems know what was rounded.
BoundInstance instance_of(absl::string_view kind, nb::handle options, const Rows& notes,
                          std::shared_ptr<CostRounding> rounding,
                          std::function<Opened(const Reading&)> open) {
  const auto open_with_rounding = [open = std::move(open), rounding = std::move(rounding)](
                                      const Source& /*source*/, const Reading& reading) {
    Opened opened = open(reading);
    if (opened.ok()) (*opened)->rounding = rounding;
    return opened;
  };
  return {.file = file_of(*std::ranges::find(puzzle_kinds(), kind, &PuzzleKind::name), str_of(kind),
                          arguments_of("load", options), notes, open_with_rounding)};
}

Rows rows_of(const nb::list& texts) {
  Rows rows;
  rows.reserve(texts.size());
  for (const nb::handle text : texts) rows.push_back(text_of(text));
  return rows;
}

class BoundGraph {
 public:
  BoundGraph(const nb::list& names, const nb::list& edges, bool is_directed,
             const nb::list& positions, Ticks ticks_per_unit, std::size_t queries,
             const nb::list& notes)
      : scale_(ticks_per_unit), notes_(rows_of(notes)) {
    Guest guest;
    graph::Names interned;
    for (const nb::handle name : names) interned.intern(text_of(name));
    std::vector<graph::Edge> arcs;
    arcs.reserve(edges.size());
    for (const nb::handle edge : edges) {
      const auto from = nb::cast<NodeId>(edge[0]);
      const auto to = nb::cast<NodeId>(edge[1]);
      const nb::tuple ends = nb::make_tuple(names[from], names[to]);
      if (const auto cost = scale_.cost(edge[2], {"the graph", "weight", ends}))
        arcs.push_back({from, to, {*cost, ticks_per_unit}});
    }
    graph::GraphFile file;
    file.positions.reserve(positions.size());
    for (const nb::handle place : positions)
      file.positions.push_back({nb::cast<double>(place[0]), nb::cast<double>(place[1])});
    absl::StatusOr<graph::Graph> built;
    guest.run(false, [&] { built = graph::Graph::build(std::move(interned), arcs, is_directed); });
    file.graph = value_of(std::move(built));
    shared_ = std::make_shared<SharedGraphFile>(std::move(file), queries);
  }

  BoundInstance query(NodeId start, const nb::list& goals, const nb::list& options) const {
    GraphQuery query{shared_, start};
    query.goals.reserve(goals.size());
    for (const nb::handle goal : goals) query.goals.push_back(nb::cast<NodeId>(goal));
    return instance_of(
        "graph", options, notes_, scale_.rounding(),
        [query](const Reading& reading) { return open_graph_query(query, reading); });
  }

 private:
  CostScale scale_;
  Rows notes_;
  std::shared_ptr<SharedGraphFile> shared_;
};

using Costs = nb::ndarray<const double, nb::ndim<1>, nb::c_contig, nb::device::cpu>;

class BoundGrid {
 public:
  /// With 0 for `ticks_per_unit`, it takes as many decimal places as a map can hold. `exact`
  /// has the numbers that `costs` only comes near, by their positions.
  BoundGrid(const Costs& costs, const nb::dict& exact, int width, int height,
            Ticks ticks_per_unit) {
    if (width > grid::kMaxSide || height > grid::kMaxSide ||
        static_cast<std::int64_t>(costs.size()) > grid::kMaxCells) {
      raise(PyExc_ValueError, "a grid may have sides of %d, and %lld cells", grid::kMaxSide,
            static_cast<long long>(grid::kMaxCells));
    }
    const std::span cells(costs.data(), costs.size());
    const double finest = finest_scale(cells, width, height);
    const CostScale scale(ticks_per_unit > 0 ? ticks_per_unit : power_of_ten_below(finest));
    if (static_cast<double>(scale.ticks_per_unit()) > finest) {
      raise(PyExc_ValueError,
            "the costs are too large at a cost_scale of %lld; for a wall give math.inf",
            static_cast<long long>(scale.ticks_per_unit()));
    }
    rounding_ = scale.rounding();
    ExactTicks exact_ticks;
    for (const auto [place, number] : exact) {
      const auto i = nb::cast<std::size_t>(place);
      const nb::tuple cell = nb::make_tuple(i % width, i / width);
      if (const auto ticks = scale.cost(number, {"the array", "cost", cell}))
        exact_ticks[i] = *ticks;
    }
    grid::Map& map = maze_->drawn.maze.map = {width, height};
    Guest().run(false, [&] { fill(map, cells, exact_ticks, scale); });
    maze_->drawn.maze.read_as = "array";
    maze_->source = &kSource;
    if (std::ranges::count(cells, 0) > 0 && std::ranges::max(cells) == 1)
      notes_.emplace_back("0 and 1 were read as costs; for a wall give inf");
  }

  BoundInstance query(const nb::list& options) const {
    return instance_of("grid", options, notes_, rounding_,
                       [maze = maze_](const Reading& reading) { return open_maze(maze, reading); });
  }

 private:
  using ExactTicks = boost::unordered_flat_map<std::size_t, Ticks>;

  static inline const Source kSource{"grid", ""};

  /// The most ticks a unit at which no path overflows. A distance over open ground counts walls.
  static double finest_scale(std::span<const double> cells, int width, int height) {
    double sum = 0;
    double least = HUGE_VAL;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (cells[i] == HUGE_VAL) continue;
      if (!(cells[i] >= 0)) {
        amount_of(nb::float_(cells[i]),
                  {"the array", "cost", nb::make_tuple(i % width, i / width)});
      }
      sum += cells[i];
      least = std::min(least, cells[i]);
    }
    constexpr double kRoom = grid::kMaxCostSum - 2 * grid::kMaxCells;
    return std::min(sum > 0 ? kRoom / (sum + least * (width + height)) : HUGE_VAL, 1e9);
  }

  static Ticks power_of_ten_below(double most) {
    Ticks power = 1;
    while (10 * static_cast<double>(power) <= most) power *= 10;
    return power;
  }

  /// Costs that are all digits are kept as such, which the searches are fastest on.
  static void fill(grid::Map& map, std::span<const double> cells, const ExactTicks& exact,
                   const CostScale& scale) {
    const auto is_digit = [](double cost) {
      return cost == HUGE_VAL || (cost <= 9 && cost == std::floor(cost));
    };
    const bool has_digits = exact.empty() && std::ranges::all_of(cells, is_digit);
    Ticks common = scale.ticks_per_unit();
    map.cells.reserve(cells.size());
    map.costs.reserve(has_digits ? 0 : cells.size());
    for (const double cost : cells) {
      const bool is_wall = cost == HUGE_VAL;
      const auto terrain = static_cast<grid::Terrain>(has_digits && !is_wall ? cost : 1);
      map.cells.push_back(is_wall ? grid::kWall : terrain);
      if (has_digits) continue;
      if (const auto known = exact.find(map.costs.size()); known != exact.end()) {
        map.costs.push_back(known->second);
      } else {
        map.costs.push_back(is_wall ? 0 : scale.cost(cost));
      }
      if (map.costs.back() % common != 0) common = std::gcd(common, map.costs.back());
    }
    for (Ticks& cost : map.costs) cost /= common;
    map.cost_denominator = scale.ticks_per_unit() / common;
  }

  std::shared_ptr<ListedMaze> maze_ = std::make_shared<ListedMaze>();
  std::shared_ptr<CostRounding> rounding_;
  Rows notes_;
};

}  // namespace

void bind_graphs_and_grids(nb::module_& module) {
  nb::class_<BoundGraph>(module, "Graph")
      .def(nb::init<nb::list, nb::list, bool, nb::list, Ticks, std::size_t, nb::list>())
      .def("query", &BoundGraph::query);
  nb::class_<BoundGrid>(module, "Grid")
      .def(nb::init<Costs, nb::dict, int, int, Ticks>())
      .def("query", &BoundGrid::query);
}

}  // namespace lodestar::python

// Grids: what the files of this folder share.

#pragma once

#include <variant>

#include <lodestar/engine/detail/reading/puzzle_kind.hpp>
#include <lodestar/heuristics/grid/detail/shared_map.hpp>
#include <lodestar/heuristics/grid/tour_bounds.hpp>
#include <lodestar/heuristics/pattern_database.hpp>

namespace lodestar::engine::detail {

inline constexpr Algorithm kJumpPointSearch{
    .name = "jps",
    .summary = "Jump point search: A* that skips along open ground",
    .skips_states = true};

/// A query on a map whose tables are set up. The map must outlive what is made from it.
struct GridQuery {
  const grid::Map& map;
  std::shared_ptr<grid::detail::MapTables> tables;
  grid::Query query;

  grid::Route route() const { return {tables->grid(), query}; }
};

using BlockDistance =
    Maximum<grid::detail::StepDistance, PatternDatabase<grid::Blocks::Toward, std::uint64_t>>;
using GridHeuristic =
    std::variant<grid::detail::StepDistance, grid::Distance<grid::EuclideanMetric>,
                 grid::detail::LandmarkDistance, BlockDistance, grid::FarthestGoal,
                 grid::SpanningTree>;

// Whether a heuristic serves for reaching one goal, and for visiting them all.
template <typename H>
constexpr bool kServesRoutes =
    !std::same_as<H, grid::FarthestGoal> && !std::same_as<H, grid::SpanningTree>;
template <typename H>
constexpr bool kServesTours =
    !std::same_as<H, grid::detail::LandmarkDistance> && !std::same_as<H, BlockDistance>;

struct GridHeuristicInputs {
  const grid::Route& route;
  const grid::Tour* tour;  ///< Null for a route.
  grid::detail::MapTables& tables;
  const Expression& call;
  const Limits& limits;
};

struct GridHeuristicRow : HeuristicInfo {
  int strength = 0;  ///< `compare` starts with the weakest.
  bool serves_routes = false;
  bool serves_tours = false;
  bool has_typed_search = false;
  absl::StatusOr<GridHeuristic> (*make)(const GridHeuristicInputs&) = nullptr;
};

const std::vector<GridHeuristicRow>& grid_heuristics();
/// An error if the call's heuristic is for the other kind of query.
absl::StatusOr<GridHeuristic> make_grid_heuristic(const GridHeuristicInputs& inputs);
Rows grid_heuristic_names(bool is_tour);

/// For reaching one goal, in steps or in jumps.
std::unique_ptr<SearchSpace> route_space(const GridQuery& query, bool in_jumps, const Host& host);
/// For visiting every goal.
std::unique_ptr<SearchSpace> tour_space(const GridQuery& query, const Host& host);

inline constexpr OptionOf<grid::Moves> kMoves{"--moves", "4|8", kInstancesHeading,
                                              "Grids: default 4, and 8 for Moving AI files"};
inline constexpr OptionOf<grid::Corners> kCorners{
    "--corners", "avoid|cut|squeeze", kInstancesHeading,
    "Grids: a diagonal step needs both cells beside it open (default), one, or none"};
inline constexpr OptionOf<std::string> kGoals{"--goals", "any|all", kInstancesHeading,
                                              "Mazes: default any, and all for Pacman's dots"};

Listings list_scenario(const Source& source, const Reading& reading);
std::vector<Generator> grid_generators();

}  // namespace lodestar::engine::detail

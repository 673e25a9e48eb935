#pragma once

#include <memory>

#include <lodestar/cli/detail/kinds/grid_tables.hpp>
#include <lodestar/cli/detail/lab/lab.hpp>

namespace lodestar::cli::detail {

/// A query on a map. The map must outlive what is made from it.
struct GridSubject {
  const grid::Map& map;
  std::shared_ptr<GridTables> tables;
  grid::Query query;

  grid::Route route() const { return {tables->grid(), query}; }
};

inline bool is_tour_heuristic(absl::string_view name) {
  return name == "farthest" || name == "mst";
}

/// For reaching one goal, in steps or in jumps.
std::unique_ptr<Lab> route_lab(const GridSubject& subject, bool in_jumps, const Settings& settings);
/// For visiting every goal.
std::unique_ptr<Lab> tour_lab(const GridSubject& subject, const Settings& settings);

}  // namespace lodestar::cli::detail

#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>

#include <absl/status/statusor.h>

#include <lodestar/cli/detail/tables/memo.hpp>
#include <lodestar/cli/detail/tables/spares.hpp>
#include <lodestar/heuristics/combinators.hpp>
#include <lodestar/heuristics/expression.hpp>
#include <lodestar/heuristics/grid/distance.hpp>
#include <lodestar/heuristics/landmarks.hpp>
#include <lodestar/puzzles/grid/blocks.hpp>
#include <lodestar/puzzles/grid/jumps.hpp>

namespace lodestar::cli::detail {

using OpenDistance = grid::Distance<grid::StepMetric>;
using LandmarkDistance = Maximum<OpenDistance, Landmarks<std::int32_t>::Toward>;

/// The distance with no walls in the way.
inline OpenDistance open_distance(const grid::Route& route) {
  return {route, grid::StepMetric::exact(route.grid().moves())};
}

/// Empty unless the name is that of a StepMetric.
std::optional<grid::StepMetric> step_metric(absl::string_view name, grid::Moves moves);

/// What the queries on one map share. Each part is set up when it is first needed. Safe for
/// several threads.
class GridTables {
 public:
  GridTables(const grid::Map& map, grid::Moves moves);

  const grid::Grid& grid() const { return grid_; }
  std::size_t open_cells() const { return open_cells_; }
  bool suits_jumps() const {
    return grid_.is_uniform() && grid_.cheapest() > 0 && !grid_.has_thin_walls();
  }

  const grid::JumpPoints& jump_points();
  absl::StatusOr<LandmarkDistance> landmarks(const grid::Route& route, const Expression& call,
                                             const Limits& limits);
  absl::StatusOr<const grid::Blocks*> blocks(const Expression& call, const Limits& limits);

  Spares<Workspace<grid::Route>> steps_memory;
  Spares<Workspace<grid::Jumps>> jumps_memory;

 private:
  grid::Grid grid_;
  std::size_t open_cells_;
  std::mutex jump_points_mutex_;
  std::optional<grid::JumpPoints> jump_points_;
  Memo<int, std::shared_ptr<const Landmarks<std::int32_t>>> landmarks_;  // By their number.
  Memo<int, std::shared_ptr<const grid::Blocks>> blocks_;                // By their side.
};

}  // namespace lodestar::cli::detail

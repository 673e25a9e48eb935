#include <algorithm>
#include <utility>

#include <lodestar/cli/detail/kinds/grid_tables.hpp>
#include <lodestar/cli/detail/plan.hpp>

namespace lodestar::cli::detail {
namespace {

/// The table for the number in the call's brackets, built if it is new.
template <typename T>
absl::StatusOr<const T*> table_for(const absl::StatusOr<int>& k,
                                   Memo<int, std::shared_ptr<const T>>& tables,
                                   const grid::Grid& grid, const Limits& limits) {
  if (!k.ok()) return k.status();
  const auto table =
      tables.get(*k, limits, [&](const Limits& shared) -> absl::StatusOr<std::shared_ptr<const T>> {
        absl::StatusOr<T> built = T::build(grid, *k, shared);
        if (!built.ok()) return built.status();
        return std::make_shared<const T>(*std::move(built));
      });
  if (!table.ok()) return table.status();
  return table->get();
}

}  // namespace

std::optional<grid::StepMetric> step_metric(absl::string_view name, grid::Moves moves) {
  if (name == "manhattan") return grid::StepMetric::manhattan(moves);
  if (name == "octile") return grid::StepMetric::octile(moves);
  if (name == "chebyshev") return grid::StepMetric::chebyshev(moves);
  return std::nullopt;
}

GridTables::GridTables(const grid::Map& map, grid::Moves moves)
    : grid_(map, moves),
      open_cells_(map.cells.size() - std::ranges::count(map.cells, grid::kWall)) {}

const grid::JumpPoints& GridTables::jump_points() {
  const std::lock_guard lock(jump_points_mutex_);
  if (!jump_points_) jump_points_.emplace(grid_);
  return *jump_points_;
}

absl::StatusOr<LandmarkDistance> GridTables::landmarks(const grid::Route& route,
                                                       const Expression& call,
                                                       const Limits& limits) {
  const auto table = table_for(whole_argument(call, 8, Landmarks<std::int32_t>::kMaxCount),
                               landmarks_, grid_, limits);
  if (!table.ok()) return table.status();
  return LandmarkDistance(open_distance(route), (*table)->toward(route.goals()));
}

absl::StatusOr<const grid::Blocks*> GridTables::blocks(const Expression& call,
                                                       const Limits& limits) {
  return table_for(whole_argument(call, 2, grid::kMaxSide), blocks_, grid_, limits);
}

}  // namespace lodestar::cli::detail

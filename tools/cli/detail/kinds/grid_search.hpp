#pragma once

#include <cstddef>
#include <memory>
#include <variant>

#include <absl/status/statusor.h>

#include <lodestar/cli/detail/lab/lab.hpp>
#include <lodestar/cli/detail/settings.hpp>
#include <lodestar/cli/detail/tables/memo.hpp>
#include <lodestar/puzzles/grid/map.hpp>

namespace lodestar::cli::detail {

class GridTables;

/// Answers the queries on one map. Its tables and memory are set up once, when first needed.
/// Safe for several threads.
class GridSolver {
 public:
  /// `queries` is how many the file has on this map, which tells `auto` what set-up will pay.
  GridSolver(grid::Map map, grid::Moves moves, std::size_t queries);

  const grid::Map& map() const { return map_; }
  grid::Moves moves() const { return moves_; }

  absl::StatusOr<Answer> solve(const grid::Query& query, const Settings& settings,
                               const Limits& limits, Trace* trace);

  OpenedLab lab(const grid::Query& query, const Settings& settings, const Limits& limits);

 private:
  absl::StatusOr<std::shared_ptr<GridTables>> prepare(const grid::Query& query,
                                                      const Settings& settings,
                                                      const Limits& limits);

  grid::Map map_;
  grid::Moves moves_;
  std::size_t queries_;
  Memo<std::monostate, std::shared_ptr<GridTables>> tables_;
};

}  // namespace lodestar::cli::detail

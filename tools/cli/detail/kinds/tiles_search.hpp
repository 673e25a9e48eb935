#pragma once

#include <optional>

#include <absl/status/statusor.h>

#include <lodestar/cli/detail/answer.hpp>
#include <lodestar/cli/detail/lab/trace.hpp>
#include <lodestar/cli/detail/settings.hpp>
#include <lodestar/heuristics/tiles/additive_pdb.hpp>

namespace lodestar::cli::detail {

Expression usual_tile_heuristic(const tiles::Board& goal);

/// Solves the boards of one file, and keeps its tables for as long as the goal stays the same.
class TileSolver {
 public:
  absl::StatusOr<Answer> solve(const tiles::Board& start, const tiles::Board& goal,
                               const Settings& settings, const Limits& limits, Trace* trace);

  absl::StatusOr<tiles::AdditivePdb> tables(const tiles::Board& goal, const Limits& limits);

 private:
  tiles::Board tables_goal_;
  std::optional<tiles::AdditivePdb> tables_;
};

}  // namespace lodestar::cli::detail

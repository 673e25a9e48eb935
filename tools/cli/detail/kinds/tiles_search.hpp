#pragma once

#include <cstddef>

#include <absl/status/statusor.h>

#include <lodestar/cli/detail/answer.hpp>
#include <lodestar/cli/detail/kinds/tiles_tables.hpp>
#include <lodestar/cli/detail/lab/trace.hpp>
#include <lodestar/cli/detail/settings.hpp>

namespace lodestar::cli::detail {

/// What the boards of one file have in common.
struct TileFile {
  TileFile(TableStore* store, std::size_t count, bool prunes)
      : tables(store), boards(count), prunes_moves(prunes) {}

  TileTables tables;
  std::size_t boards;
  bool prunes_moves;
};

Expression usual_tile_heuristic(const tiles::Board& goal);

absl::StatusOr<Answer> solve_board(const tiles::Board& start, const tiles::Board& goal,
                                   TileFile& file, const Settings& settings, const Limits& limits,
                                   Trace* trace);

}  // namespace lodestar::cli::detail

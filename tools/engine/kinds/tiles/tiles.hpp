// Sliding tiles: what the files of this folder share.

#pragma once

#include <variant>

#include <lodestar/engine/detail/reading/puzzle_kind.hpp>
#include <lodestar/heuristics/tiles/detail/shared_tables.hpp>
#include <lodestar/heuristics/tiles/linear_conflict.hpp>
#include <lodestar/heuristics/tiles/tile_sums.hpp>

namespace lodestar::engine::detail {

using TileTables = tiles::detail::SharedTables;

/// One board of a file.
struct TileQuery {
  tiles::Board start;
  tiles::Board goal;
  std::shared_ptr<TileTables> tables;
};

using TileHeuristic =
    std::variant<tiles::TileSum, tiles::WithBlank, tiles::LinearConflict, tiles::AdditivePdb>;

struct TileHeuristicInputs {
  const TileQuery& query;
  const Expression& call;
  const Limits& limits;
  bool is_compact = false;  ///< Tables may be in the form that only a typed IDA* reads fast.
};

struct TileHeuristicRow : HeuristicInfo {
  bool is_table = false;
  absl::StatusOr<TileHeuristic> (*make)(const TileHeuristicInputs&) = nullptr;
};

const std::vector<TileHeuristicRow>& tile_heuristics();

/// The goal that `--goal` names or spells out, in the shape of `start`.
/// A misspelt name is also compared with `names`.
absl::StatusOr<tiles::Board> goal_for(const tiles::Board& start, const std::string& text,
                                      Rows names = {});
Opened open_board(TileQuery query, const Host& host);
absl::StatusOr<Answer> solve_board(const TileQuery& query, const Host& host, const Method& method,
                                   const Limits& limits, Trace* trace);
std::unique_ptr<SearchSpace> tile_space(const TileQuery& query, const Host& host);
std::vector<Generator> tile_generators();

inline constexpr TextOption kTileGoal{"--goal", "X", kInstancesHeading,
                                      "Tiles: last, first, snail or a board"};

/// Has `store` fetch the tables of a partition as `pdb build` takes it. Without one, they are the
/// largest that `auto` would use.
absl::Status build_tile_tables(absl::string_view partition, std::optional<Shape> size,
                               const std::string& goal_text, TableStore& store,
                               const Limits& limits);

}  // namespace lodestar::engine::detail

// The 3×3×3 cube: what the files of this folder share.

#pragma once

#include <variant>

#include <lodestar/engine/detail/reading/puzzle_kind.hpp>
#include <lodestar/heuristics/cube/detail/stages.hpp>
#include <lodestar/heuristics/cube/manhattan.hpp>
#include <lodestar/puzzles/cube/text.hpp>

namespace lodestar::engine::detail {

using CubeTables = cube::detail::SharedTables;

/// One cube of a file.
struct CubeQuery : cube::Task {
  std::shared_ptr<CubeTables> tables;
};

using CubeHeuristic =
    std::variant<cube::Manhattan, cube::UndividedManhattan, cube::PieceTables, cube::AxisTables>;

struct CubeHeuristicRow : HeuristicInfo {
  absl::StatusOr<CubeHeuristic> (*make)(CubeTables&, const Expression&, const Limits&) = nullptr;
};

const std::vector<CubeHeuristicRow>& cube_heuristics();
inline const Expression kUsualCubeHeuristic{"axes"};

Opened open_cube(CubeQuery query, const Host& host);
/// See `cube::Puzzle` for `orders_opposite_faces`.
std::unique_ptr<SearchSpace> cube_space(const CubeQuery& query, const Host& host,
                                        bool orders_opposite_faces = false);
std::vector<Generator> cube_generators();

}  // namespace lodestar::engine::detail

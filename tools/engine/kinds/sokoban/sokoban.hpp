// Sokoban: what the files of this folder share.

#pragma once

#include <lodestar/engine/detail/reading/puzzle_kind.hpp>
#include <lodestar/puzzles/sokoban/puzzle.hpp>
#include <lodestar/solver/any_heuristic.hpp>

namespace lodestar::engine::detail {

struct LevelQuery {
  sokoban::Level level;
  sokoban::Metric metric;
  sokoban::Rules rules;
};

struct LevelHeuristicRow : HeuristicInfo {
  bool keeps_caches = false;  ///< So it is not for several threads.
  /// What it makes refers to the puzzle.
  absl::StatusOr<AnyHeuristic<sokoban::Puzzle>> (*make)(const sokoban::Puzzle&,
                                                        const Expression& call,
                                                        const Limits&) = nullptr;
};

const std::vector<LevelHeuristicRow>& level_heuristics();

inline const Expression kUsualLevelHeuristic{"matching"};

Opened open_level(LevelQuery query, const Host& host);
/// The query must outlive it.
OpenedSpace level_space(const LevelQuery& query, const Method& method, const Host& host,
                        const Limits& limits);
std::vector<Generator> sokoban_generators();

}  // namespace lodestar::engine::detail

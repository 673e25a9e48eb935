// Everything that the engine knows by name.

#pragma once

#include <lodestar/engine/detail/reading/puzzle_kind.hpp>

namespace lodestar::engine::detail {

Kinds puzzle_kinds();
/// Those that every puzzle has.
const std::vector<HeuristicInfo>& common_heuristics();
/// Of any puzzle, and under its main name. Null if there is none.
const Algorithm* find_algorithm(absl::string_view name);

/// "IDA*" gives "idastar". Any other name stays as it is.
std::string spelled_out(absl::string_view algorithm);
Rows algorithm_names(Kinds kinds);
Rows heuristic_names(Kinds kinds);

/// Whether this puzzle has the algorithms and the heuristics that the user named.
absl::Status check_names(const PuzzleKind& kind, const Variations& named, const Host& host);

/// A row of `list`.
struct ListedName {
  const PuzzleKind* puzzle;  ///< Null if every puzzle has it.
  std::string kind;          ///< "algorithm" or "heuristic".
  std::string name;
  std::string guarantee;
  std::string summary;
};

/// What every puzzle has, and then each puzzle's own.
std::vector<ListedName> catalogue_of(Kinds kinds);

}  // namespace lodestar::engine::detail

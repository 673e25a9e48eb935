#pragma once

#include <lodestar/cli/detail/puzzle_kind.hpp>
#include <lodestar/puzzles/graph/graph_file.hpp>

namespace lodestar::cli::detail {

PuzzleKind graph_kind();

/// Reads the file of `table(FILE)`, within the limits.
absl::StatusOr<graph::Estimates> load_estimates(const std::string& path, const graph::Names& names,
                                                const Settings& settings, const Limits& limits);

}  // namespace lodestar::cli::detail

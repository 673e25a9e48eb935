// Edge lists of "FROM TO COST". docs/formats.md shows every form.

#pragma once

#include <optional>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/graph/graph_file.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::graph {

/// Rows of bare numbers or of two fields could be other puzzles, and count only if `expected`.
bool looks_like_edge_list(const Source& source, bool expected);

/// If no line has a cost, every edge costs 1.
absl::StatusOr<GraphFile> read_edge_list(const Source& source, bool directed,
                                         std::optional<DecimalMark> mark = {});

}  // namespace lodestar::graph

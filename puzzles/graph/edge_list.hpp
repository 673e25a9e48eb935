// Tables of text: edge lists of "FROM TO COST" and heuristic tables of "NODE ESTIMATE". Fields are
// parted by tabs, semicolons, commas or spaces, `#` starts a comment, and `END OF INPUT` ends the
// table. Lines above the first with a number in its place are a title or a header.

#pragma once

#include <functional>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/graph/graph_file.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::graph {

/// Rows of bare numbers or of two fields could be other puzzles, and count only if `expected`.
bool looks_like_edge_list(const Source& source, bool expected);

/// If no line has a cost, every edge costs 1.
absl::StatusOr<GraphFile> read_edge_list(const Source& source, bool directed);

/// `find` gives the node of a name, or says why there is none.
absl::StatusOr<Estimates> read_estimates(
    const Source& source, std::size_t node_count,
    const std::function<absl::StatusOr<NodeId>(absl::string_view)>& find);

}  // namespace lodestar::graph

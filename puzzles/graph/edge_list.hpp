// Tables of text: edge lists of "FROM TO COST" and heuristic tables of "NODE ESTIMATE".
// docs/formats.md shows every form.

#pragma once

#include <functional>
#include <optional>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/graph/graph_file.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::graph {

/// Needed only where a table's numbers leave it open, as "1,500" does.
enum class DecimalMark : char { point = '.', comma = ',' };

/// Rows of bare numbers or of two fields could be other puzzles, and count only if `expected`.
bool looks_like_edge_list(const Source& source, bool expected);

/// If no line has a cost, every edge costs 1.
absl::StatusOr<GraphFile> read_edge_list(const Source& source, bool directed,
                                         std::optional<DecimalMark> mark = {});

/// `find` gives the node of a name, or says why there is none.
absl::StatusOr<Estimates> read_estimates(
    const Source& source, std::size_t node_count,
    const std::function<absl::StatusOr<NodeId>(absl::string_view)>& find,
    std::optional<DecimalMark> mark = {});

}  // namespace lodestar::graph

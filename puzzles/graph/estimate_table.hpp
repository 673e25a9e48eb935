// Heuristic tables of "NODE ESTIMATE". docs/formats.md shows every form.

#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/graph/graph_file.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::graph {

/// `find` gives the node of a name, or says why there is none.
absl::StatusOr<Estimates> read_estimates(
    const Source& source, std::size_t node_count,
    const std::function<absl::StatusOr<NodeId>(absl::string_view)>& find,
    std::optional<DecimalMark> mark = {});

}  // namespace lodestar::graph

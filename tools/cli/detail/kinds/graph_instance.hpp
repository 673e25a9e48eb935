#pragma once

#include <lodestar/cli/detail/kinds/graph_search.hpp>
#include <lodestar/cli/detail/puzzle_kind.hpp>

namespace lodestar::cli::detail {

Opened open_graph_query(GraphQuery query);

}  // namespace lodestar::cli::detail

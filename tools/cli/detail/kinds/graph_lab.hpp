#pragma once

#include <memory>

#include <lodestar/cli/detail/kinds/graph_search.hpp>
#include <lodestar/cli/detail/lab/lab.hpp>

namespace lodestar::cli::detail {

/// The query's file and the settings must outlive it.
std::unique_ptr<Lab> graph_lab(const GraphQuery& query, const Settings& settings);

}  // namespace lodestar::cli::detail

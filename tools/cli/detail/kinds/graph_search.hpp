#pragma once

#include <memory>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include <lodestar/cli/detail/answer.hpp>
#include <lodestar/cli/detail/lab/trace.hpp>
#include <lodestar/cli/detail/settings.hpp>
#include <lodestar/puzzles/graph/graph_file.hpp>

namespace lodestar::cli::detail {

struct GraphQuery {
  std::shared_ptr<const graph::GraphFile> file;
  NodeId start;
  NodeId goal;
};

/// The node of a name, or an error that suggests the nearest.
absl::StatusOr<NodeId> find_node(const graph::Names& names, absl::string_view name);

absl::StatusOr<Answer> solve_graph(const GraphQuery& query, const Settings& settings,
                                   const Limits& limits, Trace* trace);

}  // namespace lodestar::cli::detail

// Graphs: what the files of this folder share.

#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include <lodestar/engine/detail/reading/puzzle_kind.hpp>
#include <lodestar/heuristics/detail/memo.hpp>
#include <lodestar/heuristics/detail/object_pool.hpp>
#include <lodestar/heuristics/graph/hierarchy.hpp>
#include <lodestar/heuristics/landmarks.hpp>
#include <lodestar/puzzles/graph/graph_file.hpp>
#include <lodestar/puzzles/graph/route.hpp>
#include <lodestar/solver/any_heuristic.hpp>
#include <lodestar/solver/astar.hpp>

namespace lodestar::engine::detail {

/// A graph, and the set-up that its queries share. Several threads may use it.
struct SharedGraphFile {
  SharedGraphFile(graph::GraphFile read, std::size_t query_count);

  const graph::GraphFile file;
  const std::size_t queries;
  /// The most that a unit of the positions may cost in a consistent straight line. 0 without them.
  const double unit_cost;
  lodestar::detail::Memo<int, std::shared_ptr<const Landmarks<Ticks>>> landmarks;  ///< By count.
  lodestar::detail::Memo<std::string, std::shared_ptr<const graph::Estimates>>
      tables;  ///< By file.
  lodestar::detail::ObjectPool<Workspace<graph::Route>> workspaces;

  /// Built by the first call. Empty if the graph contracts badly.
  absl::StatusOr<std::optional<graph::Hierarchy>> hierarchy(TableStore* store,
                                                            const Limits& limits);

 private:
  lodestar::detail::Memo<std::monostate, std::optional<graph::Hierarchy>> hierarchy_;
};

inline constexpr Algorithm kHierarchySearch = without_switches(
    {.name = "ch",
     .summary = "Contraction hierarchy: slow to build, and then quick for each query",
     .loop = Loop::bidirectional,
     .is_informed = false,
     .is_weighted = false,
     .skips_states = true});

struct GraphQuery {
  std::shared_ptr<SharedGraphFile> shared;
  NodeId start;
  std::vector<NodeId> goals;  ///< Sorted.

  const graph::GraphFile& file() const { return shared->file; }
};

struct GraphHeuristicInputs {
  const GraphQuery& query;
  const Reading& reading;
  SearchSpace& space;  ///< For notes.
  const Expression& call;
  const Limits& limits;
};

struct GraphHeuristicRow : HeuristicInfo {
  /// Whether `compare` includes it unasked.
  bool (*applies)(const SharedGraphFile&) = nullptr;
  absl::StatusOr<AnyHeuristic<graph::Route>> (*make)(const GraphHeuristicInputs&) = nullptr;
};

const std::vector<GraphHeuristicRow>& graph_heuristics();

inline const Expression kGivenValues{"given"};
inline const Expression kEuclideanLine{"euclidean"};
inline const Expression kScaledLine{"straight-line"};
inline const Expression kGraphLandmarks{"landmarks"};

/// The node of a name, or an error that suggests the nearest.
absl::StatusOr<NodeId> find_node(const graph::Names& names, absl::string_view name);
std::optional<graph::DecimalMark> decimal_mark_of(const Arguments& options);

Opened open_graph_query(GraphQuery query, const Reading& reading);
/// The query and the reading must outlive it.
std::unique_ptr<SearchSpace> graph_space(const GraphQuery& query, const Reading& reading);
/// The cheapest path to a reachable node that `heuristic` rates best.
absl::StatusOr<Nearest> nearest_on_graph(const GraphQuery& query, const Reading& reading,
                                         const Expression& heuristic, const Limits& limits);
std::vector<Generator> graph_generators();

}  // namespace lodestar::engine::detail

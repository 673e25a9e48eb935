#include <algorithm>
#include <mutex>
#include <vector>

#include <absl/strings/str_cat.h>
#include <boost/unordered/unordered_flat_map.hpp>

#include <lodestar/heuristics/detail/object_pool.hpp>
#include <lodestar/heuristics/graph/detail/contraction.hpp>
#include <lodestar/heuristics/graph/detail/upward_search.hpp>
#include <lodestar/heuristics/graph/hierarchy.hpp>

namespace lodestar::graph {
namespace {

using detail::RankedGraph;

/// Empty if the store makes none. It is taken a block at a time, so as to need no copy of the
/// graph.
std::string checksum_of(const Graph& graph, TableStore& store) {
  constexpr std::size_t kBlockBytes = 1 << 20;
  std::string block;
  const auto append = [&](Ticks number) {
    block.append(reinterpret_cast<const char*>(&number), sizeof number);
  };
  for (NodeId node = 0; node < graph.size(); ++node) {
    append(std::ssize(graph.arcs(node)));
    for (const auto [next, cost] : graph.arcs(node)) {
      append(next);
      append(cost);
    }
    if (block.size() > kBlockBytes) block = store.checksum(block);
  }
  return store.checksum(block);
}

/// A store must be told a table's size. That of the index follows from the graph, and the index
/// gives that of the arcs.
absl::StatusOr<RankedGraph> fetch_or_contract(const Graph& graph, const Limits& limits,
                                              TableStore* store) {
  constexpr int kVersion = 1;
  constexpr std::size_t kArcsWorthAFile = 50'000;
  const std::string checksum = store != nullptr ? checksum_of(graph, *store) : "";
  if (checksum.empty()) return detail::contract(graph, limits);

  std::optional<absl::StatusOr<RankedGraph>> built;
  RankedGraph fetched{graph.size()};
  const auto fetch = [&](const char* name, TableBytes RankedGraph::* table, std::size_t bytes) {
    absl::StatusOr<TableBytes> found = lodestar::detail::fetch_table(
        store,
        {.description = absl::StrCat("hierarchy ", kVersion, " ", name, ", graph of ", graph.size(),
                                     " nodes and ", graph.arc_count(), " arcs, ", checksum),
         .bytes = bytes,
         .is_slow_to_build = graph.arc_count() >= kArcsWorthAFile,
         .build = [&](const Limits& within) -> absl::StatusOr<TableBytes> {
           if (!built) built = detail::contract(graph, within);
           if (!built->ok()) return built->status();
           return **built.*table;
         }},
        limits);
    if (found.ok()) fetched.*table = *found;
    return found.status();
  };
  absl::Status status = fetch("index", &RankedGraph::index, RankedGraph::index_bytes(graph.size()));
  if (status.ok())
    status = fetch("arcs", &RankedGraph::arcs, fetched.arc_count() * RankedGraph::kBytesPerArc);
  if (!status.ok()) return status;
  return fetched;
}

}  // namespace

struct Hierarchy::Shared {
  RankedGraph graph;
  lodestar::detail::ObjectPool<detail::UpwardSearches> searches;
};

struct Hierarchy::Distances {
  struct Known {
    Ticks distance = lodestar::detail::DijkstraSteps::kFar;
    bool is_final = false;  // Until then it is the cost of falling straight to a goal.
  };

  RankedGraph graph;
  std::mutex mutex;
  boost::unordered_flat_map<detail::Rank, Known> known;
};

absl::StatusOr<Hierarchy> Hierarchy::build(const Graph& graph, const Limits& limits,
                                           TableStore* store) {
  absl::StatusOr<RankedGraph> ranked = fetch_or_contract(graph, limits, store);
  if (!ranked.ok()) return ranked.status();
  Hierarchy hierarchy;
  hierarchy.shared_ = std::make_shared<Shared>();
  hierarchy.shared_->graph = *std::move(ranked);
  return hierarchy;
}

absl::StatusOr<ResultOf<Route>> Hierarchy::search(const Route& route, const Limits& limits) const {
  if (route.state_count() != shared_->graph.size)
    return absl::InvalidArgumentError("the route is on another graph than the hierarchy");
  try {
    const NodeId start = route.starts()[0];
    return detail::meet_at_the_top(shared_->graph, start, route.goals(),
                                   *shared_->searches.borrow(), limits);
  } catch (const lodestar::detail::Failure& failure) {
    return failure.status;
  }
}

Hierarchy::Toward Hierarchy::toward(std::span<const NodeId> goals) const {
  Toward heuristic;
  heuristic.distances_ = std::make_shared<Distances>();
  heuristic.distances_->graph = shared_->graph;
  for (const auto& [rank, cost] : descents_to(shared_->graph, goals, *shared_->searches.borrow()))
    heuristic.distances_->known[rank] = {cost};
  return heuristic;
}

// After Strasser and Zeitz (2021): a shortest path either falls at once, or first rises one arc.
std::optional<Ticks> Hierarchy::Toward::operator()(NodeId node) const {
  using lodestar::detail::DijkstraSteps;
  auto& [graph, mutex, known] = *distances_;
  const std::lock_guard lock(mutex);
  for (std::vector<detail::Rank> waiting = {graph.rank_of(node)}; !waiting.empty();) {
    const detail::Rank rank = waiting.back();
    auto [least, is_final] = known[rank];
    if (!is_final) {
      for (const RankedGraph::Arc& arc : graph.arcs_of(rank, detail::outward)) {
        const Distances::Known higher = known[arc.higher];
        if (!higher.is_final) waiting.push_back(arc.higher);
        least = std::min(least, DijkstraSteps::sum(arc.cost, higher.distance));
      }
    }
    if (waiting.back() != rank) continue;
    known[rank] = {least, true};
    waiting.pop_back();
  }
  const Ticks distance = known[graph.rank_of(node)].distance;
  return distance == DijkstraSteps::kFar ? kDeadEnd : std::optional(distance);
}

}  // namespace lodestar::graph

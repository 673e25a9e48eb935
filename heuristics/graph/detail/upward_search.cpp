#include <algorithm>

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include <lodestar/heuristics/graph/detail/upward_search.hpp>
#include <lodestar/solver/detail/instructions.hpp>

namespace lodestar::graph::detail {
namespace {

using lodestar::detail::DijkstraSteps;

constexpr Way other_way(Way way) { return way == outward ? inward : outward; }

void begin_at(const RankedGraph& graph, std::span<const NodeId> nodes, DijkstraSteps& search) {
  search.reset(graph.size);
  for (const NodeId node : nodes) search.offer(graph.rank_of(node), 0);
}

/// Returns the number of arcs followed. It follows none if a higher node gives a shorter way here,
/// since no shortest path then rises through this one. That is called stalling.
std::size_t rise_from(const RankedGraph& graph, Rank rank, Way way, Ticks ceiling,
                      DijkstraSteps& search) {
  const Ticks distance = search.distance(rank);
  bool is_stalled = false;
  for (const RankedGraph::Arc& arc : graph.arcs_of(rank, other_way(way)))
    is_stalled |= search.distance(arc.higher) < distance - arc.cost;
  if (is_stalled) return 0;
  const std::span<const RankedGraph::Arc> arcs = graph.arcs_of(rank, way);
  for (const RankedGraph::Arc& arc : arcs) {
    if (arc.cost >= std::min(ceiling, search.distance(arc.higher)) - distance) continue;
    search.offer(arc.higher, distance + arc.cost, rank);
    lodestar::detail::prefetch_address(
        graph.arcs_of(arc.higher, inward).data());  // For when it is settled.
  }
  return arcs.size();
}

/// Free cycles can bring a path back to a node.
void remove_cycles(std::vector<NodeId>& path) {
  boost::unordered_flat_map<NodeId, std::size_t> last_visits;
  for (std::size_t i = 0; i < path.size(); ++i) last_visits[path[i]] = i;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < path.size(); i = last_visits[path[kept++]] + 1) path[kept] = path[i];
  path.resize(kept);
}

/// The nodes of the graph along the path that the two searches found through `top`.
std::vector<NodeId> unpack(const RankedGraph& graph, NodeId start, Rank top,
                           UpwardSearches& searches) {
  using Halves = RankedGraph::Halves;
  using Arcs = boost::container::small_vector<Halves, 1024>;
  const Halves* const halves = graph.halves();
  Arcs arcs;
  for (const Way way : {outward, inward}) {
    for (Rank rank = top, lower = 0; (lower = searches[way].parent(rank)) != kNoNode; rank = lower)
      arcs.push_back(halves[graph.number_of(lower, way, rank)]);
    if (way == outward) std::ranges::reverse(arcs);
  }
  // Each round splits every shortcut in two. Its loads do not wait for each other, as they would if
  // one shortcut were unpacked at a time.
  Arcs split;
  for (bool has_split = true; has_split;) {
    split.resize(2 * arcs.size(), boost::container::default_init);
    std::size_t count = 0;
    for (const Halves& arc : arcs) {
      const bool is_shortcut = arc.first < Halves::kFree;
      split[count] = *(is_shortcut ? &halves[arc.first] : &arc);
      split[count + 1] = *(is_shortcut ? &halves[arc.second] : &arc);
      count += is_shortcut ? 2 : 1;
    }
    has_split = count > arcs.size();
    arcs.assign(split.begin(), split.begin() + count);
  }
  std::vector<NodeId> path(arcs.size() + 1, start);
  std::ranges::transform(arcs, path.begin() + 1, &Halves::second);
  if (std::ranges::count(arcs, Halves::kFree, &Halves::first) > 0) remove_cycles(path);
  return path;
}

}  // namespace

ResultOf<Route> meet_at_the_top(const RankedGraph& graph, NodeId start,
                                std::span<const NodeId> goals, UpwardSearches& searches,
                                const Limits& limits) {
  begin_at(graph, {&start, 1}, searches[outward]);
  begin_at(graph, goals, searches[inward]);
  ResultOf<Route> result;
  Watchdog watchdog(limits);
  Ticks best = DijkstraSteps::kFar;
  Rank top = kNoNode;
  // By Way. A top that this search has yet to settle is at least so far from its end.
  std::array<Ticks, 2> radii{};
  while (std::ranges::min(radii) < best) {
    const Way way = radii[outward] <= radii[inward] ? outward : inward;
    DijkstraSteps& search = searches[way];
    const Rank rank = search.settle();
    radii[way] = rank == kNoNode ? DijkstraSteps::kFar : search.distance(rank);
    if (radii[way] >= best) continue;
    const Ticks through = DijkstraSteps::sum(radii[way], searches[other_way(way)].distance(rank));
    if (through < best) {
      best = through;
      top = rank;
    }
    if (radii[way] == best) continue;  // This is the other end.
    if (result.statistics.expanded == limits.nodes || watchdog.should_stop()) {
      result.outcome = Outcome::limit;
      result.limit = watchdog.reached().value_or(Limit::nodes);
      result.lower_bound = std::min(best, std::ranges::min(radii));
      break;
    }
    ++result.statistics.expanded;
    result.statistics.generated += rise_from(graph, rank, way, best, search);
  }
  result.statistics.stored = searches[outward].reached() + searches[inward].reached();
  if (result.limit || top == kNoNode) return result;
  static_cast<Proof&>(result) = prove(kConsistent, {}, false);
  result.outcome = Outcome::solved;
  result.lower_bound = result.cost = best;
  result.states = unpack(graph, start, top, searches);
  result.moves.resize(result.states.size() - 1);
  return result;
}

std::vector<std::pair<Rank, Ticks>> descents_to(const RankedGraph& graph,
                                                std::span<const NodeId> goals,
                                                UpwardSearches& searches) {
  DijkstraSteps& search = searches[inward];
  begin_at(graph, goals, search);
  std::vector<std::pair<Rank, Ticks>> descents;
  for (Rank rank = search.settle(); rank != kNoNode; rank = search.settle()) {
    descents.emplace_back(rank, search.distance(rank));
    rise_from(graph, rank, inward, DijkstraSteps::kFar, search);
  }
  return descents;
}

}  // namespace lodestar::graph::detail

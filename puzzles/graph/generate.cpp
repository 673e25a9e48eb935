#include <algorithm>
#include <string>

#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/graph/generate.hpp>
#include <lodestar/solver/distances.hpp>

namespace lodestar::graph {
namespace {

/// The square root, rounded up.
int ceiling_root(int square) {
  int root = 0;
  while (root * root < square) ++root;
  return root;
}

/// Keeps the edges that `is_kept` accepts, and the nodes besides `dropped`.
GraphFile part_of(const GraphFile& file, NodeId dropped, auto&& is_kept) {
  GraphFile part{.start = file.start, .goal = file.goal};
  Names names;
  std::vector<Edge> edges;
  const auto renumbered = [&](NodeId node) { return node > dropped ? node - 1 : node; };
  for (NodeId node = 0; node < file.graph.size(); ++node) {
    if (node == dropped) continue;
    names.intern(file.graph.names()[node]);
    if (!file.given.empty()) part.given.push_back(file.given[node]);
    if (!file.positions.empty()) part.positions.push_back(file.positions[node]);
    file.graph.arcs_from(node, [&](NodeId next, Ticks cost) {
      if (next < node || next == dropped || !is_kept(node, next)) return;
      edges.push_back({renumbered(node), renumbered(next), {cost, file.graph.cost_scale()}});
    });
  }
  part.graph = *Graph::build(std::move(names), edges, false);
  return part;
}

}  // namespace

// The nodes stand near the points of a square lattice, and roads join neighbours, so none cross.
GraphFile random_graph(Random& random, int nodes, Fraction roughness) {
  constexpr int kSpacing = 6;
  constexpr int kLetters = 26;
  const int columns = ceiling_root(nodes);
  GraphFile file;
  Names names;
  std::vector<Edge> edges;
  for (int node = 0; node < nodes; ++node) {
    names.intern(nodes <= kLetters ? std::string(1, static_cast<char>('A' + node))
                                   : absl::StrCat("n", node + 1));
    const int x = node % columns * kSpacing + random.below(3);
    const int y = node / columns * kSpacing + random.below(3);
    file.positions.push_back({static_cast<double>(x), static_cast<double>(y)});

    const auto join = [&](int other) {
      const auto across = x - static_cast<int>(file.positions[other].x);
      const auto down = y - static_cast<int>(file.positions[other].y);
      const int line = ceiling_root(across * across + down * down);
      int cost = line;
      for (int bends = random.below(4 * line + 1); bends > 0; --bends)
        cost += int{random.chance(roughness)};
      edges.push_back({static_cast<NodeId>(other), static_cast<NodeId>(node), cost});
    };
    const bool has_left = node % columns > 0;
    const bool has_above = node >= columns;
    const int left_out = has_left && has_above ? random.below(6) : -1;
    if (has_left && left_out != 0) join(node - 1);
    if (has_above && left_out != 1) join(node - columns);
    if (has_left && has_above && random.chance({1, 3})) join(node - columns - 1);
  }
  const auto goal = static_cast<NodeId>(nodes - 1);
  file.start = names[0];
  file.goal = names[goal];
  file.graph = *Graph::build(std::move(names), edges, false);

  std::vector<Ticks> distances(nodes);
  const auto arcs = [&](NodeId node, auto&& emit) { file.graph.arcs_to(node, emit); };
  for_each_distance(nodes, std::span(&goal, 1), arcs, {}, [&](NodeId node, Ticks distance) {
    distances[node] = distance;
  }).IgnoreError();
  for (const Ticks distance : distances)
    file.given.emplace_back(Estimate{distance - random.below(distance * 2 / 3 + 1)});
  return file;
}

std::vector<GraphFile> smaller_than(const GraphFile& file) {
  constexpr std::size_t kMostNodes = 128;  // Tried for removal.
  const Graph& graph = file.graph;
  std::vector<GraphFile> smaller;
  for (NodeId node = 0; node < graph.size(); node += 1 + graph.size() / kMostNodes) {
    if (graph.names()[node] == file.start || graph.names()[node] == file.goal) continue;
    smaller.push_back(part_of(file, node, [](NodeId, NodeId) { return true; }));
  }
  for (NodeId node = 0; graph.size() <= kMostNodes && node < graph.size(); ++node) {
    for (const Graph::Arc& arc : graph.arcs(node)) {
      if (arc.node < node) continue;
      smaller.push_back(part_of(
          file, kNoNode, [&](NodeId from, NodeId to) { return from != node || to != arc.node; }));
    }
  }
  return smaller;
}

}  // namespace lodestar::graph

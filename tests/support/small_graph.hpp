#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <lodestar/solver/heuristic.hpp>

#include "tests/support/random.hpp"

namespace lodestar::test {

inline constexpr Ticks kFar = Ticks{1} << 60;

/// A graph as a Puzzle, with answers worked out by other means. A move is an index into `arcs`.
struct SmallGraph {
  using State = int;
  using Move = int;
  using Cost = Ticks;

  struct Arc {
    int from;
    int to;
    Ticks cost;
  };

  int size = 0;
  std::vector<Arc> arcs;
  std::vector<int> sources = {0};
  std::vector<int> goals;

  const std::vector<int>& starts() const { return sources; }
  bool is_goal(int node) const { return std::ranges::count(goals, node) > 0; }
  void successors(int node, auto&& emit) const {
    for (int i = 0; i < std::ssize(arcs); ++i) {
      if (arcs[i].from == node) emit(arcs[i].to, i, arcs[i].cost);
    }
  }
  static std::string name(int node) { return "n" + std::to_string(node); }

  /// By Bellman and Ford's method.
  std::vector<Ticks> distances_to_goal() const {
    std::vector<Ticks> distance(size, kFar);
    for (const int goal : goals) distance[goal] = 0;
    for (int round = 0; round < size; ++round) {
      for (const Arc& arc : arcs) {
        distance[arc.from] = std::min(distance[arc.from], arc.cost + distance[arc.to]);
      }
    }
    return distance;
  }

  Ticks optimum() const {
    const std::vector<Ticks> distance = distances_to_goal();
    Ticks least = kFar;
    for (const int source : sources) least = std::min(least, distance[source]);
    return least;
  }

  /// The cost of a result's path, if it leads by its moves from a start to a goal.
  std::optional<Ticks> replay(const auto& result) const {
    int node = result.states.at(0);
    if (std::ranges::count(sources, node) == 0) return std::nullopt;
    Ticks cost = 0;
    for (std::size_t i = 0; i < result.moves.size(); ++i) {
      const Arc& arc = arcs.at(result.moves[i]);
      if (arc.from != node || arc.to != result.states.at(i + 1)) return std::nullopt;
      node = arc.to;
      cost += arc.cost;
    }
    return is_goal(node) ? std::optional(cost) : std::nullopt;
  }
};

/// With free arcs, loops, parallel arcs, and one or two starts and goals.
inline SmallGraph random_graph(Random& random, int most_nodes, Ticks cost_step = 1) {
  SmallGraph graph{.size = random.between(2, most_nodes)};
  for (int i = random.between(graph.size, 3 * graph.size); i > 0; --i) {
    graph.arcs.push_back(
        {random.below(graph.size), random.below(graph.size), random.below(10) * cost_step});
  }
  graph.goals = {graph.size - 1};
  if (random.percent(20)) graph.goals.push_back(random.below(graph.size));
  if (random.percent(20)) graph.sources.push_back(random.below(graph.size));
  return graph;
}

/// A grid with walls and terrain, from corner to corner.
inline SmallGraph random_lattice(Random& random, int longest_side) {
  const int width = random.between(2, longest_side);
  SmallGraph graph{.size = width * random.between(2, longest_side)};
  for (int cell = 0; cell < graph.size; ++cell) {
    const int cost = random.between(1, 5);
    if (random.percent(10)) continue;
    for (const int from : {cell - width, cell + width, cell - 1, cell + 1}) {
      const bool is_beside = from % width == cell % width || from / width == cell / width;
      if (from >= 0 && from < graph.size && is_beside) graph.arcs.push_back({from, cell, cost});
    }
  }
  graph.goals = {graph.size - 1};
  return graph;
}

/// Values by node. kFar is a dead end.
struct TableHeuristic {
  std::vector<Ticks> values;
  Declaration claim;
  Ticks divisor = 1;

  std::optional<Ticks> operator()(int node) const {
    return values[node] == kFar ? kDeadEnd : std::optional(values[node]);
  }
  Declaration declaration() const { return claim; }
  Ticks denominator() const { return divisor; }
};

}  // namespace lodestar::test

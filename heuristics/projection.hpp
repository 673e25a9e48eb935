// A pattern database from a function that hides part of a state, with no numbering to write.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <utility>
#include <vector>

#include <absl/hash/hash.h>
#include <boost/unordered/unordered_flat_map.hpp>

#include <lodestar/heuristics/pattern_database.hpp>
#include <lodestar/solver/analysis/detail/explorer.hpp>

namespace lodestar {
namespace detail {

/// Fails if `project` loses a goal or a move near the starts. That catches most mistakes, and
/// proves nothing about a larger space.
template <typename P, typename Project>
void try_projection(const P& puzzle, const Project& project, const Limits& limits) {
  using State = typename P::State;
  constexpr std::size_t kStatesToTry = 10'000;
  Explorer<P> explorer(puzzle, limits);
  std::vector<NodeId> starts;
  for (const State& start : puzzle.starts()) starts.push_back(explorer.add(start));
  explorer.spread(starts, kStatesToTry);
  for (const NodeId goal : explorer.graph.goals) {
    if (!puzzle.is_goal(project(explorer.state(goal))))
      fail(absl::StatusCode::kInvalidArgument, "the projection of a goal is not a goal");
  }
  for (std::size_t i = 0; i < explorer.graph.arcs.size(); ++i) {
    const StateGraph::Arc arc = explorer.graph.arcs[i];
    const State from = project(explorer.state(arc.from));
    const State to = project(explorer.state(arc.to));
    bool survives = from == to;
    for_each_arc(puzzle, from, std::nullopt,
                 [&](const State& child, const auto& /*move*/, Ticks cost, std::int64_t /*key*/) {
                   survives = survives || (cost <= arc.cost && child == to);
                 });
    if (!survives)
      fail(absl::StatusCode::kInvalidArgument, "the projection loses a move, or makes it dearer");
  }
}

/// The Abstraction whose states are all that the projected starts reach. One more number, a goal,
/// stands for every other state: no arc leads from a listed state to one of those, so an estimate
/// of 0 there keeps the table consistent.
template <typename P, typename Project>
class Projection {
  using State = typename P::State;

 public:
  using Cost = typename P::Cost;

  /// A limit is thrown, as by the Explorer.
  Projection(const P& puzzle, Project project, const Limits& limits)
      : project_(std::move(project)) {
    Explorer<P> explorer(puzzle, limits);
    std::vector<NodeId> starts;
    for (const State& start : puzzle.starts()) starts.push_back(explorer.add(project_(start)));
    if (!explorer.spread(starts, std::min<std::uint64_t>(limits.nodes, kNoNode)))
      throw Failure{status_of(Limit::nodes)};
    const StateGraph& graph = explorer.graph;
    if (graph.goals.empty())
      fail(absl::StatusCode::kInvalidArgument, "no state of the projection is a goal");
    try_projection(puzzle, project_, limits);
    inward_ = InwardArcs(graph, limits);
    if (!Watchdog(limits).allows(graph.size * 2 * (sizeof(State) + sizeof(NodeId))))
      throw std::bad_alloc();
    numbers_.reserve(graph.size);
    for (NodeId id = 0; id < graph.size; ++id) numbers_.emplace(explorer.state(id), id);
    goals_ = graph.goals;
    goals_.push_back(graph.size);
  }

  std::size_t size() const { return numbers_.size() + 1; }
  const std::vector<NodeId>& goals() const { return goals_; }
  std::size_t index(const State& state) const {
    const auto found = numbers_.find(project_(state));
    return found == numbers_.end() ? numbers_.size() : found->second;
  }
  void predecessors(std::size_t index, auto&& emit) const {
    if (index == numbers_.size()) return;
    inward_(index, [&](NodeId earlier, Ticks cost) { emit(earlier, from_ticks<Cost>(cost)); });
  }

 private:
  Project project_;
  boost::unordered_flat_map<State, NodeId, absl::Hash<State>> numbers_;
  std::vector<NodeId> goals_;
  InwardArcs inward_;
};

}  // namespace detail

/// The PatternDatabase of `problem`, a State or a Puzzle, with each state replaced by
/// `project(state)`: one of the same type that hides something, such as which piece is which.
///
/// You promise that a goal projects to a goal, and every move to a move that costs no more or to
/// staying put; the table is then consistent, and declares so. A breach among the first 10,000
/// states is an error, and `audit` checks the rest. The table covers all that the starts reach, and
/// estimates 0 elsewhere. Returns an absl::StatusOr. It keeps each projected state, and 12 bytes an
/// arc.
template <typename Problem, typename Project>
auto pattern_database(const Problem& problem, Project project, const Limits& limits = {})
    -> absl::StatusOr<
        PatternDatabase<detail::Projection<detail::PuzzleOf<Problem>, Project>, std::uint32_t>> {
  using Abstract = detail::Projection<detail::PuzzleOf<Problem>, Project>;
  try {
    return PatternDatabase<Abstract, std::uint32_t>::build(
        Abstract(detail::as_puzzle(problem), std::move(project), limits), limits);
  } catch (const detail::Failure& failure) {
    return failure.status;
  } catch (const std::bad_alloc&) {
    return status_of(Limit::memory);
  }
}

}  // namespace lodestar

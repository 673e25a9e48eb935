// A pattern database from a function that hides part of a state, with no numbering to write.

#pragma once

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
    explorer.spread(starts, kNoNode);
    const StateGraph& graph = explorer.graph;
    if (graph.goals.empty())
      fail(absl::StatusCode::kInvalidArgument, "no state of the projection is a goal");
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
/// The table is consistent if a goal projects to a goal, and every move to a move that costs no
/// more or to staying put; `audit` checks that. It covers all that the starts reach, and estimates
/// 0 elsewhere. Returns an absl::StatusOr. It keeps each projected state, and 12 bytes an arc.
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

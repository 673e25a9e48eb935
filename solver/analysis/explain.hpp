// Why a run of A* missed the optimal path.
//
// Follow an optimal path to its first node that the run did not expand at its optimal g. The node
// before it was, so the run knew the cheapest way to it, and left it waiting.

#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include <lodestar/solver/analysis/cause.hpp>
#include <lodestar/solver/analysis/detail/optimum.hpp>
#include <lodestar/solver/detail/cheapest_arc.hpp>

namespace lodestar {

template <typename S, typename Move, typename Cost>
struct Explanation {
  Result<S, Move, Cost> run;
  Result<S, Move, Cost> optimal;
  std::optional<Cause> cause;          ///< Empty unless both are solved.
  std::optional<WaitingNode> waiting;  ///< If the run is not optimal.
};

template <typename P>
using ExplanationOf = Explanation<typename P::State, typename P::Move, typename P::Cost>;

namespace detail {

/// Notes what a run does with the nodes of an optimal path.
template <typename P>
class PathWatcher {
  using State = typename P::State;

 public:
  PathWatcher(const P& puzzle, const std::vector<State>& path) : nodes_(path.size()) {
    for (std::size_t i = 0; i < path.size(); ++i) {
      places_.emplace(path[i], i);
      if (i > 0) nodes_[i].g = nodes_[i - 1].g + cheapest_arc(puzzle, path[i - 1], path[i]).second;
    }
  }

  void operator()(const Event<State>& event) {
    if (event.kind == EventKind::goal) goal_ = {event.g, event.f};
    const auto place = places_.find(event.state);
    if (place == places_.end() || event.kind == EventKind::duplicate) return;
    Watched& node = nodes_[place->second];
    node.f = event.kind == EventKind::dead_end ? absl::Int128Max() : event.f;
    if (event.kind == EventKind::expanded) node.expanded_at = event.g;
  }

  /// For a run whose answer is not optimal. The estimates are left to the caller.
  std::pair<Cause, WaitingNode> diagnose(const Options& options,
                                         const std::vector<State>& returned) const {
    WaitingNode waiting{.goal_g = goal_.first};
    const bool weighs_cost = options.order == Order::astar;
    const auto is_passed = [&](std::size_t i) {
      if (weighs_cost) return nodes_[i].expanded_at == nodes_[i].g;
      const auto place = i < returned.size() ? places_.find(returned[i]) : places_.end();
      return place != places_.end() && place->second == i;
    };
    while (waiting.step + 1 < nodes_.size() && is_passed(waiting.step)) ++waiting.step;
    const Watched& node = nodes_[waiting.step];
    waiting.g = node.g;
    waiting.remaining = nodes_.back().g - node.g;
    if (!weighs_cost) return {Cause::order_ignores_cost, waiting};

    waiting.expanded_at = node.expanded_at;
    if (node.expanded_at && !options.reopen) return {Cause::no_reopening, waiting};
    // Otherwise it is open, and a goal dearer than the optimum can only pass it on an overestimate.
    return {node.f < goal_.second ? Cause::early_goal_test : Cause::overestimate, waiting};
  }

 private:
  struct Watched {
    Ticks g = 0;  // Optimal.
    Priority f = 0;
    std::optional<Ticks> expanded_at;
  };

  boost::unordered_flat_map<State, std::size_t, absl::Hash<State>> places_;
  std::vector<Watched> nodes_;
  std::pair<Ticks, Priority> goal_;  // Its g and f.
};

}  // namespace detail

/// Runs A* on `problem`, a State or a Puzzle, beside a run that proves the optimum with `guide`.
/// Returns an absl::StatusOr of an Explanation.
template <typename Problem, typename H, typename Guide>
auto explain(const Problem& problem, H&& heuristic, const Options& options, Guide&& guide) {
  return detail::enter<H, NoObserver, ExplanationOf>(
      problem, [&]<typename P>(const P& puzzle) -> absl::StatusOr<ExplanationOf<P>> {
        auto optimal = detail::find_optimum(puzzle, guide, options.limits);
        if (!optimal.ok()) return optimal.status();
        if (!optimal->solved()) return ExplanationOf<P>{*optimal, *optimal};

        detail::PathWatcher<P> watcher(puzzle, optimal->states);
        const AnyObserver<typename P::State> observer = std::ref(watcher);
        auto run = astar(puzzle, heuristic, options, observer);
        if (!run.ok()) return run.status();
        ExplanationOf<P> explanation{*std::move(run), *std::move(optimal)};
        const ResultOf<P>& found = explanation.run;
        if (found.outcome == Outcome::unsolvable) return detail::false_declaration();
        if (!found.solved()) return explanation;
        if (absl::Status status = detail::check_against_optimum(
                detail::to_ticks(found.cost), found, detail::to_ticks(explanation.optimal.cost));
            !status.ok())
          return status;
        if (found.cost == explanation.optimal.cost) {
          explanation.cause =
              found.guarantee == Guarantee::optimal ? Cause::guaranteed : Cause::luck;
          return explanation;
        }
        auto [cause, waiting] = watcher.diagnose(options, found.states);
        waiting.h = detail::estimate_of(heuristic, explanation.optimal.states[waiting.step]);
        waiting.goal_h = detail::estimate_of(heuristic, found.states.back());
        explanation.cause = cause;
        explanation.waiting = waiting;
        return explanation;
      });
}

/// The same with `heuristic` as its own guide, so far as its declaration allows.
template <typename Problem, typename H>
auto explain(const Problem& problem, H&& heuristic, const Options& options = {}) {
  return explain(problem, heuristic, options, heuristic);
}

}  // namespace lodestar

// A* that can be paused, as a game needs to spread a search over frames.

#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include <lodestar/solver/any_heuristic.hpp>
#include <lodestar/solver/astar.hpp>

namespace lodestar {

/// A node on the open list. Its numbers are as in an Event.
template <typename S>
struct OpenNode {
  S state;
  Ticks g;
  Ticks h;
  Priority f;
};

/// A path from a start, which need not reach a goal.
template <typename S, typename Move, typename Cost>
struct PartialPath {
  std::vector<S> states;
  std::vector<Move> moves;
  Cost cost{};
};

/// `astar` on a State or a Puzzle, a part at a time. However it is divided, it ends with the result
/// and the counts of one call. It keeps copies of the problem and the heuristic, and can be moved.
template <typename Problem>
class SteppedAStar {
  static_assert(detail::check_arguments<Problem, ZeroHeuristic, NoObserver>());
  using P = detail::PuzzleOf<Problem>;
  using State = typename P::State;

 public:
  using Path = PartialPath<State, typename P::Move, typename P::Cost>;

  /// The limits in `options` are for the whole search. Nothing runs until the first step.
  template <typename H = ZeroHeuristic>
  SteppedAStar(Problem problem, H heuristic, const Options& options = {},
               AnyObserver<State> observer = {}) {
    if constexpr (detail::check_arguments<Problem, H, NoObserver>())
      run_.reset(new Run{{std::move(problem)}, std::move(heuristic), options, std::move(observer)});
  }

  /// Runs for so many expansions, or to the end. True once the search is over.
  bool step(std::uint64_t expansions = 1) { return run_->go_on(expansions, std::nullopt); }
  /// Runs for one expansion, and then until the deadline or the end.
  bool step_until(Clock::time_point deadline) { return run_->go_on(Limits{}.nodes, deadline); }

  bool is_over() const { return run_->is_over; }

  /// What `astar` returns. Until the search is over, that is as after a node limit, with the counts
  /// and the lower bound so far.
  const absl::StatusOr<ResultOf<P>>& result() const { return run_->result; }

  /// In the order in which they would be expanded, if no other node were opened.
  std::vector<OpenNode<State>> open_list() const {
    return run_->is_sound() ? run_->loop->open_list() : std::vector<OpenNode<State>>();
  }

  /// The solution if there is one. Otherwise the path to the state of least h that has been
  /// reached, and of several such the cheapest. It is empty before the first step.
  Path best_path() const {
    const auto& found = result();
    if (found.ok() && found->solved()) return {found->states, found->moves, found->cost};
    return run_->is_sound() && run_->nearest ? run_->loop->path(std::get<2>(*run_->nearest))
                                             : Path{};
  }

 private:
  using Base = detail::AStarBase<P, const AnyHeuristic<P>, AnyObserver<State>, Workspace<P>>;
  using Search = detail::AStar<P, const AnyHeuristic<P>, AnyObserver<State>, Workspace<P>>;

  /// The loop of `astar`, which stops at a node limit in a way that lets it go on.
  struct Loop : Search {
    using Search::Search;

    ResultOf<P> go_on(std::uint64_t expansions, std::optional<Clock::time_point> deadline) {
      const std::uint64_t& expanded = this->statistics_.expanded;
      const std::uint64_t last =
          expanded + std::min(expansions, this->options_.limits.nodes - expanded);
      const auto search = [&] {
        if (!std::exchange(has_started, true)) this->start();
        do {
          this->go_on_until(deadline && expanded < last ? expanded + 1 : last);
          Base::call_inlined([this] { this->loop(); });
        } while (this->has_stopped_at(Limit::nodes) && expanded < last && Clock::now() < deadline);
      };
      return this->result_of(search, [this] { return this->open_.largest_f(); });
    }

    std::vector<OpenNode<State>> open_list() {
      std::vector<OpenNode<State>> nodes;
      for (const NodeId id : this->open_nodes()) {
        const State state = this->store_.state(id);
        const Ticks g = this->store_.node(id).g;
        const Ticks h = this->estimate_(state);
        nodes.push_back({state, g, h, this->ranking_.f(g, h)});
      }
      return nodes;
    }

    Path path(NodeId id) {
      auto [states, moves, cost] = this->path_to(id);
      return {std::move(states), std::move(moves), detail::from_ticks<typename P::Cost>(cost)};
    }

    bool has_started = false;
  };

  struct Run {
    bool go_on(std::uint64_t expansions, std::optional<Clock::time_point> deadline) {
      if (is_over) return true;
      is_over = true;  // It stays so if the user's code throws.
      try {
        if (!loop) loop.emplace(puzzle, heuristic, options, watcher, workspace);
        result = loop->go_on(expansions, deadline);
        is_over =
            result->limit != Limit::nodes || result->statistics.expanded == options.limits.nodes;
      } catch (const detail::Failure& failure) {
        result = failure.status;
      }
      return is_over;
    }

    void watch(const Event<State>& event) {
      const bool is_opening = event.kind == EventKind::opened ||
                              event.kind == EventKind::improved ||
                              event.kind == EventKind::reopened;
      if (is_opening && (!nearest || std::tuple(event.h, event.g, event.id) < *nearest))
        nearest = {event.h, event.g, event.id};
      if (observer) observer(event);
    }

    bool is_sound() const { return loop && result.ok(); }

    P puzzle;
    const AnyHeuristic<P> heuristic;
    Options options;
    AnyObserver<State> observer;
    AnyObserver<State> watcher = [this](const Event<State>& event) { watch(event); };
    Workspace<P> workspace{};
    std::optional<Loop> loop{};
    absl::StatusOr<ResultOf<P>> result = ResultOf<P>{{}, Outcome::limit, Limit::nodes};
    std::optional<std::tuple<Ticks, Ticks, NodeId>> nearest{};  // Its h, g and id.
    bool is_over = false;
  };

  std::unique_ptr<Run> run_;
};

}  // namespace lodestar

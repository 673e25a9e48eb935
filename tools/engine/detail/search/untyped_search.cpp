#include <lodestar/engine/detail/search/untyped_search.hpp>
#include <lodestar/solver/anytime.hpp>
#include <lodestar/solver/beam.hpp>
#include <lodestar/solver/bidirectional.hpp>
#include <lodestar/solver/focal.hpp>
#include <lodestar/solver/iddfs.hpp>
#include <lodestar/solver/rbfs.hpp>
#include <lodestar/solver/smastar.hpp>
#include <lodestar/solver/tree_search.hpp>

namespace lodestar::engine::detail {
namespace {

struct UntypedRules {
  using State = ErasedState;
  using Move = UntypedProblem::Move;
  using Cost = Ticks;

  const std::vector<State>& starts() const { return problem->starts; }
  const std::vector<State>& goals() const { return problem->goals; }
  bool is_goal(const State& state) const { return problem->is_goal(state); }
  void successors(const State& state, const std::optional<Move>& arrival, auto&& emit) const {
    problem->successors(state, arrival, emit);
  }
  void predecessors(const State& state, auto&& emit) const {
    problem->predecessors(
        state, [&](const State& earlier, Move, Ticks cost, std::int64_t) { emit(earlier, cost); });
  }
  std::string name(const State& state) const { return problem->name(state); }
  bool is_unsolvable() const { return problem->is_unsolvable; }
  bool has_unit_costs() const { return problem->has_unit_costs; }
  bool cycles_are_harmless() const { return problem->cycles_are_harmless; }

  const UntypedProblem* problem;
};

struct UntypedHeuristic {
  std::optional<Ticks> operator()(const ErasedState& state) const {
    return problem.estimate(position, state);
  }
  Declaration declaration() const { return problem.declarations[position]; }
  Ticks denominator() const { return problem.denominators[position]; }

  const UntypedProblem& problem;
  int position;
};

}  // namespace

absl::StatusOr<UntypedProblem::Found> UntypedProblem::search(const Plan& plan,
                                                             const Options& options) const {
  using lodestar::detail::PathStore;
  using P = WithConventions<UntypedRules>;
  const P puzzle({this}, plan.conventions);
  const UntypedHeuristic h{*this, 0};
  const UntypedHeuristic other_h{*this, 1};
  AnyObserver<ErasedState> observer;
  if (is_observed) observer = [this](const Event<ErasedState>& event) { observe(event); };

  const auto best_first = [&](auto workspace) {
    if (plan.algorithm->loop == Loop::focal)
      return lodestar::detail::focal_in(puzzle, h, other_h, options, observer, workspace.store);
    if (plan.algorithm->improves()) return anytime(puzzle, h, options, observer, workspace);
    return astar(puzzle, h, options, observer, workspace);
  };
  switch (plan.algorithm->loop) {
    case Loop::best_first:
    case Loop::anytime:
    case Loop::focal:
      if (!plan.is_tree && !options.depth_limit) return best_first(Workspace<P>());
      return best_first(Workspace<P, PathStore<P>>{PathStore<P>(plan.is_tree)});
    case Loop::deepening:
      return idastar(puzzle, h, options, observer);
    case Loop::iddfs:
      return iddfs(puzzle, options, observer);
    case Loop::rbfs:
      return rbfs(puzzle, h, options, observer);
    case Loop::smastar:
      return smastar(puzzle, h, options, observer);
    case Loop::beam:
      return beam(puzzle, h, options, observer);
    case Loop::bidirectional:
      break;
  }
  if (!goals.empty()) return bidirectional(puzzle, h, other_h, options, observer);
  return absl::InvalidArgumentError(
      "bidirectional search needs a list of the goal states, and each state's predecessors, which "
      "this puzzle does not give; use astar");
}

}  // namespace lodestar::engine::detail

// The searches that are there to teach and to compare, and the textbook switches. They are compiled
// once for all puzzles, over states without their types, which keeps the build short.

#pragma once

#include <array>
#include <cstring>

#include <lodestar/engine/detail/search/plan.hpp>
#include <lodestar/engine/kinds/own/erased.hpp>
#include <lodestar/solver/any_heuristic.hpp>
#include <lodestar/solver/observer.hpp>
#include <lodestar/solver/result.hpp>

namespace lodestar::engine::detail {

/// A puzzle with its heuristics and its observer.
class UntypedProblem {
 public:
  using Move = std::array<std::byte, 8>;
  using Found = Result<ErasedState, Move, Ticks>;
  using Emit = absl::FunctionRef<void(const ErasedState&, Move, Ticks cost, std::int64_t tie_key)>;

  virtual void successors(const ErasedState& state, const std::optional<Move>& arrival,
                          Emit emit) const = 0;
  virtual void predecessors(const ErasedState& state, Emit emit) const = 0;
  virtual bool is_goal(const ErasedState& state) const = 0;
  virtual std::string name(const ErasedState& state) const = 0;
  /// Heuristic 0 is the plan's. Heuristic 1 is focal search's second, or the backward one.
  virtual std::optional<Ticks> estimate(int heuristic, const ErasedState& state) const = 0;
  virtual void observe(const Event<ErasedState>& event) const = 0;

  absl::StatusOr<Found> search(const Plan& plan, const Options& options) const;

  std::vector<ErasedState> starts;
  std::vector<ErasedState> goals;  ///< Empty unless the puzzle can be searched backward.
  bool is_unsolvable = false;
  bool has_unit_costs = false;
  bool cycles_are_harmless = false;
  bool is_observed = false;
  std::array<Declaration, 2> declarations;
  std::array<Ticks, 2> denominators{};

 protected:
  ~UntypedProblem() = default;
};

/// It refers to what it is given.
template <typename P>
class Untyped final : UntypedProblem {
  using State = typename P::State;
  using TypedMove = typename P::Move;
  static_assert(std::is_trivially_copyable_v<TypedMove> && sizeof(TypedMove) <= sizeof(Move));

 public:
  Untyped(const P& puzzle, const AnyHeuristic<P>& h, const AnyHeuristic<P>& other_h,
          const AnyObserver<State>& observer)
      : puzzle_(puzzle), heuristics_{&h, &other_h}, observer_(observer) {
    for (const State& start : puzzle.starts()) starts.push_back(ErasedState::of(start));
    if constexpr (ReversiblePuzzle<P>) {
      for (const State& goal : puzzle.goals()) goals.push_back(ErasedState::of(goal));
    }
    if constexpr (SelfRefutingPuzzle<P>) is_unsolvable = puzzle.is_unsolvable();
    has_unit_costs = puzzle.has_unit_costs();
    cycles_are_harmless = HarmlessCyclesPuzzle<P>;
    is_observed = static_cast<bool>(observer);
    declarations = {h.declaration(), other_h.declaration()};
    denominators = {h.denominator(), other_h.denominator()};
  }

  absl::StatusOr<ResultOf<P>> search(const Plan& plan, const Options& options) const {
    using Cost = typename P::Cost;
    const absl::StatusOr<Found> found = UntypedProblem::search(plan, options);
    if (!found.ok()) return found.status();
    ResultOf<P> result{*found, found->outcome, found->limit, static_cast<Cost>(found->cost)};
    for (const ErasedState& state : found->states) result.states.push_back(state.as<State>());
    for (const Move& move : found->moves) result.moves.push_back(typed(move));
    if (found->lower_bound) result.lower_bound = static_cast<Cost>(*found->lower_bound);
    result.statistics = found->statistics;
    for (const auto& [cost, bound, expanded] : found->improvements)
      result.improvements.push_back({static_cast<Cost>(cost), bound, expanded});
    return result;
  }

 private:
  static TypedMove typed(const Move& bytes) {
    TypedMove move;
    std::memcpy(static_cast<void*>(&move), bytes.data(), sizeof move);
    return move;
  }

  void successors(const ErasedState& state, const std::optional<Move>& arrival,
                  Emit emit) const override {
    for_each_arc(puzzle_, state.as<State>(),
                 arrival ? std::optional(typed(*arrival)) : std::nullopt,
                 [&](const State& child, const TypedMove& move, Ticks cost, std::int64_t tie_key) {
                   Move bytes{};
                   if (!std::is_empty_v<TypedMove>) std::memcpy(bytes.data(), &move, sizeof move);
                   emit(ErasedState::of(child), bytes, cost, tie_key);
                 });
  }

  void predecessors(const ErasedState& state, Emit emit) const override {
    if constexpr (ReversiblePuzzle<P>) {
      lodestar::detail::for_each_predecessor(
          puzzle_, state.as<State>(),
          [&](const State& earlier, Ticks cost) { emit(ErasedState::of(earlier), {}, cost, 0); });
    }
  }

  bool is_goal(const ErasedState& state) const override {
    return puzzle_.is_goal(state.as<State>());
  }
  std::string name(const ErasedState& state) const override {
    return puzzle_.name(state.as<State>());
  }
  std::optional<Ticks> estimate(int heuristic, const ErasedState& state) const override {
    return (*heuristics_[heuristic])(state.as<State>());
  }
  void observe(const Event<ErasedState>& e) const override {
    observer_({e.kind, e.state.as<State>(), e.id, e.parent, e.g, e.h, e.f, e.tie_key, e.bound,
               e.other_h, e.f_scale, e.is_backward});
  }

  const P& puzzle_;
  std::array<const AnyHeuristic<P>*, 2> heuristics_;
  const AnyObserver<State>& observer_;
};

}  // namespace lodestar::engine::detail

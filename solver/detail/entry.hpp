// Every search starts here. This checks the concepts one part at a time, so that a type which
// misses a part gets one line that names it and not a page about the engine's insides.

#pragma once

#include <concepts>
#include <type_traits>

#include <absl/status/statusor.h>

#include <lodestar/solver/detail/failure.hpp>
#include <lodestar/solver/detail/state_puzzle.hpp>
#include <lodestar/solver/heuristic.hpp>
#include <lodestar/solver/observer.hpp>
#include <lodestar/solver/result.hpp>

namespace lodestar::detail {

template <typename S>
consteval bool check_value() {
  static_assert(std::copyable<S>, "lodestar: a state must be copyable");
  static_assert(std::equality_comparable<S>, "lodestar: a state needs operator==");
  static_assert(Hashable<S>, "lodestar: a state needs AbslHashValue or std::hash");
  return Value<S>;
}

template <typename S>
consteval bool check_state() {
  constexpr bool kExact = ExactCost<typename CostOf<S>::Type>;
  static_assert(TestsItself<S>, "lodestar: a State needs `bool is_goal() const`");
  static_assert(ExpandsItself<S>, "lodestar: a State needs `void successors(auto&& emit) const`");
  static_assert(kExact, "lodestar: Cost must be an integer or a lodestar::Fixed");
  return check_value<S>() && State<S> && kExact;
}

template <typename P>
consteval bool check_puzzle() {
  static_assert(NamesMove<P>, "lodestar: a Puzzle needs `using Move`, a copyable type");
  static_assert(NamesCost<P>,
                "lodestar: a Puzzle needs `using Cost`, an integer or a lodestar::Fixed");
  static_assert(HasStarts<P>, "lodestar: a Puzzle needs `starts() const`, a range of states");
  static_assert(HasGoalTest<P>, "lodestar: a Puzzle needs `bool is_goal(state) const`");
  static_assert(HasSuccessors<P>, "lodestar: a Puzzle needs `void successors(state, emit) const`");
  return check_value<typename P::State>() && Puzzle<P>;
}

template <typename S, typename H, typename O>
consteval bool check_callables() {
  static_assert(std::invocable<H&, const S&>,
                "lodestar: a Heuristic must be callable with a state");
  static_assert(!std::invocable<H&, const S&> || Heuristic<H, S>,
                "lodestar: a Heuristic returns an integer or a lodestar::Fixed, or a "
                "std::optional of one. Round a double with Cost::floor");
  static_assert(Observer<O, S>, "lodestar: an Observer must be callable with an Event");
  return Heuristic<H, S> && Observer<O, S>;
}

template <typename T, typename H, typename O>
consteval bool check_arguments() {
  if constexpr (NamesState<T>) {
    return check_puzzle<T>() && check_callables<typename T::State, H, O>();
  } else {
    return check_state<T>() && check_callables<T, H, O>();
  }
}

/// Never called. Compiling it before the search puts a complaint about a cost's type at the end of
/// a short trail.
template <typename P>
void check_costs(const P& puzzle, const typename P::State& state) {
  for_each_arc(puzzle, state, std::nullopt, AnyEmit{});
}

/// Stands in for the result after a failed check, to keep the caller's next lines from failing too.
using UncheckedResult = absl::StatusOr<Result<int, NoMove, int>>;

/// Calls `search(puzzle)` if the arguments are sound, and turns a Failure into its status.
template <typename H, typename O, template <typename> class Made = ResultOf, typename T>
auto enter(const T& problem, auto&& search) {
  if constexpr (check_arguments<T, std::remove_reference_t<H>, std::remove_reference_t<O>>()) {
    const auto& puzzle = as_puzzle(problem);
    using P = std::remove_cvref_t<decltype(puzzle)>;
    using Answer = absl::StatusOr<Made<P>>;
    [[maybe_unused]] const auto checked = &check_costs<P>;
    try {
      return Answer(search(puzzle));
    } catch (const Failure& failure) {
      return Answer(failure.status);
    }
  } else {
    return UncheckedResult();
  }
}

}  // namespace lodestar::detail

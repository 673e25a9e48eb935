#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <type_traits>

#include <lodestar/solver/puzzle.hpp>

namespace lodestar::detail {

template <typename S>
struct CostOf {
  using Type = std::int64_t;
};
template <typename S>
  requires requires { typename S::Cost; }
struct CostOf<S> {
  using Type = typename S::Cost;
};

template <typename S>
struct MoveOf {
  using Type = NoMove;
};
template <NamesMove S>
struct MoveOf<S> {
  using Type = typename S::Move;
};

/// Adapts a State to a Puzzle, so that one engine serves both.
template <typename S>
struct StatePuzzle {
  using State = S;
  using Move = typename MoveOf<S>::Type;
  using Cost = typename CostOf<S>::Type;

  S start;

  std::array<S, 1> starts() const { return {start}; }
  bool is_goal(const S& state) const { return state.is_goal(); }

  void successors(const S& state, auto&& emit) const {
    state.successors([&](const S& child, const auto&... rest) {
      if constexpr (sizeof...(rest) == 0) {
        emit(child, Move{}, 1);
      } else if constexpr (sizeof...(rest) == 1) {
        emit(child, Move{}, rest...);
      } else {
        emit(child, rest...);
      }
    });
  }

  std::string name(const S& state) const
    requires requires { state.name(); }
  {
    return state.name();
  }
};

/// A Puzzle as it is, and a State as a Puzzle.
template <typename T>
decltype(auto) as_puzzle(const T& problem) {
  if constexpr (NamesState<T>) {
    return (problem);
  } else {
    return StatePuzzle<T>{problem};
  }
}

template <typename T>
using PuzzleOf = std::conditional_t<NamesState<T>, T, StatePuzzle<T>>;
template <typename T>
using StateOf = typename PuzzleOf<T>::State;

}  // namespace lodestar::detail

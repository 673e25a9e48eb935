#pragma once

#include <lodestar/solver/astar.hpp>

namespace lodestar::detail {

/// A run that proves its answer optimal. It makes what use of `heuristic` its declaration allows.
template <typename P, typename H>
absl::StatusOr<ResultOf<P>> find_optimum(const P& puzzle, H& heuristic, const Limits& limits) {
  const std::optional<Fraction> factor = declaration_of(heuristic).factor;
  const Fraction weight = !factor        ? 0
                          : *factor <= 1 ? 1
                                         : Fraction(factor->denominator(), factor->numerator());
  const AnyObserver<typename P::State> unobserved;
  return astar(puzzle, heuristic, {.weight = weight, .limits = limits}, unobserved);
}

}  // namespace lodestar::detail

#pragma once

#include <optional>

#include <lodestar/solver/detail/estimator.hpp>
#include <lodestar/solver/fraction.hpp>

namespace lodestar {

/// A heuristic's value in the units of the puzzle's Cost. Empty for a dead end.
using Estimate = std::optional<Fraction>;

namespace detail {

/// A heuristic's value in its own smallest steps.
template <typename H, typename S>
std::optional<Ticks> steps_of(H& heuristic, const S& state) {
  const std::optional<EstimateType<H, S>> value = heuristic(state);
  if (!value) return kDeadEnd;
  if (to_ticks(*value) < 0) refuse_estimate();
  return to_ticks(*value);
}

template <typename H, typename S>
Estimate estimate_of(H& heuristic, const S& state) {
  const std::optional<Ticks> steps = steps_of(heuristic, state);
  return steps ? Estimate({*steps, denominator_of(heuristic) * kScale<EstimateType<H, S>>})
               : kDeadEnd;
}

}  // namespace detail

/// Whether one estimate is less than another. A dead end is more than any number.
inline bool is_less(const Estimate& a, const Estimate& b) { return a && (!b || *a < *b); }

}  // namespace lodestar

#pragma once

#include <functional>

#include <absl/status/statusor.h>

#include <lodestar/solver/analysis/detail/crossings.hpp>
#include <lodestar/solver/analysis/sweep_report.hpp>

namespace lodestar::detail {

/// Runs A* with these options, and shows it to the Crossings if there are any.
using SweptSearch = std::function<absl::StatusOr<SweepRun>(const Options&, Crossings*)>;

/// All of a sweep but finding the optimum. One step of h is worth `unit` ticks.
absl::StatusOr<Sweep> step_through_weights(const SweptSearch& search, const Declaration& heuristic,
                                           Fraction unit, Ticks optimum,
                                           const SweepOptions& options);

}  // namespace lodestar::detail

#pragma once

#include <lodestar/cli/detail/analyses/study.hpp>

namespace lodestar::cli::detail {

/// Runs the subject's method beside one that proves the optimum. The diagnosis has a cause.
absl::StatusOr<Diagnosis> diagnose(const Subject& subject);

void write_explanation(const Subject& subject, const Diagnosis& diagnosis, Document& document);

/// A node's priority in the run, in the user's units. Infinite at a dead end.
double priority_of(Ticks g, const Estimate& h, const Answer& run, Ticks scale);

}  // namespace lodestar::cli::detail

// What is proved, in plain words. `scale` is the ticks in one unit of cost.

#pragma once

#include <string>

#include <lodestar/cli/detail/answer.hpp>
#include <lodestar/solver/analysis/estimate.hpp>

namespace lodestar::cli::detail {

std::string cost_text(Ticks cost, Ticks scale);

/// For an estimate in ticks. A dead end is "inf".
std::string estimate_text(const Estimate& estimate, Ticks scale);

/// "astar with manhattan, weight 2".
std::string method_text(const Answer& answer);

/// "the time limit", or "an interrupt".
std::string limit_text(Limit limit);

/// Completes "because ...".
std::string reason_text(const Answer& answer, Ticks scale);

/// One sentence, for any outcome.
std::string proof_text(const Answer& answer, Ticks scale);

}  // namespace lodestar::cli::detail

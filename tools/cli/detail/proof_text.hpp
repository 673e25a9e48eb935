// What is proved, in plain words. `scale` is the ticks in one unit of cost.

#pragma once

#include <string>

#include <lodestar/cli/detail/answer.hpp>

namespace lodestar::cli::detail {

std::string cost_text(Ticks cost, Ticks scale);

/// Completes "because ...".
std::string reason_text(const Answer& answer, Ticks scale);

/// One sentence, for any outcome.
std::string proof_text(const Answer& answer, Ticks scale);

}  // namespace lodestar::cli::detail

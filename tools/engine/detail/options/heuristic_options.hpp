// The options whose values are heuristics, for a front end that has names of its own.

#pragma once

#include <lodestar/engine/detail/options/options.hpp>

namespace lodestar::engine::detail {

/// Leaves the names in an expression to be checked against those of the instance.
void allow_any_heuristic(OptionList& options);
/// All that were given to those of `options` that take a heuristic.
Rows heuristic_texts(const Arguments& arguments, const OptionList& options);

}  // namespace lodestar::engine::detail

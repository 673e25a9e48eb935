// Seeded instances, and small ones on which a method is not optimal.

#pragma once

#include <lodestar/engine/detail/reading/puzzle_kind.hpp>

namespace lodestar::engine::detail {

OptionList generate_options(Kinds kinds);

/// Gives `write` the text of the instances that the options ask for. `notes` gets what is to be
/// said of a counterexample.
absl::Status generate(const Reading& reading, Rows& notes,
                      absl::FunctionRef<absl::Status(absl::string_view)> write);

}  // namespace lodestar::engine::detail

// Checks what a file says of an instance's solutions against what was proved.

#pragma once

#include <lodestar/engine/detail/search/problem.hpp>

namespace lodestar::engine::detail {

/// What is proved about the optimal cost.
struct OptimumRange {
  Fraction least;
  std::optional<Fraction> most;
  bool is_unsolvable = false;

  /// By what one more answer proves.
  void narrow(const Answer& answer);
};

/// A note if the problem's file gives a length outside the range, or stores a solution that would
/// cost less than all of it.
std::optional<std::string> note_on_known_length(const Problem& problem, const OptimumRange& range);
/// Whether a note, perhaps led by its instance's name, is such a one.
bool is_on_a_known_length(absl::string_view note);

}  // namespace lodestar::engine::detail

#pragma once

#include <lodestar/heuristics/answer.hpp>

namespace lodestar::engine::detail {

/// Says so if `auto` has given up the optimum.
inline void note_fall_back(Aim aim, Answer& answer) {
  if (aim != Aim::optimal_or_fast || !answer.solved() || answer.guarantee == Guarantee::optimal)
    return;
  answer.notes.emplace_back(
      answer.limit ? "no optimum was proved before the search was stopped, so this is the answer "
                     "of --fast"
                   : "no optimum was proved within the node budget, so this is the answer of "
                     "--fast; --optimal searches on");
}

}  // namespace lodestar::engine::detail

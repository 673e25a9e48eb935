#pragma once

#include <string>

#include <lodestar/cli/detail/answer.hpp>
#include <lodestar/cli/detail/lab/lab.hpp>

namespace lodestar::cli::detail {

/// A search, with all that can be shown of it.
struct Run {
  std::string label;
  Answer answer;
  Trace trace;
  Path path;  ///< Of the answer.

  void follow_answer(const Lab& lab) {
    if (answer.outcome != Outcome::solved) return;
    path = lab.follow(answer.solution);
    path.cost = answer.cost;
  }
};

}  // namespace lodestar::cli::detail

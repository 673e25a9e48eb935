#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <lodestar/solver/result.hpp>

namespace lodestar::cli::detail {

/// A Result without its puzzle's types.
struct Answer {
  Outcome outcome = Outcome::limit;
  std::optional<Limit> limit;
  Proof proof;
  Ticks cost = 0;
  std::optional<Ticks> lower_bound;
  std::vector<std::string> solution;
  Statistics statistics;

  // What actually ran.
  std::string algorithm;
  std::string heuristic;
  std::optional<Fraction> weight;

  /// The part of the time that went into searching. The rest counts as set-up.
  Clock::duration search_time{};
  /// Sentences for the user, such as why there is no solution. Text output has them in the
  /// record, and the other formats on standard error.
  std::vector<std::string> notes;
};

/// The note of `auto` when it has given up the optimum.
inline constexpr const char* kFellBackNote =
    "no optimum was proved within the node budget, so this is the answer of --fast; --optimal "
    "searches on";

/// A labelled line of the text output, such as the tiles to slide.
using Detail = std::pair<std::string, std::string>;

}  // namespace lodestar::cli::detail

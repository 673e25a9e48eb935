// What an audit is asked, and what it finds.

#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include <lodestar/solver/analysis/estimate.hpp>
#include <lodestar/solver/limits.hpp>

namespace lodestar {

enum class Verdict {
  proved,     ///< On every state that the starts reach.
  refuted,    ///< By a witness.
  unrefuted,  ///< A sample found nothing wrong, or the only faults may be rounding.
};

constexpr const char* name_of(Verdict verdict) {
  return std::array{"proved", "refuted", "unrefuted"}[static_cast<int>(verdict)];
}

/// How far an estimate may pass its bound unblamed, for one that was worked out in floating point.
/// Such an excess is forgiven if it is too small to change an answer. A larger one is doubtful: it
/// leaves the verdict unrefuted.
struct Tolerance {
  double absolute = 0;  ///< In the units of the puzzle's Cost.
  double relative = 0;  ///< Times the bound.
  /// An excess that cannot be forgiven refutes if it is more than this many times the bound.
  double doubtful = std::numeric_limits<double>::infinity();
  /// Higher estimates were cut down to this, so true costs that reach it are an error.
  double ceiling = std::numeric_limits<double>::infinity();
};

struct AuditOptions {
  /// A larger space is sampled, as is one that does not fit the memory limit.
  std::size_t most_states = 2'000'000;
  std::size_t sample_states = 300'000;
  /// A slow heuristic gets a smaller sample.
  Clock::duration sample_time = std::chrono::seconds(4);
  Tolerance tolerance;
  /// The node limit applies only to the search for a solution to sample around.
  Limits limits;
};

/// Any of these may be left empty.
template <typename S>
struct AuditHooks {
  /// The states of a good solution, for a sample to surround. By default a short anytime search
  /// with the audited heuristic looks for one.
  std::function<std::vector<S>()> solution;
  /// These states are about to be estimated, in this order.
  std::function<void(std::span<const S>)> foresee;
  /// Each state checked, with the ticks of the cheapest path found from it to a goal.
  std::function<void(const S&, const Estimate&, std::optional<Ticks>)> visit;
};

/// The findings that do not depend on the puzzle's types.
struct AuditSummary {
  std::uint64_t states = 0;  ///< Checked. All that the starts reach, if `exhaustive`.
  std::uint64_t arcs = 0;
  std::uint64_t solvable = 0;  ///< States from which a path to a goal was found.
  bool exhaustive = false;
  Verdict admissible = Verdict::unrefuted;
  Verdict consistent = Verdict::unrefuted;
  std::uint64_t overestimates = 0;      ///< States, false dead ends included.
  std::uint64_t inconsistent_arcs = 0;  ///< With h(from) > cost + h(to).
  std::uint64_t dead_ends = 0;          ///< Claimed.
  std::uint64_t false_dead_ends = 0;
  /// The mean of h over the true cost, where both are finite and the cost is not 0. Only an
  /// exhaustive audit knows it.
  std::optional<double> tightness;
  /// The largest excess of each kind that the Tolerance names, in the units of the puzzle's Cost.
  double forgiven_excess = 0;
  double doubtful_excess = 0;
};

/// A path whose first state's estimate is more than the path's cost plus `estimate_after`.
template <typename S, typename Move, typename Cost>
struct Witness {
  std::vector<S> states;
  std::vector<Move> moves;
  Cost cost{};
  Estimate estimate;
  Estimate estimate_after = 0;
};

template <typename S, typename Move, typename Cost>
struct Audit : AuditSummary {
  /// The overestimated state that is nearest to a goal, and its way there. Unless the audit is
  /// exhaustive, there may be a cheaper way still.
  std::optional<Witness<S, Move, Cost>> overestimate;
  /// The inconsistent arc that starts nearest to a goal.
  std::optional<Witness<S, Move, Cost>> inconsistency;
};

template <typename P>
using AuditOf = Audit<typename P::State, typename P::Move, typename P::Cost>;

}  // namespace lodestar

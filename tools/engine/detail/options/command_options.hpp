// Which options each command takes, and what they come to.

#pragma once

#include <lodestar/engine/detail/reading/puzzle_kind.hpp>
#include <lodestar/solver/analysis/sweep_report.hpp>

namespace lodestar::engine::detail {

inline constexpr TextOption kVary{"--vary", "FLAG", kMethodHeading,
                                  "Run without and with a flag, such as no-reopen"};

/// The puzzles' own, and those of them that say how to read, with --puzzle and --select.
OptionList puzzle_options(Kinds kinds);
OptionList reading_options(Kinds kinds);
/// --algorithm with these names. It takes "IDA*" for "idastar".
Option algorithm_option(const Rows& names);
OptionList method_options(Kinds kinds);
OptionList switch_options(Kinds kinds);
OptionList limit_options();
/// Those that make entries of a comparison, besides the algorithm, the heuristic and the weight.
/// The last is --vary.
OptionList axis_options(Kinds kinds);

OptionList solve_options(Kinds kinds);
OptionList compare_options(Kinds kinds);
OptionList sweep_options(Kinds kinds);
OptionList audit_options(Kinds kinds);
OptionList explain_options(Kinds kinds);
OptionList verify_options(Kinds kinds);
OptionList improve_options(Kinds kinds);

/// Refuses options that contradict each other. Those that may be repeated are checked run by run.
absl::Status check_together(const Arguments& options, const OptionList& offered);

Method method_of(const Arguments& options);
/// With only the teaching switches.
Method switches_of(const Arguments& options);
Variations variations_of(const Arguments& options);
Budget budget_of(const Arguments& options);
SweepOptions sweep_options_of(const Arguments& options);
std::size_t most_states_of(const Arguments& options);

}  // namespace lodestar::engine::detail

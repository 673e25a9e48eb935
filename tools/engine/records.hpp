// What the engine finds. A Fraction of cost is in the user's units; Ticks and Estimates are in
// ticks.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/engine/events.hpp>
#include <lodestar/heuristics/answer.hpp>
#include <lodestar/solver/analysis/audit_report.hpp>
#include <lodestar/solver/analysis/cause.hpp>
#include <lodestar/solver/analysis/sweep_report.hpp>
#include <lodestar/solver/analysis/trial.hpp>

namespace lodestar::engine {

/// Which instance a record is about.
struct Identity {
  std::string file;
  std::size_t index = 0;  ///< From 1.
  std::size_t count = 0;  ///< Of instances in the file.
  std::string title;
  std::string puzzle;
  /// On how it was read. Those about its whole file come first, and start with the file's name.
  std::vector<std::string> notes{};

  /// "levels.xsb #3 (Title)"; the position is left out where there is only one.
  std::string to_string() const;
};

/// The two counts of a Sokoban solution. A push is a move too.
struct Lengths {
  std::size_t pushes = 0;
  std::size_t moves = 0;

  /// "6 pushes, 26 moves".
  std::string to_string() const;
};

/// All that `solve` reports about one instance. Its solution has been replayed.
struct Record {
  Identity identity;
  /// Unless this is OK, the instance or the method is invalid, and the answer is empty.
  absl::Status error{};
  Answer answer{};
  Ticks cost_scale = 1;  ///< Ticks in one unit of cost.
  Clock::duration setup_time{};
  std::string read_as{};  ///< Such as "4×4 tiles, blank last".
  std::optional<Lengths> lengths{};
  /// What decides between solutions of equal cost, such as "moves", if anything does. Then an
  /// answer is `optimal` only if that is proved too, and has a bound of 1 if only its cost is.
  std::string second_count{};
};

struct Verification {
  Identity identity;
  std::string problem;                        ///< Empty if the solution is valid.
  Fraction cost;                              ///< Of the moves that were legal.
  std::optional<std::size_t> first_bad_move;  ///< Counted from 1.
  std::optional<Lengths> lengths{};           ///< Of a valid solution.
};

/// One method's run in a comparison.
struct ComparedRun {
  std::string label;
  Record record{};
  Estimate start_estimate{};
  std::size_t depth = 0;
  std::size_t memory_bytes = 0;
  std::optional<std::uint64_t> expanded_below_optimum{};
};

/// Every method's run on one instance. If that cannot be set up, there is one run, with no label.
struct ComparisonRecord {
  std::vector<ComparedRun> runs;
  std::optional<Ticks> optimum{};
  std::vector<std::string> heuristics{};  ///< Those of `dominance`.
  Dominance dominance{};
};

/// The record has the instance, the notes, and any error or limit. A NotFound status in place of
/// the findings says that there is no solution to study.
template <typename Findings>
struct Analysis {
  Record record;
  absl::StatusOr<Findings> findings;
};

/// A path whose first state's estimate is more than the path's cost plus `estimate_after`.
struct AuditWitness {
  Path path;
  Estimate estimate;
  Estimate estimate_after;
};

struct AuditFindings : AuditSummary {
  std::string heuristic;
  std::optional<AuditWitness> overestimate;
  std::optional<AuditWitness> inconsistency;
};

struct SweepFindings {
  std::string heuristic;
  Sweep sweep;
  Answer optimal;  ///< What it was measured against.
};

/// A run beside an optimal path, and why they differ or do not.
struct ExplainedRun {
  Answer run;
  Path returned;
  Path optimal;
  Cause cause = Cause::guaranteed;
  std::optional<WaitingNode> waiting;  ///< If the run is not optimal.
  std::optional<Lengths> lengths{};    ///< Of the run's solution.
};

}  // namespace lodestar::engine

// An instance as the analyses see it, without its puzzle's types. `PuzzleLab` implements it once
// for every puzzle.

#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/cli/detail/answer.hpp>
#include <lodestar/cli/detail/lab/figure.hpp>
#include <lodestar/cli/detail/lab/trace.hpp>
#include <lodestar/cli/detail/plan.hpp>
#include <lodestar/solver/analysis/audit_report.hpp>
#include <lodestar/solver/analysis/cause.hpp>
#include <lodestar/solver/analysis/sweep_report.hpp>
#include <lodestar/solver/analysis/trial.hpp>

namespace lodestar::cli::detail {

/// A Witness. Estimates are in ticks.
struct Evidence {
  Path path;
  Estimate estimate;
  Estimate estimate_after;
};

struct AuditRequest {
  Expression heuristic;
  AuditOptions options;
  /// The moves of a good solution, or none, for a sample to surround.
  std::function<std::vector<std::string>()> solution;
  /// If set, is shown each state checked: its cell if it has one, its estimate and its cost.
  std::function<void(std::optional<Spot>, const Estimate&, std::optional<Ticks>)> visit;
};

struct AuditFindings : AuditSummary {
  std::optional<Evidence> overestimate;
  std::optional<Evidence> inconsistency;
  bool had_tolerance = false;
};

/// An Explanation.
struct Diagnosis {
  Answer run;
  Path returned;
  std::optional<Path> optimal;
  std::optional<Cause> cause;
  std::optional<WaitingNode> waiting;
};

/// Every error is as for `Instance::solve`.
class Lab {
 public:
  virtual ~Lab() = default;

  /// What `solve` gives A* when the user names no heuristic.
  virtual Expression usual_heuristic() const = 0;
  /// One that is admissible, and about the strongest.
  virtual Expression best_heuristic() const = 0;
  /// What to say of an optimum that `best_heuristic` proved, in a study of another heuristic.
  virtual std::vector<std::string> notes_on_optimum(const Expression& /*studied*/) const {
    return {};
  }
  /// Those that apply to this instance, besides `zero`, about weakest first.
  virtual std::vector<std::string> heuristic_names() const = 0;

  /// What all states share, as a JSON object.
  virtual std::string instance_json() const = 0;
  virtual Scene scene() const = 0;

  virtual absl::StatusOr<Declaration> declaration(const Expression& heuristic,
                                                  const Limits& limits) = 0;
  virtual bool has_unit_costs() const = 0;
  /// The states along a valid solution.
  virtual Path follow(std::span<const std::string> moves) const = 0;

  /// Runs any of the algorithms that every puzzle has. It fills in `trial` and `trace` if given.
  virtual absl::StatusOr<Answer> search(const Plan& plan, Trial* trial = nullptr,
                                        Trace* trace = nullptr) = 0;
  /// On a sample of the states that the searches with a trial have expanded.
  virtual absl::StatusOr<Dominance> dominance(std::span<const Expression> heuristics,
                                              const Limits& limits) = 0;
  virtual absl::StatusOr<AuditFindings> audit(const AuditRequest& request) = 0;
  virtual absl::StatusOr<Sweep> sweep(const Expression& heuristic, const SweepOptions& options) = 0;
  virtual absl::StatusOr<Diagnosis> explain(const Plan& plan) = 0;

  /// What the user should know about the heuristics, since the last call.
  virtual std::vector<std::string> take_notes() = 0;
  virtual void add_notes(const std::vector<std::string>& notes) = 0;
};

using OpenedLab = absl::StatusOr<std::unique_ptr<Lab>>;

}  // namespace lodestar::cli::detail

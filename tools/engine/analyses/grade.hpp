// Audits and runs many external heuristics on the same instances.

#pragma once

#include <lodestar/engine/analyses/grading/rubric.hpp>
#include <lodestar/engine/analyses/grading/submission.hpp>
#include <lodestar/engine/detail/task.hpp>

namespace lodestar::engine::detail {

/// The first that applies.
enum class GradeResult {
  fail,      ///< What is required is refuted.
  error,     ///< It could not be run.
  ungraded,  ///< It has an obstacle.
  unstable,  ///< It gave two answers for one state.
  slow,      ///< Its audit ran out of time.
  pass,
};

const char* result_name(GradeResult result);

struct Gradebook {
  std::vector<Grade> grades;
  bool requires_consistency = false;
  std::size_t most_states = 0;  ///< For each audit.
  Rubric rubric;
  /// Is told how many submissions are through with the current instance, on any thread.
  std::function<void(std::size_t)> progress;

  std::size_t instances = 0;
  bool lacks_instances = false;  ///< Some could not be used, so totals cannot earn points.
  Effort zero;
  Effort best;
  std::string best_name;

  /// Grades every submission on one more instance, on the threads of the task's executor.
  absl::Status add(Task task, bool in_batch);
  /// False if an interrupt kept it from some instance.
  bool is_complete(const Grade& grade) const {
    return !grade.has_run() || grade.instances == instances;
  }

  const char* requirement() const { return requires_consistency ? "consistent" : "admissible"; }
  Verdict required_verdict(const Grade& grade) const {
    return requires_consistency ? grade.consistent : grade.admissible;
  }
  GradeResult result_of(const Grade& grade) const;
  /// Only a proof earns points. Those for expansions need a proof of what is required.
  bool earns(const Grade& grade, const Criterion& criterion) const;
  /// Empty with no rubric, and if they might be too few through no fault of the submission.
  std::optional<double> points_of(const Grade& grade) const;
  double most_points() const;
  Fields fields_of(const Grade& grade) const;
};

/// A submission that has not run to the end keeps only a refutation.
std::optional<Verdict> verdict_of(const Grade& grade, Verdict verdict);
/// Why it has no full audit. Empty if nothing went wrong.
std::string failure_text(const Grade& grade);

}  // namespace lodestar::engine::detail

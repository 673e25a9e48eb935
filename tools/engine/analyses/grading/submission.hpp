// A heuristic that was handed in, and what has been found out about it.

#pragma once

#include <lodestar/engine/detail/search/search_space.hpp>

namespace lodestar::engine::detail {

/// An external heuristic whose answers are of use one by one, even if a later one fails.
class StreamedHeuristic : public ExternalHeuristic {
 public:
  /// Gives `take` each answer in turn. Once that gives false, nothing more may be asked.
  virtual absl::Status answer(std::span<const std::string> states, const Limits& limits,
                              absl::FunctionRef<bool(double)> take) = 0;

  absl::StatusOr<std::vector<double>> estimate(std::span<const std::string> states,
                                               const Limits& limits) final;
};

/// Starts it afresh, for an instance that is described in JSON.
using SubmissionStarter =
    std::function<absl::StatusOr<std::unique_ptr<StreamedHeuristic>>(const std::string& instance)>;

/// Expansions, summed over the instances.
struct Effort {
  std::uint64_t expanded = 0;
  bool was_stopped = false;

  void add(const absl::StatusOr<Answer>& answer);
};

/// An overestimate if the heuristic is not admissible, and otherwise an inconsistent arc.
struct Counterexample {
  AuditWitness witness;
  std::shared_ptr<const Scene> scene;
  std::string instance;  ///< Empty unless there are several.
};

/// One submission, over all the instances so far.
struct Grade {
  std::string name;
  SubmissionStarter start;
  std::string error;  ///< Not empty if it could not be run.
  std::size_t instances = 0;
  Verdict admissible = Verdict::proved;
  Verdict consistent = Verdict::proved;
  std::optional<Counterexample> counterexample;
  /// The largest of any audit, in the user's units.
  double forgiven_excess = 0;
  double doubtful_excess = 0;
  Effort effort;

  std::uint64_t states = 0;  ///< That were to be checked.
  std::uint64_t states_checked = 0;
  bool was_sampled = false;    ///< Some instance has more states than those.
  bool is_slow = false;        ///< The time limit cut an audit short.
  std::string instability;     ///< Two answers for one state, in words.
  std::optional<Limit> limit;  ///< The last that stopped an audit or a search.
  /// What kept it from being examined, through no fault of its own.
  absl::Status obstacle;
  /// The mean over the instances, as long as each audit knows its own.
  std::optional<double> tightness = 0;

  Clock::duration setup_time{};   ///< From its starts to their first answers.
  Clock::duration answer_time{};  ///< For the audits' other answers, which are so many:
  std::uint64_t timed_answers = 0;
  Rows notes;  ///< What it has printed, and what was passed over in it.

  bool has_run() const { return error.empty() && obstacle.ok(); }
  std::optional<double> seconds_per_state() const;
};

}  // namespace lodestar::engine::detail

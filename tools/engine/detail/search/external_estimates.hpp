#pragma once

#include <optional>

#include <absl/status/status.h>
#include <boost/unordered/unordered_flat_map.hpp>

#include <lodestar/engine/host.hpp>
#include <lodestar/solver/analysis/audit_report.hpp>

namespace lodestar::engine::detail {

/// How far an external heuristic may be off through rounding, in the user's units.
inline constexpr double kExternalTolerance = 1e-6;

/// An external heuristic's numbers as exact ticks. Whatever it does wrong is thrown as a Failure.
class ExternalEstimates {
 public:
  /// `most_path_cost` is the most ticks that a cheapest path can cost. With no heuristic, it serves
  /// to convert answers.
  ExternalEstimates(std::unique_ptr<ExternalHeuristic> heuristic, Ticks cost_scale,
                    Ticks most_path_cost);

  /// In ticks times `denominator()`. Empty for a dead end.
  std::optional<Ticks> estimate(const std::string& state);
  /// Asks about many states at once, which is several times faster than one by one.
  void foresee(std::vector<std::string> states);
  /// What `estimate` makes of an answer.
  std::optional<Ticks> steps_of(double value) const;
  Ticks denominator() const { return denominator_; }
  Declaration declaration() const { return heuristic_ ? heuristic_->declaration() : kUndeclared; }
  /// In ticks.
  Tolerance tolerance() const;
  std::vector<std::string> take_notes() { return heuristic_->take_notes(); }

  Limits limits;

 private:
  std::unique_ptr<ExternalHeuristic> heuristic_;
  Ticks cost_scale_;
  Ticks denominator_ = 1;
  absl::Status failure_;
  // So that a state costs one question, as far as memory allows.
  boost::unordered_flat_map<std::string, std::optional<Ticks>> answers_;
  std::size_t answer_bytes_ = 0;
};

}  // namespace lodestar::engine::detail

// Costs that had to be rounded up to whole ticks, and what is then still proved.
//
// Suppose that rounding has raised no cost that a search met by more than a factor r. The search is
// one on the problem that has just those costs raised. A heuristic that is admissible or consistent
// stays so there, and the optimum is at most r times the true one. So a lower bound holds for the
// true costs once it is divided by r.

#pragma once

#include <string>
#include <vector>

#include <lodestar/engine/records.hpp>
#include <lodestar/heuristics/expression.hpp>

namespace lodestar::engine::detail {

class CostRounding {
 public:
  explicit CostRounding(Ticks ticks_per_unit) : scale(ticks_per_unit) {}

  /// A cost of `whole` + `rest` ticks was rounded up. `rest` is between 0 and 1.
  void add_cost(Ticks whole, double rest);
  /// An estimate was rounded down, by less than a tick.
  void add_estimate() { ++rounded_estimates_; }

  bool has_changed_costs() const { return excess_ > 0; }
  std::uint64_t rounded_estimates() const { return rounded_estimates_; }
  /// Each leaves what holds for the true costs. `ticks_per_unit` is the problem's.
  void weaken(Proof& proof) const;
  void weaken(Answer& answer, Ticks ticks_per_unit) const;
  /// `rounded_before` is what `rounded_estimates` gave before the audit.
  void weaken(AuditFindings& audit, const Expression& heuristic,
              std::uint64_t rounded_before) const;
  /// If anything was rounded.
  void add_note(std::vector<std::string>& notes) const;

  const Ticks scale;

 private:
  /// At least r. Empty if that is too large to be of use.
  std::optional<Fraction> factor() const;

  std::uint64_t rounded_estimates_ = 0;
  double excess_ = 0;  // r - 1.
};

}  // namespace lodestar::engine::detail

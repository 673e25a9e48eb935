#include <algorithm>
#include <cfloat>

#include <lodestar/engine/detail/output/text.hpp>
#include <lodestar/engine/detail/search/cost_rounding.hpp>
#include <lodestar/heuristics/detail/answers.hpp>

namespace lodestar::engine::detail {
namespace {

/// An expression loses less than this many ticks if each name in it loses less than one.
double most_lost_by(const Expression& heuristic) {
  double lost = heuristic.kind == Expression::Kind::name ? 1 : 0;
  for (const Expression& operand : heuristic.operands) {
    const double part = most_lost_by(operand);
    lost = heuristic.kind == Expression::Kind::max ? std::max(lost, part) : lost + part;
  }
  return heuristic.kind == Expression::Kind::multiple ? lost * to_double(heuristic.number) : lost;
}

/// Whether the arc is inconsistent even if the estimate at its end was `lost` ticks higher.
bool is_beyond_rounding(const AuditWitness& arc, double lost) {
  if (!arc.estimate || !arc.estimate_after) return true;
  const auto ticks = [](Fraction h) {
    return static_cast<long double>(h.numerator()) / h.denominator();
  };
  return ticks(*arc.estimate) - ticks(*arc.estimate_after) - arc.path.cost >= lost;
}

}  // namespace

void CostRounding::add_cost(Ticks whole, double rest) {
  const double added = std::max(1 - rest, DBL_EPSILON);
  excess_ = std::max(excess_, added / (static_cast<double>(whole) + rest));
}

std::optional<Fraction> CostRounding::factor() const {
  constexpr Ticks kSteps = 1'000'000'000;
  if (excess_ > 1e6) return std::nullopt;
  return Fraction(kSteps + static_cast<Ticks>(excess_ * (1 + 1e-9) * kSteps) + 1, kSteps);
}

void CostRounding::weaken(Proof& proof) const {
  if (!has_changed_costs() || !proof.bound) return;
  const std::optional<Fraction> bound = factor() ? product(*proof.bound, *factor()) : std::nullopt;
  proof = bound ? Proof{Guarantee::bounded, bound, Reason::lower_bound}
                : Proof{.reason = Reason::no_lower_bound};
}

void CostRounding::weaken(Answer& answer, Ticks ticks_per_unit) const {
  if (!has_changed_costs()) return;
  if (answer.lower_bound) {
    const Priority ticks = lodestar::detail::ticks_of(*answer.lower_bound, ticks_per_unit);
    const std::optional<Fraction> r = factor();
    answer.lower_bound = Fraction(
        r ? static_cast<Ticks>(ticks * r->denominator() / r->numerator()) : 0, ticks_per_unit);
  }
  for (Improvement<Fraction>& step : answer.improvements) {
    Proof proof{.bound = step.bound};
    weaken(proof);
    step.bound = proof.bound;
  }
  if (answer.bound) lodestar::detail::prove_by_lower_bound(answer);
}

// Any rounding can hide a fault. It invents no overestimate, but it can invent an inconsistent arc
// by lowering the estimate at its end.
void CostRounding::weaken(AuditFindings& audit, const Expression& heuristic,
                          std::uint64_t rounded_before) const {
  const bool has_changed_estimates = rounded_estimates_ > rounded_before;
  if (!has_changed_costs() && !has_changed_estimates) return;
  for (Verdict* verdict : {&audit.admissible, &audit.consistent}) {
    if (*verdict == Verdict::proved) *verdict = Verdict::unrefuted;
  }
  if (has_changed_estimates && audit.inconsistency &&
      !is_beyond_rounding(*audit.inconsistency, most_lost_by(heuristic))) {
    audit.inconsistency.reset();
    audit.inconsistent_arcs = 0;
    audit.consistent = audit.admissible;
  }
}

void CostRounding::add_note(std::vector<std::string>& notes) const {
  if (!has_changed_costs() && rounded_estimates_ == 0) return;
  const std::string steps = absl::StrCat("whole steps of 1/", grouped(scale), " (the cost_scale)");
  if (!has_changed_costs()) return notes.push_back("estimates were rounded down to " + steps);
  notes.push_back(
      absl::StrCat("costs were rounded up, and estimates down, to ", steps,
                   "; a guarantee allows for that, and the other findings are for the rounded "
                   "numbers"));
}

}  // namespace lodestar::engine::detail

#include <array>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/proof_text.hpp>

namespace lodestar::cli::detail {
namespace {

std::string floor_text(const Answer& answer, Ticks scale) {
  return absl::StrCat("no solution costs less than ",
                      cost_text(answer.lower_bound.value_or(0), scale));
}

}  // namespace

std::string cost_text(Ticks cost, Ticks scale) { return to_decimal(Fraction(cost, scale)); }

std::string estimate_text(const Estimate& estimate, Ticks scale) {
  if (!estimate) return "inf";
  const std::optional<Fraction> exact = product(*estimate, {1, scale});
  return exact ? to_decimal(*exact)
               : cost_text(estimate->numerator() / estimate->denominator(), scale);
}

std::string method_text(const Answer& answer) {
  std::string text = answer.algorithm;
  if (!answer.heuristic.empty() && answer.heuristic != "zero")
    absl::StrAppend(&text, " with ", answer.heuristic);
  if (answer.weight.value_or(1) != 1)
    absl::StrAppend(&text, ", weight ", to_decimal(*answer.weight));
  return text;
}

std::string limit_text(Limit limit) {
  constexpr std::array kCauses = {"the time limit", "the memory limit", "the node limit",
                                  "an interrupt"};
  return kCauses[static_cast<int>(limit)];
}

std::string reason_text(const Answer& answer, Ticks scale) {
  const std::string& h = answer.heuristic;
  switch (answer.proof.reason) {
    case Reason::admissible:
      return h == "zero" ? "every cheaper path was tried" : h + " never overestimates";
    case Reason::weight:
      return "the weight is " + to_decimal(answer.weight.value_or(1));
    case Reason::heuristic_factor:
      return h + ", as weighted, may overestimate by that factor";
    case Reason::unit_costs:
      return "every move costs 1 and every shorter path was tried";
    case Reason::lower_bound:
      return floor_text(answer, scale);
    case Reason::not_admissible:
      return h + " may overestimate here";
    case Reason::no_reopening:
      return "reopening is off and " + h + " is not known to be consistent";
    case Reason::early_goal_test:
      return "the goal is accepted when generated, before cheaper paths are ruled out";
    case Reason::order_ignores_cost:
      return answer.algorithm + " does not weigh what a path costs";
    case Reason::no_lower_bound:
      return "no lower bound was proved";
    case Reason::declaration_refuted:
      return h + " overestimated, against its declaration";
    case Reason::no_solution:
      break;
  }
  return "no solution was found";
}

std::string proof_text(const Answer& answer, Ticks scale) {
  const bool has_floor = answer.lower_bound.value_or(0) > 0;
  if (answer.outcome == Outcome::unsolvable) return "There is no solution.";
  if (answer.outcome == Outcome::limit) {
    return has_floor ? absl::StrCat("Only that ", floor_text(answer, scale), ".") : "Nothing.";
  }
  const std::string reason = reason_text(answer, scale);
  switch (answer.proof.guarantee) {
    case Guarantee::optimal:
      return absl::StrCat("The cost is optimal, because ", reason, ".");
    case Guarantee::bounded:
      return absl::StrCat("The cost is at most ", to_decimal(*answer.proof.bound, Rounding::up),
                          " times the optimum, because ", reason, ".");
    case Guarantee::none:
      break;
  }
  return absl::StrCat("The cost may not be optimal, because ", reason,
                      has_floor ? "; " + floor_text(answer, scale) : "", ".");
}

}  // namespace lodestar::cli::detail

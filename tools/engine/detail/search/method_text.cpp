#include <absl/strings/str_cat.h>

#include <lodestar/engine/detail/output/text.hpp>
#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/engine/detail/search/plan.hpp>

namespace lodestar::engine::detail {
namespace {

bool is_bidirectional(const Answer& answer) {
  const Algorithm* algorithm = find_algorithm(answer.algorithm);
  return algorithm != nullptr && algorithm->loop == Loop::bidirectional;
}

}  // namespace

std::string lower_bound_text(const Answer& answer) {
  return "no solution costs less than " +
         to_decimal(answer.lower_bound.value_or(0), Rounding::down);
}

std::string method_text(const Answer& answer) {
  std::string text = answer.algorithm;
  if (!answer.heuristic.empty() && answer.heuristic != kZero.name)
    absl::StrAppend(&text, " with ", answer.heuristic);
  if (answer.weight.value_or(1) != 1)
    absl::StrAppend(&text, ", weight ", to_decimal(*answer.weight));
  return text;
}

std::string reason_text(const Answer& answer) {
  const std::string h = heuristic_phrase(answer.heuristic);
  switch (answer.reason) {
    case Reason::admissible:
      if (answer.heuristic != kZero.name && is_bidirectional(answer)) return h + " is consistent";
      return answer.heuristic == kZero.name ? "every cheaper path was tried"
                                            : h + " never overestimates";
    case Reason::weight:
      return "the weight is " + to_decimal(answer.weight.value_or(1));
    case Reason::heuristic_factor:
      return absl::StrCat(h, answer.weight.value_or(1) == 1 ? "" : ", with its weight,",
                          " is at most ", to_decimal(answer.bound.value_or(1), Rounding::up),
                          " times the true cost");
    case Reason::unit_costs:
      return "every move costs 1 and every shorter path was tried";
    case Reason::lower_bound:
      return lower_bound_text(answer);
    case Reason::not_admissible:
      return h + " may overestimate here";
    case Reason::no_reopening:
      return "reopening is off and " + h + " is not known to be consistent";
    case Reason::early_goal_test:
      return absl::StrCat(is_bidirectional(answer) ? "the first meeting is accepted"
                                                   : "the goal is accepted when generated",
                          ", before cheaper paths are ruled out");
    case Reason::order_ignores_cost:
      return answer.algorithm + " ignores what a path costs";
    case Reason::no_lower_bound:
      return "no lower bound was proved";
    case Reason::declaration_refuted:
      return h + " overestimated, although it was declared admissible";
    case Reason::not_consistent:
      return answer.algorithm + " search needs a consistent heuristic, and this one may not be";
    case Reason::needs_reopening:
      return "reopening is off, and " + answer.algorithm + " needs it to keep its bound";
    case Reason::depth_limit:
      return "the depth limit cut off a path that might have been cheaper";
    case Reason::store_limit:
      return "a path that might have been cheaper did not fit in --store-limit nodes";
    case Reason::beam_width:
      return "the beam left out a path that might have been cheaper";
    case Reason::no_solution:
      break;
  }
  return "no solution was found";
}

}  // namespace lodestar::engine::detail

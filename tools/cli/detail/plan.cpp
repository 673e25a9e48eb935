#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

#include <lodestar/cli/detail/plan.hpp>
#include <lodestar/cli/detail/proof_text.hpp>
#include <lodestar/cli/detail/suggest.hpp>
#include <lodestar/solver/anytime.hpp>

namespace lodestar::cli::detail {

bool is_uninformed(absl::string_view algorithm) {
  return algorithm == "dijkstra" || algorithm == "ucs" || algorithm == "bfs" || algorithm == "dfs";
}

bool is_weighted(absl::string_view algorithm) {
  return !is_uninformed(algorithm) && algorithm != "greedy";
}

absl::StatusOr<int> whole_argument(const Expression& call, int usual, int most) {
  int number = usual;
  if (!call.argument ||
      (absl::SimpleAtoi(*call.argument, &number) && number >= 1 && number <= most))
    return number;
  return absl::InvalidArgumentError(
      absl::StrCat(call.name, "(K) takes a whole number from 1 to ", most));
}

absl::StatusOr<std::vector<std::string>> rules_switched_off(absl::string_view what,
                                                            const Settings& settings,
                                                            std::vector<std::string> rules) {
  const std::vector<std::string> words =
      absl::StrSplit(settings.without.value_or(""), absl::ByAnyChar(", "), absl::SkipEmpty());
  rules.emplace_back("all");
  for (const std::string& word : words) {
    if (std::ranges::count(rules, word) == 0) return unknown_name(what, word, rules);
  }
  return std::ranges::count(words, "all") > 0 ? rules : words;
}

absl::Status check_flags(const Settings& settings) {
  const std::string& algorithm = settings.algorithm;
  const auto useless = [&](absl::string_view flag) {
    return absl::InvalidArgumentError(absl::StrCat("--algorithm ", algorithm, " has no use for ",
                                                   flag,
                                                   "; leave it out, or use --algorithm astar"));
  };
  if (settings.optimal && settings.fast) {
    return absl::InvalidArgumentError("give --optimal or --fast, not both");
  }
  if (is_uninformed(algorithm) && settings.heuristic && settings.heuristic->name != "zero") {
    return useless("--heuristic");
  }
  if (!is_weighted(algorithm) && settings.weight.value_or(1) != 1) return useless("--weight");
  if (algorithm == "idastar" && settings.tie_break) return useless("--tie-break");
  if ((algorithm == "idastar" || algorithm == "anytime") && settings.no_reopen)
    return useless("--no-reopen");
  if (algorithm == "anytime" && settings.goal_test == GoalTest::generate)
    return useless("--goal-test generate");
  if (algorithm == "anytime" && settings.optimal) return useless("--optimal");
  return absl::OkStatus();
}

Plan make_plan(const Settings& settings, const Limits& limits, const Defaults& defaults) {
  Plan plan{.algorithm = settings.algorithm == "ucs" ? "dijkstra" : settings.algorithm,
            .heuristic = settings.heuristic.value_or(defaults.heuristic),
            .options = {.weight = settings.weight.value_or(1),
                        .tie_break = settings.tie_break,
                        .reopen = !settings.no_reopen,
                        .goal_test = settings.goal_test.value_or(GoalTest::expand),
                        .limits = limits},
            .must_be_optimal = settings.optimal,
            .judge_by_lower_bound = settings.fast};
  if (plan.algorithm == "auto") {
    plan.algorithm = settings.leaves_method_open() ? defaults.algorithm : "astar";
  }
  if (settings.fast && settings.leaves_method_open() && defaults.fast_weight) {
    plan.algorithm = "astar";
    plan.options.weight = *defaults.fast_weight;
    plan.options.reopen = false;
  }
  if (is_uninformed(plan.algorithm)) plan.heuristic = {"zero"};
  if (plan.algorithm == "anytime" && plan.options.weight <= 1)
    plan.options.weight = kFirstAnytimeWeight;
  if (plan.algorithm == "greedy") plan.options.order = Order::greedy;
  if (plan.algorithm == "bfs") plan.options.order = Order::breadth_first;
  if (plan.algorithm == "dfs") plan.options.order = Order::depth_first;
  return plan;
}

absl::Status check_plan(const Plan& plan, const Declaration& heuristic, bool unit_costs) {
  if (!plan.must_be_optimal) return absl::OkStatus();
  Answer answer = blank_answer(plan);
  answer.proof = prove(heuristic, plan.options, unit_costs);
  if (answer.proof.guarantee == Guarantee::optimal) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("--optimal cannot be met, because ", reason_text(answer, 1)));
}

Answer blank_answer(const Plan& plan) {
  return {
      .algorithm = plan.algorithm,
      .heuristic = plan.heuristic.to_string(),
      .weight = is_weighted(plan.algorithm) ? std::optional(plan.options.weight) : std::nullopt};
}

absl::StatusOr<Answer> stopped_in_setup(const Plan& plan, const absl::Status& status) {
  Answer answer = blank_answer(plan);
  answer.limit = limit_of(status);
  if (!answer.limit) return status;
  return answer;
}

}  // namespace lodestar::cli::detail



#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/engine/detail/search/plan.hpp>
#include <lodestar/heuristics/detail/answers.hpp>
#include <lodestar/solver/anytime.hpp>

namespace lodestar::engine::detail {

namespace {

/// Only the run shows whether a path was cut off that might have been cheaper.
void withhold_if_cut_off(Answer& answer) {
  for (const auto& [reason, limit] : {std::pair(Reason::depth_limit, Limit::depth),
                                      {Reason::store_limit, Limit::memory},
                                      {Reason::beam_width, Limit::width}}) {
    if (answer.reason != reason) continue;
    answer.notes.push_back(absl::StrCat("--optimal refuses a solution of cost ",
                                        to_decimal(answer.cost), ", because ",
                                        reason_text(answer)));
    lodestar::detail::withdraw_solution(answer, limit);
  }
}

/// Each has its value if that is the reason.
Rows useless_flags(const Method& method) {
  const Algorithm& algorithm = algorithm_of(method);
  const std::initializer_list<std::pair<const char*, bool>> useless = {
      {"--heuristic",
       !algorithm.is_informed && method.heuristic.value_or(kZero).name != kZero.name},
      {"--weight", !algorithm.is_weighted && method.weight.value_or(1) != 1},
      {"--tie-break", !algorithm.takes_tie_break && method.tie_break},
      {"--no-reopen", method.no_reopen && !algorithm.takes_no_reopen},
      {"--goal-test generate",
       !algorithm.takes_early_goal_test && method.goal_test == GoalTest::generate},
      {"--optimal", algorithm.improves() && method.optimal},
      {"--tree", method.tree && !algorithm.takes_tree()},
      {"--depth-limit", method.depth_limit && !algorithm.takes_depth_limit()},
      {"--store-limit", method.store_limit && algorithm.loop != Loop::smastar},
      {"--beam-width", method.beam_width && algorithm.loop != Loop::beam},
      {"--focal-heuristic", method.focal_heuristic && algorithm.loop != Loop::focal},
      {"--successors", method.successors && algorithm.skips_states},
      {"--undo-moves", method.undo_moves && algorithm.skips_states}};
  Rows flags;
  for (const auto& [flag, is_useless] : useless) {
    if (is_useless) flags.emplace_back(flag);
  }
  return flags;
}

}  // namespace

const Algorithm& algorithm_of(const Method& method) { return *find_algorithm(method.algorithm); }

bool has_teaching_switch(const Method& method) {
  return method.tie_break || method.no_reopen || method.goal_test || method.tree ||
         method.depth_limit || method.successors || method.undo_moves;
}

bool is_open(const Method& method) {
  return algorithm_of(method).is_automatic && !method.heuristic && !method.weight &&
         !has_teaching_switch(method) && !method.store_limit && !method.beam_width &&
         !method.focal_heuristic;
}

Aim aim_of(const Method& method) {
  if (method.fast) return Aim::fast;
  return method.optimal ? Aim::optimal : Aim::optimal_or_fast;
}

absl::Status check_method(const Method& method) {
  if (method.optimal && method.fast)
    return absl::InvalidArgumentError("give --optimal or --fast, not both");
  if (method.weight.value_or(1) < 0) return absl::InvalidArgumentError("--weight is negative");
  if (const Rows flags = useless_flags(method); !flags.empty()) {
    const Algorithm* taker = std::ranges::find_if(kAlgorithms, [&](const Algorithm& other) {
      Method changed = method;
      changed.algorithm = other.name;
      return !other.is_automatic && std::ranges::count(useless_flags(changed), flags[0]) == 0;
    });
    return absl::InvalidArgumentError(
        absl::StrCat("--algorithm ", method.algorithm, " has no use for ", flags[0],
                     "; leave it out, or use --algorithm ", taker->name));
  }
  if (algorithm_of(method).takes_weight_as_bound() && method.weight.value_or(1) < 1) {
    return absl::InvalidArgumentError(
        absl::StrCat("for ", method.algorithm,
                     " the weight is the bound on the cost, so it must be at least 1"));
  }
  if (method.no_reopen && (method.tree || method.depth_limit)) {
    return absl::InvalidArgumentError(
        method.tree ? "--tree has no closed list, so --no-reopen has nothing to act on"
                    : "--depth-limit must expand a state again if a shorter path reaches it; leave "
                      "out --no-reopen");
  }
  return absl::OkStatus();
}

Plan make_plan(const Method& method, const Limits& limits, const Defaults& defaults) {
  Plan plan{.algorithm = &algorithm_of(method),
            .heuristic = method.heuristic.value_or(defaults.heuristic),
            .options = {.weight = method.weight.value_or(1),
                        .tie_break = method.tie_break,
                        .reopen = !method.no_reopen,
                        .goal_test = method.goal_test.value_or(GoalTest::expand),
                        .limits = limits,
                        .depth_limit = method.depth_limit,
                        .store_limit = method.store_limit.value_or(Options{}.store_limit),
                        .beam_width = method.beam_width.value_or(Options{}.beam_width)},
            .must_be_optimal = method.optimal,
            .proves_by_lower_bound = method.fast,
            .is_tree = method.tree,
            .conventions = {method.successors.value_or(SuccessorOrder::given), method.undo_moves},
            .focal_heuristic = method.focal_heuristic};
  // A cycle would keep tree search going until it had filled the memory.
  constexpr std::uint64_t kTreeNodes = 1'000'000;
  plan.has_default_node_limit =
      method.tree && limits.nodes == Limits{}.nodes && limits.deadline == Limits{}.deadline;
  if (plan.has_default_node_limit) plan.options.limits.nodes = kTreeNodes;
  if (plan.algorithm->is_automatic) plan.algorithm = is_open(method) ? defaults.algorithm : &kAStar;
  if (method.fast && is_open(method) && defaults.fast_weight) {
    plan.algorithm = &kAStar;
    plan.options.weight = *defaults.fast_weight;
    plan.options.reopen = false;
  }
  if (!plan.algorithm->is_informed) plan.heuristic = kZero;
  if (plan.algorithm->improves() && plan.options.weight <= 1)
    plan.options.weight = kFirstAnytimeWeight;
  plan.options.order = plan.algorithm->order;
  return plan;
}

absl::StatusOr<Answer> carry_out(const Plan& plan, const Declaration& heuristic, bool unit_costs,
                                 absl::FunctionRef<absl::StatusOr<Answer>()> search) {
  if (plan.must_be_optimal) {
    const Answer promise = promise_of(plan, heuristic, unit_costs);
    if (promise.guarantee != Guarantee::optimal)
      return absl::InvalidArgumentError("--optimal cannot be met, because " + reason_text(promise));
  }
  absl::StatusOr<Answer> answer = with_method(plan, search());
  if (!answer.ok()) return answer;
  if (plan.proves_by_lower_bound) lodestar::detail::prove_by_lower_bound(*answer);
  if (plan.must_be_optimal) withhold_if_cut_off(*answer);
  if (plan.has_default_node_limit && answer->limit == Limit::nodes)
    answer->notes.emplace_back(kUsedUpNote);
  return answer;
}

absl::StatusOr<Answer> with_method(const Plan& plan, absl::StatusOr<Answer> answer) {
  return lodestar::detail::with_method(
      std::move(answer), plan.algorithm->name, plan.heuristic.to_string(),
      plan.algorithm->is_weighted ? std::optional(plan.options.weight) : std::nullopt);
}

Answer promise_of(const Plan& plan, const Declaration& heuristic, bool unit_costs) {
  return *with_method(plan, Answer{prove(heuristic, plan.options, unit_costs)});
}

}  // namespace lodestar::engine::detail

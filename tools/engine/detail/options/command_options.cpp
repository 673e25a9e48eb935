#include <ranges>

#include <absl/strings/match.h>

#include <lodestar/engine/analyses/entries.hpp>
#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/engine/detail/search/plan.hpp>
#include <lodestar/solver/analysis/audit_report.hpp>

namespace lodestar::engine::detail {
namespace {

/// The puzzles' own. Those that claim a file last are the commonest, and go first.
OptionList options_under(absl::string_view heading, Kinds kinds) {
  OptionList options;
  for (const PuzzleKind& kind : kinds | std::views::reverse) add_new(options, kind.options);
  std::erase_if(options, [&](const Option& option) { return option.heading != heading; });
  return options;
}

/// Two more lines for a message: the expression, and a caret where `call` first stands in it.
std::string caret_under(const Expression& call, const Expression& expression) {
  const std::string text = expression.to_string();
  const std::string word = call.to_string();
  const auto is_boundary = [&](std::size_t i) {
    return i >= text.size() || absl::StrContains("(),+*/", text[i]);
  };
  std::size_t place = text.find(word);
  while (place < text.size() && !(is_boundary(place - 1) && is_boundary(place + word.size())))
    place = text.find(word, place + 1);
  return absl::StrCat("\n  ", text, "\n  ", std::string(std::min(place, text.size()), ' '), "^");
}

/// A lone name is checked later, against those of the file's puzzle.
Option heuristic_option(Kinds kinds, Option option = kHeuristic) {
  option.choices = heuristic_names(kinds);
  option.check = [names = option.choices](const std::string& text) {
    const absl::StatusOr<Expression> expression = parse_heuristic(text);
    if (!expression.ok() || expression->kind == Expression::Kind::name) return expression.status();
    for (const Expression& call : expression->names()) {
      if (std::ranges::count(names, call.name) > 0) continue;
      return absl::InvalidArgumentError(absl::StrCat(
          unknown_name("heuristic", call.name, names).message(), caret_under(call, *expression)));
    }
    return absl::OkStatus();
  };
  return option;
}

}  // namespace

OptionList puzzle_options(Kinds kinds) {
  return options_under(kInstancesHeading, kinds) + options_under(kSwitchesHeading, kinds);
}

OptionList reading_options(Kinds kinds) {
  OptionList options = OptionList{kSelect} + options_under(kInstancesHeading, kinds);
  if (kinds.size() > 1) options.insert(options.begin(), one_of(kPuzzle, names_of(kinds)));
  return options;
}

Option algorithm_option(const Rows& names) {
  Option option = one_of(kAlgorithm, names);
  option.check = [check = option.check](const std::string& text) {
    return check(spelled_out(text));
  };
  return option;
}

OptionList method_options(Kinds kinds) {
  return {heuristic_option(kinds),
          algorithm_option(algorithm_names(kinds)),
          kWeight,
          kDepthLimit,
          kStoreLimit,
          kBeamWidth,
          heuristic_option(kinds, kFocalHeuristic),
          kTree,
          kSuccessors,
          kUndoMoves};
}

OptionList switch_options(Kinds kinds) {
  return OptionList{kTieBreak, kNoReopen, kGoalTest} + options_under(kSwitchesHeading, kinds);
}

OptionList limit_options() { return {kTimeLimit, kNodeLimit, kMemoryLimit}; }

OptionList axis_options(Kinds kinds) {
  const OptionList named_in_labels = {kAlgorithm, kHeuristic, kWeight};
  OptionList options;
  Rows names;
  for (const Option& option :
       method_options(kinds) + OptionList{kOptimal, kFast} + switch_options(kinds)) {
    if (has_option(named_in_labels, option.name)) continue;
    options.push_back(repeated(option));
    names.push_back(option.name.substr(2));
  }
  options.push_back(repeated(one_of(kVary, names)));
  return options;
}

OptionList solve_options(Kinds kinds) {
  return reading_options(kinds) + method_options(kinds) + OptionList{kOptimal, kFast} +
         switch_options(kinds) + limit_options();
}

OptionList compare_options(Kinds kinds) {
  OptionList varied = method_options(kinds);
  std::ranges::transform(varied, varied.begin(), repeated);
  varied.push_back(
      with_help(kWeights, "Several weights; any flag on the method may be repeated too"));
  add_new(varied, axis_options(kinds));
  return reading_options(kinds) + varied + limit_options();
}

OptionList sweep_options(Kinds kinds) {
  return reading_options(kinds) + OptionList{heuristic_option(kinds), kWeights} +
         switch_options(kinds) + limit_options() + OptionList{kMaxSteps};
}

OptionList audit_options(Kinds kinds) {
  return reading_options(kinds) + OptionList{heuristic_option(kinds)} + limit_options() +
         OptionList{kMaxStates};
}

OptionList explain_options(Kinds kinds) {
  return reading_options(kinds) + method_options(kinds) + switch_options(kinds) + limit_options();
}

OptionList verify_options(Kinds kinds) {
  return reading_options(kinds) + OptionList{kSolution, kSolutionFile};
}

OptionList improve_options(Kinds kinds) {
  const auto sokoban = std::ranges::find(kinds, true, &PuzzleKind::can_improve);
  if (sokoban == kinds.end()) return {};
  return OptionList{one_of(kPuzzle, {sokoban->name})} + verify_options({sokoban, 1}) +
         options_under(kSwitchesHeading, {sokoban, 1}) + limit_options();
}

absl::Status check_together(const Arguments& options, const OptionList& offered) {
  const auto algorithm = std::ranges::find(offered, kAlgorithm.name, &Option::name);
  if (algorithm == offered.end()) return absl::OkStatus();
  if (algorithm->repeats) return axes_of(variations_of(options)).status();
  return check_method(method_of(options));
}

Method method_of(const Arguments& options) {
  Method method = switches_of(options);
  method.algorithm = options.get(kAlgorithm).value_or(method.algorithm);
  method.heuristic = options.get(kHeuristic);
  method.weight = options.get(kWeight);
  method.optimal = options.has(kOptimal);
  method.fast = options.has(kFast);
  method.tree = options.has(kTree);
  method.depth_limit = options.get(kDepthLimit);
  method.store_limit = options.get(kStoreLimit);
  method.beam_width = options.get(kBeamWidth);
  method.focal_heuristic = options.get(kFocalHeuristic);
  method.successors = options.get(kSuccessors);
  method.undo_moves = options.has(kUndoMoves);
  return method;
}

Method switches_of(const Arguments& options) {
  return {.tie_break = options.get(kTieBreak),
          .no_reopen = options.has(kNoReopen),
          .goal_test = options.get(kGoalTest)};
}

Variations variations_of(const Arguments& options) {
  static const Rows kAxes = names_of(axis_options(puzzle_kinds()));
  Variations variations{options.all(kAlgorithm), options.all(kHeuristic),
                        options.get(kWeights).value_or(options.all(kWeight))};
  for (const std::string& flag : kAxes) {
    for (const std::string& text : options.texts(flag))
      variations.flags.emplace_back(flag.substr(2), text);
  }
  return variations;
}

Budget budget_of(const Arguments& options) {
  return {options.get(kTimeLimit), options.get(kNodeLimit),
          options.get(kMemoryLimit).value_or(Budget{}.memory_limit)};
}

SweepOptions sweep_options_of(const Arguments& options) {
  SweepOptions sweep;
  sweep.weights = options.get(kWeights).value_or(sweep.weights);
  sweep.most_steps = options.get(kMaxSteps).value_or(sweep.most_steps);
  return sweep;
}

std::size_t most_states_of(const Arguments& options) {
  return options.get(kMaxStates).value_or(AuditOptions{}.most_states);
}

}  // namespace lodestar::engine::detail

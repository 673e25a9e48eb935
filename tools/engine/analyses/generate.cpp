#include <ranges>

#include <absl/strings/str_join.h>

#include <lodestar/engine/analyses/generate.hpp>
#include <lodestar/engine/detail/options/command_options.hpp>
#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/engine/detail/search/plan.hpp>
#include <lodestar/engine/detail/task.hpp>
#include <lodestar/solver/analysis/counterexample.hpp>

namespace lodestar::engine::detail {
namespace {

constexpr TextOption kGeneratorName{"KIND", "", "", ""};
constexpr CountOption kSeed{"--seed", "N", kInstancesHeading,
                            "The same seed gives the same instances anywhere (default 1)",
                            parse_count};
constexpr CountOption kAttempts{"--attempts", "N", kCounterexample.heading,
                                "Instances to try (default 2000)", parse_positive};

OptionList shaping_options(Kinds kinds) {
  OptionList options;
  for (const PuzzleKind& kind : kinds | std::views::reverse) {
    for (const Generator& generator : kind.generators) add_new(options, generator.options);
  }
  return options;
}

/// One run of `generate`.
class Generation {
 public:
  Generation(const Reading& reading, const PuzzleKind& kind, const Generator& generator)
      : reading_(reading), kind_(kind), generator_(generator) {
    if (!options_.has(kRoughness)) shape_.add(kRoughness.name, generator.roughness.to_string());
    reading_.options.erase(kGeneratedSize.name);  // The text has its own.
    limits_.nodes = Limits{}.nodes;
  }

  absl::Status run(Rows& notes, absl::FunctionRef<absl::Status(absl::string_view)> write) {
    if (absl::Status status = check_options(); !status.ok()) return status;
    absl::StatusOr<Maker> make = generator_.prepare(shape_, reading_.host.tables, limits_);
    if (!make.ok()) return make.status();
    make_ = *std::move(make);
    if (options_.has(kCounterexample)) {
      const absl::StatusOr<Generated> found = counterexample();
      if (!found.ok()) return found.status();
      notes = {verdict_, "`lodestar explain` on this instance, with the same method, shows why"};
      return write(found->text);
    }
    absl::Status status;
    for (std::uint64_t i = 0; i < options_.get(kCount).value_or(1) && status.ok(); ++i) {
      const absl::StatusOr<Generated> next = instance(i);
      status = next.ok() ? write(absl::StrCat(i > 0 ? "\n" : "", next->text)) : next.status();
    }
    return status;
  }

 private:
  absl::Status check_options() const {
    for (const Option& option : shaping_options(reading_.kinds)) {
      if (!options_.has(option.name) || has_option(generator_.options, option.name)) continue;
      return absl::InvalidArgumentError(
          absl::StrCat(generator_.name, " takes no ", option.name, ", only --seed, ",
                       absl::StrJoin(names_of(generator_.options), ", ")));
    }
    if (options_.has(kCounterexample) && options_.get(kCount) > 1) {
      return absl::InvalidArgumentError(
          "--counterexample finds one instance; another --seed finds another");
    }
    if (!options_.has(kCounterexample) && !is_open(method_)) {
      return absl::InvalidArgumentError(
          "a heuristic, weight, algorithm or switch matters only with --counterexample");
    }
    return check_names(kind_, variations_of(options_), reading_.host);
  }

  absl::StatusOr<Generated> instance(std::uint64_t number) const {
    if (Watchdog watchdog(limits_); watchdog.should_stop()) return watchdog.status();
    Random random(options_.get(kSeed).value_or(1), number);
    return make_(random);
  }

  /// Refuses a method that is proved optimal on whatever this generator makes.
  absl::Status check_that_it_can_fail() const {
    const absl::StatusOr<Generated> first = instance(0);
    if (!first.ok()) return first.status();
    const absl::StatusOr<OpenedText> opened = open_text(kind_.name, first->text, reading_);
    const OpenedSpace space =
        opened.ok() ? opened->problem->space(method_, limits_) : opened.status();
    if (!space.ok()) return space.status();
    Plan plan = make_plan(method_, limits_, {.heuristic = (*space)->usual_heuristic()});
    if (plan.algorithm->improves()) plan.options.weight = 1;
    absl::StatusOr<Declaration> declaration = (*space)->declaration(plan.heuristic, limits_);
    if (!declaration.ok()) return declaration.status();
    // That this instance has equal costs, or consistent values of its own, may be chance.
    const auto own = std::ranges::find_if(kind_.heuristics, [&](const HeuristicInfo& row) {
      return row.is_from_file &&
             std::ranges::count(plan.heuristic.names(), row.name, &Expression::name) > 0;
    });
    const bool has_own_values = own != kind_.heuristics.end();
    if (has_own_values) declaration->consistent = false;
    const bool unit_costs = (*space)->has_unit_costs() && shape_.get(kRoughness) == 0;
    const Answer promise = promise_of(plan, *declaration, unit_costs);
    if (promise.guarantee != Guarantee::optimal) return absl::OkStatus();
    if (has_own_values) {
      return absl::InvalidArgumentError(absl::StrCat(
          "the generator cannot make a counterexample for '", method_text(promise),
          "', because it chooses values of '", own->name,
          "' that are low enough. Those of another file may be too high, which an audit shows. "
          "To see the method fail, try --weight 2"));
    }
    return absl::InvalidArgumentError(
        absl::StrCat("no counterexample exists: the method '", method_text(promise),
                     "' is always optimal here, because ", reason_text(promise),
                     "; try --weight 2, or a heuristic that overestimates"));
  }

  /// If so, `verdict_` says by how much. An instance that takes too long to solve is passed over.
  absl::StatusOr<bool> is_missed(const Generated& candidate) {
    constexpr std::uint64_t kMostNodes = 1'000'000;
    if (Watchdog watchdog(limits_); watchdog.should_stop()) return watchdog.status();
    const absl::StatusOr<OpenedText> opened = open_text(kind_.name, candidate.text, reading_);
    if (!opened.ok()) return false;
    Limits limits = limits_;
    limits.nodes = reading_.budget.node_limit.value_or(kMostNodes);
    const absl::StatusOr<Answer> run = opened->problem->solve(method_, limits);
    if (!run.ok()) return run.status();
    if (!run->solved() || run->guarantee == Guarantee::optimal) return false;
    const absl::StatusOr<Answer> best = opened->problem->solve({.optimal = true}, limits);
    if (!best.ok()) return best.status();
    if (!best->solved() || best->cost >= run->cost) return false;
    verdict_ =
        absl::StrCat("the method '", method_text(*run), "' finds a path of cost ",
                     to_decimal(run->cost), " here, but the optimum is ", to_decimal(best->cost));
    return true;
  }

  absl::StatusOr<Generated> counterexample() {
    if (absl::Status status = check_that_it_can_fail(); !status.ok()) return status;
    const std::uint64_t attempts = options_.get(kAttempts).value_or(2000);
    const absl::StatusOr<std::optional<Generated>> found = find_counterexample(
        attempts, [&](std::size_t number) { return instance(number); },
        [](const Generated& faulty) { return faulty.smaller(); },
        [&](const Generated& candidate) { return is_missed(candidate); });
    if (!found.ok()) return found.status();
    if (*found) return **found;
    return absl::AbortedError(absl::StrCat("found no counterexample among ",
                                           counted(attempts, "instance"),
                                           ", which does not prove that there is none; try more "
                                           "--attempts, larger instances or a greater --weight"));
  }

  Reading reading_;  // For what has been generated.
  const PuzzleKind& kind_;
  const Generator& generator_;
  const Arguments options_ = reading_.options;
  Arguments shape_ = options_;  // For the generator.
  const Method method_ = method_of(options_);
  Limits limits_ = limits_of(reading_.budget, controls_of(reading_.host));
  Maker make_;
  std::string verdict_;
};

}  // namespace

OptionList generate_options(Kinds kinds) {
  Rows names;
  for (const PuzzleKind& kind : kinds) {
    for (const Generator& generator : kind.generators) names.emplace_back(generator.name);
  }
  OptionList options = OptionList{required(one_of(kGeneratorName, names)), kSeed} +
                       shaping_options(kinds) + OptionList{kCounterexample, kAttempts};
  for (const PuzzleKind& kind : kinds | std::views::reverse) {
    for (const Option& rule : kind.rules) options.push_back(under(kCounterexample.heading, rule));
  }
  return options + method_options(kinds) + switch_options(kinds) + limit_options();
}

absl::Status generate(const Reading& reading, Rows& notes,
                      absl::FunctionRef<absl::Status(absl::string_view)> write) {
  for (const PuzzleKind& kind : reading.kinds) {
    for (const Generator& generator : kind.generators) {
      if (generator.name != reading.options.get(kGeneratorName)) continue;
      return within_memory([&] { return Generation(reading, kind, generator).run(notes, write); });
    }
  }
  return absl::InvalidArgumentError("name the kind of instance to generate");
}

}  // namespace lodestar::engine::detail

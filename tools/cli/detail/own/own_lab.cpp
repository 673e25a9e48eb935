#include <algorithm>
#include <ranges>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/lab/json.hpp>
#include <lodestar/cli/detail/lab/puzzle_lab.hpp>
#include <lodestar/cli/detail/own/own_lab.hpp>

namespace lodestar::cli::detail {
namespace {

/// One of the user's heuristics, in ticks of the puzzle's cost.
struct OwnEstimate {
  const ErasedProblem* problem;
  std::size_t position;
  Declaration declared;
  Fraction step;  ///< In ticks.

  std::optional<Ticks> operator()(const ErasedState& state) const {
    std::optional<Ticks> value = problem->estimate(position, state);
    if (value && __builtin_mul_overflow(*value, step.numerator(), &*value))
      lodestar::detail::fail(absl::StatusCode::kOutOfRange, "the heuristic's value is too large");
    return value;
  }
  Declaration declaration() const { return declared; }
  Ticks denominator() const { return step.denominator(); }
};

class OwnLab final : public PuzzleLab<OwnRules> {
 public:
  OwnLab(const OwnRules& rules, const ErasedPuzzle& own, const Settings& settings)
      : PuzzleLab(rules, settings, own.cost_scale), own_(own) {}

  Expression usual_heuristic() const override { return best_heuristic(); }
  Expression best_heuristic() const override {
    Expression best{"zero"};
    for (const HeuristicFacts& heuristic : own_.heuristics) {
      if (heuristic.declaration.admissible()) best = {heuristic.name};
    }
    return best;
  }
  std::vector<std::string> notes_on_optimum(const Expression& studied) const override {
    const Expression trusted = best_heuristic();
    if (trusted == studied || trusted.name == "zero") return {};
    return {absl::StrCat("the search for the optimum trusts the declaration of ", trusted.name)};
  }
  std::vector<std::string> heuristic_names() const override {
    std::vector<std::string> names(own_.heuristics.size());
    std::ranges::transform(own_.heuristics, names.begin(), &HeuristicFacts::name);
    return names;
  }

  std::string instance_json() const override {
    return json_object({{"puzzle", own_.name}, {"start", Literal{json(puzzle_.starts()[0])}}});
  }

 private:
  Made named(const Expression& call, const Limits& /*limits*/) override {
    const auto facts = std::ranges::find(own_.heuristics, call.name, &HeuristicFacts::name);
    const std::optional<Fraction> step =
        facts->denominator > 0
            ? product({own_.cost_scale, facts->value_scale}, {1, facts->denominator})
            : std::nullopt;
    if (!step) return absl::OutOfRangeError("the heuristic's denominator is out of range");
    return Made(OwnEstimate{&puzzle_.problem(),
                            static_cast<std::size_t>(facts - own_.heuristics.begin()),
                            facts->declaration, *step});
  }

  std::string scene_json() const override { return json_object({{"puzzle", "text"}}); }
  std::string json(const State& state) const override {
    return json_array(board(state), json_string);
  }
  Rows board(const State& state) const override { return puzzle_.picture(state); }
  std::vector<State> states_along(std::span<const std::string> moves) const override {
    return puzzle_.walk(moves).states;
  }

  const ErasedPuzzle& own_;
};

}  // namespace

std::unique_ptr<Lab> own_lab(const OwnRules& rules, const ErasedPuzzle& puzzle,
                             const Settings& settings) {
  return std::make_unique<OwnLab>(rules, puzzle, settings);
}

}  // namespace lodestar::cli::detail

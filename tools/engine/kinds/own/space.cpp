

#include <lodestar/engine/detail/search/puzzle_space.hpp>
#include <lodestar/engine/kinds/own/own.hpp>

namespace lodestar::engine::detail {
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

class OwnSpace final : public PuzzleSpace<OwnRules> {
 public:
  OwnSpace(const OwnRules& rules, const ErasedPuzzle& own, const Host& host)
      : PuzzleSpace(rules, host, own.cost_scale), own_(own) {}

  Expression usual_heuristic() const override {
    const bool tries_the_last = own_.tries_undeclared && !own_.heuristics.empty();
    return tries_the_last && best_heuristic() == kZero ? Expression{own_.heuristics.back().name}
                                                       : best_heuristic();
  }
  Expression best_heuristic() const override {
    Expression best = kZero;
    for (const HeuristicFacts& heuristic : own_.heuristics) {
      if (heuristic.declaration.admissible()) best = {heuristic.name};
    }
    return best;
  }
  Rows notes_on_optimum(const Expression& studied) const override {
    const Expression trusted = best_heuristic();
    if (trusted == studied || trusted == kZero) return {};
    return {absl::StrCat("the search for the optimum trusts the declaration of ", trusted.name)};
  }
  Rows heuristic_names() const override { return names_of(own_.heuristics); }

  Json instance_json() const override {
    Fields fields = {{"puzzle", own_.name}, {"start", json(puzzle_.starts()[0])}};
    if (shares_objects) fields.push_back({"source", Json::written(puzzle_.problem().recipe())});
    return Json::object(fields);
  }

 private:
  Made named(const Expression& call, const Limits& /*limits*/) override {
    const auto facts = std::ranges::find(own_.heuristics, call.name, &HeuristicFacts::name);
    // The files of one run share a kind, and so its names.
    if (facts == own_.heuristics.end())
      return unknown_name("heuristic", call.name, names_of(own_.heuristics));
    const std::optional<Fraction> step =
        facts->denominator > 0
            ? product({own_.cost_scale, facts->value_scale}, {1, facts->denominator})
            : std::nullopt;
    if (!step) return absl::OutOfRangeError("the heuristic's denominator is out of range");
    return Made(OwnEstimate{&puzzle_.problem(),
                            static_cast<std::size_t>(facts - own_.heuristics.begin()),
                            facts->declaration, *step});
  }

  Json scene_json() const override { return Json::object({{"puzzle", "text"}}); }
  Json json(const State& state) const override { return Json::array(board(state)); }
  Json question(const State& state) const override {
    if (!shares_objects) return json(state);
    return Json::object(
        {{"text", json(state)}, {"pickle", Json::written(puzzle_.problem().recipe_of(state))}});
  }
  Rows board(const State& state) const override { return puzzle_.picture(state); }
  std::shared_ptr<const ErasedState> erased_state(const State& state) const override {
    return std::make_shared<const ErasedState>(state);
  }
  std::vector<State> states_along(std::span<const std::string> moves) const override {
    return puzzle_.walk(moves).states;
  }

  const ErasedPuzzle& own_;
};

}  // namespace

std::unique_ptr<SearchSpace> own_space(const OwnRules& rules, const ErasedPuzzle& puzzle,
                                       const Host& host) {
  return std::make_unique<OwnSpace>(rules, puzzle, host);
}

}  // namespace lodestar::engine::detail

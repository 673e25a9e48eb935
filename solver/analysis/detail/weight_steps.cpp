// Cost is not monotone in the weight, so bisection could miss the first break. A run stays the same
// from its weight up to its least crossing, so stepping from crossing to crossing misses nothing.

#include <algorithm>
#include <utility>

#include <lodestar/solver/analysis/detail/weight_steps.hpp>

namespace lodestar::detail {
namespace {

Fraction inverse(Fraction value) { return {value.denominator(), value.numerator()}; }

class Stepper {
 public:
  Stepper(const SweptSearch& search, Fraction unit, Ticks optimum, const SweepOptions& options)
      : search_(search), unit_(unit), options_(options), sweep_{.optimal_cost = optimum} {}

  absl::StatusOr<Sweep> run(const Declaration& heuristic) && {
    for (const Fraction weight : options_.weights) {
      absl::StatusOr<SweepRun> run = search_(options_at(weight), nullptr);
      if (!run.ok()) return run.status();
      most_expanded_ = std::max(most_expanded_, run->statistics.expanded);
      if (is_bad(*run)) note_bad(weight);
      sweep_.runs.push_back(*std::move(run));
    }

    const Fraction factor = heuristic.factor.value_or(0);
    const bool is_safe_below =
        factor > 0 && prove(heuristic, options_at(inverse(factor))).guarantee == Guarantee::optimal;
    if (is_safe_below) return step_from(inverse(factor));

    // Unless a guarantee covers them, the weights below 1 can be the first to miss the optimum.
    absl::StatusOr<Sweep> sweep = step_from(0);
    if (!sweep.ok() || sweep->breaks_exact || sweep->optimal_below >= Fraction(1)) return sweep;
    // Those were too much work. The weights from 1 can still narrow the bracket.
    const absl::StatusOr<Sweep> upper = step_from(1);
    if (!upper.ok()) return upper.status();
    if (upper->first_bad_run) note_bad(upper->first_bad_run->weight);
    sweep->first_bad_weight = sweep_.first_bad_weight;
    return sweep;
  }

 private:
  Options options_at(Fraction weight) const {
    Options options = options_.search;
    options.order = Order::astar;
    options.weight = weight;
    return options;
  }

  bool is_bad(const SweepRun& run) const { return run.cost > sweep_.optimal_cost; }
  void note_bad(Fraction weight) {
    sweep_.first_bad_weight = std::min(weight, sweep_.first_bad_weight.value_or(weight));
  }

  /// A ratio above this one by less than the gap to any other whose denominator is at most
  /// `largest_h`. Empty if that takes too many digits.
  static std::optional<Fraction> just_above(Fraction ratio, Ticks largest_h) {
    const auto gap = product({1, ratio.denominator()}, {1, largest_h + 1});
    return gap ? sum(ratio, *gap) : std::nullopt;
  }

  absl::StatusOr<Sweep> step_from(Fraction first) {
    // Weights near 0 are Dijkstra's algorithm, which may be far more work than the user asked for.
    constexpr std::uint64_t kLeastAllowance = 1'000'000;
    Sweep sweep = sweep_;
    sweep.first_weight = first;
    // Every weight from `first` to below `weight` is optimal, and `weight` too if `is_above`.
    Fraction weight = first;
    bool is_above = false;
    Ticks largest_h = 0;
    for (; sweep.steps < options_.most_steps; ++sweep.steps) {
      const std::optional<Fraction> ratio = product(weight, unit_);
      const std::optional<Fraction> trial =
          ratio && is_above ? just_above(*ratio, largest_h) : ratio;
      const std::optional<Fraction> trial_weight = trial ? product(*trial, inverse(unit_)) : trial;
      if (!trial_weight) break;
      Options options = options_at(*trial_weight);
      if (first == 0) {
        options.limits.nodes =
            std::min(options.limits.nodes, std::max(kLeastAllowance, 10 * most_expanded_));
      }
      Crossings crossings(*trial);
      absl::StatusOr<SweepRun> run = search_(options, &crossings);
      if (!run.ok()) return run.status();
      sweep.limit = run->limit;
      if (run->limit) break;

      // A greater h than was allowed for may cross between the two weights, so that trial is void.
      const bool is_void = is_above && crossings.largest_h() > largest_h;
      largest_h = std::max(largest_h, crossings.largest_h());
      if (is_void) continue;
      if (is_bad(*run)) return exactly(std::move(sweep), weight, *std::move(run));
      if (!crossings.least()) return exactly(std::move(sweep), std::nullopt, std::nullopt);

      // With a tie at the run's own weight, the order just above it is another.
      const std::optional<Fraction> next = product(*crossings.least(), inverse(unit_));
      if (!next) break;
      is_above = *next <= *trial_weight;
      weight = std::max(*next, *trial_weight);
    }
    if (sweep.first_bad_weight == weight) {
      const auto listed = std::ranges::find(sweep.runs, weight, &SweepRun::weight);
      if (listed != sweep.runs.end()) return exactly(sweep, weight, *listed);
    }
    sweep.optimal_below = weight;
    return sweep;
  }

  static Sweep exactly(Sweep sweep, std::optional<Fraction> weight, std::optional<SweepRun> run) {
    ++sweep.steps;
    sweep.breaks_exact = true;
    sweep.breaks_at = weight;
    sweep.first_bad_run = run;
    sweep.first_bad_weight.reset();
    return sweep;
  }

  const SweptSearch& search_;
  Fraction unit_;
  const SweepOptions& options_;
  Sweep sweep_;  // As it is before any step.
  std::uint64_t most_expanded_ = 0;
};

}  // namespace

absl::StatusOr<Sweep> step_through_weights(const SweptSearch& search, const Declaration& heuristic,
                                           Fraction unit, Ticks optimum,
                                           const SweepOptions& options) {
  return Stepper(search, unit, optimum, options).run(heuristic);
}

}  // namespace lodestar::detail

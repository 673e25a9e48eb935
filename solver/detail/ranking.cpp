#include <limits>

#include <lodestar/solver/detail/ranking.hpp>

namespace lodestar::detail {
namespace {

/// value × factor, rounded up, or the most that Ticks holds. `value` is not negative.
Ticks scaled_up(Priority value, Fraction factor) {
  constexpr Ticks kLargest = std::numeric_limits<Ticks>::max();
  const Ticks denominator = factor.denominator();
  const Priority whole = value / denominator;
  if (whole > kLargest) return kLargest;
  const Priority rest = (value % denominator * factor.numerator() + denominator - 1) / denominator;
  return static_cast<Ticks>(std::min(whole * factor.numerator() + rest, Priority{kLargest}));
}

}  // namespace

Ranking::Ranking(const Options& options, Fraction h_unit) : h_unit_(h_unit) {
  if (options.weight < 0) fail(absl::StatusCode::kInvalidArgument, "the weight is negative");
  switch (options.order) {
    case Order::astar: {
      const std::optional<Fraction> ratio = product(options.weight, h_unit);
      if (!ratio) fail(absl::StatusCode::kOutOfRange, "the weight has too many digits");
      g_weight_ = ratio->denominator();
      h_weight_ = ratio->numerator();
      is_plain_sum_ = *ratio == 1;
      break;
    }
    case Order::greedy:
      g_weight_ = 0;
      h_weight_ = 1;
      break;
    case Order::breadth_first:
      arc_count_ = 1;
      break;
    case Order::depth_first:
      arc_count_ = -1;
      break;
  }
  reopens_ = options.reopen && !counts_arcs();
  if (options.cost_ceiling && !reopens_) {
    fail(absl::StatusCode::kInvalidArgument, "a cost ceiling needs reopening");
  }
  tie_break_ = options.tie_break.value_or(counts_arcs() ? TieBreak::fifo : TieBreak::deep);
}

Ticks Ranking::least_cost_for_f(Priority f, Fraction bound) const {
  const std::optional<Fraction> divisor = product(bound, g_weight_);
  return divisor ? scaled_up(f, Fraction(divisor->denominator(), divisor->numerator())) : 0;
}

Ticks Ranking::least_cost_for_h(Ticks h) const { return scaled_up(h, h_unit_); }

}  // namespace lodestar::detail

#include <limits>
#include <numeric>
#include <utility>

#include <absl/numeric/int128.h>

#include <lodestar/heuristics/graph/estimates.hpp>

namespace lodestar::graph {
namespace {

/// Over `denominator`, and rounded down. Empty if a value is too large.
std::optional<std::vector<std::optional<Ticks>>> values_in_ticks(const Estimates& estimates,
                                                                 Ticks scale, Ticks denominator) {
  std::vector<std::optional<Ticks>> values(estimates.size());
  if (__builtin_mul_overflow(scale, denominator, &scale)) return std::nullopt;
  for (std::size_t node = 0; node < estimates.size(); ++node) {
    const auto [value, is_dead_end] = estimates[node].value_or(Estimate{});
    const absl::int128 ticks = absl::int128{value.numerator()} * scale / value.denominator();
    if (ticks > std::numeric_limits<Ticks>::max()) return std::nullopt;
    if (!is_dead_end) values[node] = static_cast<Ticks>(ticks);
  }
  return values;
}

/// The least over which every value is a whole number of ticks, or else 1.
Ticks common_denominator(const Estimates& estimates, Ticks scale) {
  Ticks common = 1;
  for (const std::optional<Estimate>& estimate : estimates) {
    const Ticks parts =
        Fraction(scale, estimate.value_or(Estimate{}).value.denominator()).denominator();
    if (__builtin_mul_overflow(common, parts / std::gcd(parts, common), &common)) return 1;
  }
  return common;
}

}  // namespace

absl::StatusOr<Table> Table::build(const Graph& graph, const Estimates& estimates) {
  for (const Ticks denominator : {common_denominator(estimates, graph.cost_scale()), Ticks{1}}) {
    auto values = values_in_ticks(estimates, graph.cost_scale(), denominator);
    if (!values) continue;
    Table table;
    table.values_ = std::make_shared<std::vector<std::optional<Ticks>>>(*std::move(values));
    table.denominator_ = denominator;
    return table;
  }
  return absl::InvalidArgumentError(
      "the estimates are too large to represent with as many decimal places as the costs have");
}

StraightLine::StraightLine(const Graph& graph, std::span<const Position> positions,
                           std::span<const NodeId> goals, double unit_cost)
    : positions_(positions),
      goal_(positions[goals[0]]),
      denominator_(graph.cost_scale() < 1000 ? 1000 : 1),
      scale_(static_cast<double>(graph.cost_scale() * denominator_) * unit_cost) {
  for (const NodeId goal : goals.subspan(1)) more_goals_.push_back(positions[goal]);
}

// Along an arc of length d the true estimate falls by at most ratio × d. Each computed one is off
// by a few roundings of the largest, so that much is first taken from every cost. Rounding down to
// whole ticks then keeps consistency, since costs are whole.
double detail::consistent_unit_cost(const Graph& graph, std::span<const Position> positions) {
  constexpr double kRoundings = 32 * std::numeric_limits<double>::epsilon();
  constexpr double kSteepest = 1e100;  // Past it, squares of distances may underflow.
  double diameter = 0;
  for (const Position position : positions)
    diameter = std::max(diameter, 2 * std::sqrt(squared_distance(position, positions[0])));
  const auto least_ratio = [&](double error) {
    double least = kSteepest;
    for (NodeId node = 0; node < graph.size(); ++node) {
      graph.arcs_from(node, [&](NodeId next, Ticks cost) {
        if (positions[node] == positions[next]) return;
        const double length = std::sqrt(squared_distance(positions[node], positions[next]));
        least = std::min(least, length > 0 ? (static_cast<double>(cost) - error) / length : 0);
      });
    }
    return least;
  };
  const double ratio = least_ratio(0);
  if (ratio >= kSteepest || !std::isfinite(diameter)) return 0;
  return std::max(0.0, least_ratio(kRoundings * ratio * diameter)) * (1 - kRoundings) /
         static_cast<double>(graph.cost_scale());
}

}  // namespace lodestar::graph

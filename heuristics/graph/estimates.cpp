#include <numeric>
#include <utility>

#include <lodestar/heuristics/graph/estimates.hpp>

namespace lodestar::graph {

absl::StatusOr<Table> Table::build(const Graph& graph, const Estimates& estimates) {
  const absl::Status too_large = absl::InvalidArgumentError(
      "the estimates are too large or too precise to represent; round them down to fewer places");
  Table table;
  std::vector<Fraction> in_ticks;
  for (const std::optional<Estimate>& estimate : estimates) {
    const std::optional<Fraction> ticks =
        product(estimate.value_or(Estimate{}).value, graph.cost_scale());
    if (!ticks) return too_large;
    const Ticks factor = ticks->denominator() / std::gcd(ticks->denominator(), table.denominator_);
    if (__builtin_mul_overflow(table.denominator_, factor, &table.denominator_)) return too_large;
    in_ticks.push_back(*ticks);
  }
  std::vector<std::optional<Ticks>> values(estimates.size());
  for (std::size_t node = 0; node < estimates.size(); ++node) {
    const std::optional<Fraction> whole = product(in_ticks[node], table.denominator_);
    if (!whole) return too_large;
    if (!estimates[node].value_or(Estimate{}).is_dead_end) values[node] = whole->numerator();
  }
  table.values_ = std::make_shared<std::vector<std::optional<Ticks>>>(std::move(values));
  return table;
}

}  // namespace lodestar::graph

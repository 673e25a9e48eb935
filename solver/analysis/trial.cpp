#include <algorithm>
#include <cmath>
#include <functional>

#include <lodestar/solver/analysis/trial.hpp>

namespace lodestar {

void Trial::count_expansion(Priority f) {
  if (g_weight_ > 0) ++expansions_[f];
}

std::optional<std::uint64_t> Trial::expanded_below(Ticks optimum) const {
  if (g_weight_ == 0) return std::nullopt;
  std::uint64_t below = 0;
  for (const auto& [f, count] : expansions_) below += f < Priority{optimum} * g_weight_ ? count : 0;
  return below;
}

std::optional<double> effective_branching_factor(std::uint64_t generated, std::size_t depth) {
  if (depth == 0) return std::nullopt;
  if (generated <= depth) return 1;
  const auto nodes = static_cast<double>(generated);
  double low = 1;
  double high = nodes + 1;
  for (int halving = 0; halving < 100; ++halving) {
    const double b = (low + high) / 2;
    (b * (std::pow(b, depth) - 1) / (b - 1) < nodes ? low : high) = b;
  }
  return low;
}

void Dominance::add(const std::vector<Estimate>& estimates) {
  ++states_;
  for (std::size_t pair = 0; pair < higher_.size(); ++pair) {
    if (is_less(estimates[pair % heuristics_], estimates[pair / heuristics_])) ++higher_[pair];
  }
}

Dominance& Dominance::operator+=(const Dominance& other) {
  states_ += other.states_;
  std::ranges::transform(higher_, other.higher_, higher_.begin(), std::plus{});
  return *this;
}

}  // namespace lodestar

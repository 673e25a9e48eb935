#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include <lodestar/engine/detail/must.hpp>
#include <lodestar/engine/detail/search/external_estimates.hpp>
#include <lodestar/solver/heuristic.hpp>

namespace lodestar::engine::detail {
namespace {

constexpr double kRelativeTolerance = 1e-9;
constexpr Ticks kFinestSteps = 100'000'000;  // In one of the user's units.
constexpr Ticks kStepsInATick = 10'000;      // At least, so that an audit sees part of one.
constexpr Ticks kLargestValue = Ticks{1} << 58;

}  // namespace

// The largest value stays well above every true cost, so that capping hides no overestimate.
ExternalEstimates::ExternalEstimates(std::unique_ptr<ExternalHeuristic> heuristic, Ticks cost_scale,
                                     Ticks most_path_cost)
    : heuristic_(std::move(heuristic)), cost_scale_(cost_scale) {
  const Ticks wanted = std::max(kFinestSteps / cost_scale, kStepsInATick);
  while (denominator_ < wanted && most_path_cost < kLargestValue / 40 / denominator_)
    denominator_ *= 10;
}

// A double has 16 digits, of which a long sum may spoil four. Costs of nine places or more are
// doubles that were themselves rounded, and a short arc then keeps about six digits.
Tolerance ExternalEstimates::tolerance() const {
  constexpr Ticks kNinePlaces = 1'000'000'000;
  return {.absolute = std::max(kExternalTolerance * cost_scale_, 1.0 / denominator_),
          .relative = kRelativeTolerance,
          .doubtful = cost_scale_ < kNinePlaces ? 1e-12 : 1e-6,
          .ceiling = static_cast<double>(kLargestValue) / denominator_};
}

std::optional<Ticks> ExternalEstimates::estimate(const std::string& state) {
  if (!answers_.contains(state)) foresee({state});
  return answers_.at(state);
}

void ExternalEstimates::foresee(std::vector<std::string> states) {
  constexpr std::size_t kMostBytes = 256 << 20;
  constexpr std::size_t kBytesBesideText = 128;
  must(failure_);
  if (answer_bytes_ > std::min(kMostBytes, limits.memory_bytes / 16)) {
    answers_.clear();
    answer_bytes_ = 0;
  }
  std::erase_if(states, [&](const std::string& state) { return answers_.contains(state); });
  if (states.empty()) return;
  const absl::StatusOr<std::vector<double>> values = heuristic_->estimate(states, limits);
  const auto is_estimate = [](double value) { return value >= -kExternalTolerance; };
  failure_ = values.status();
  if (values.ok() &&
      (values->size() != states.size() || !std::ranges::all_of(*values, is_estimate)))
    failure_ =
        absl::InvalidArgumentError("the heuristic must give a number of 0 or more for each state");
  must(failure_);
  for (std::size_t i = 0; i < states.size(); ++i) {
    answer_bytes_ += states[i].capacity() + kBytesBesideText;
    answers_[std::move(states[i])] = steps_of((*values)[i]);
  }
}

std::optional<Ticks> ExternalEstimates::steps_of(double value) const {
  if (std::isinf(value)) return kDeadEnd;
  const long double steps = static_cast<long double>(value) * cost_scale_ * denominator_;
  const Ticks rounded = std::llround(std::clamp<long double>(steps, 0, kLargestValue));
  // A lower bound is rounded up to a whole tick, so last digits would refute a true declaration.
  const Ticks excess = rounded % denominator_;
  const double forgiven = kRelativeTolerance * static_cast<double>(rounded);
  return declaration().factor && static_cast<double>(excess) <= forgiven + 1 ? rounded - excess
                                                                             : rounded;
}

}  // namespace lodestar::engine::detail

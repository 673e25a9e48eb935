// Python's numbers as whole ticks.

#pragma once

#include <memory>
#include <optional>

#include <lodestar/engine/detail/search/cost_rounding.hpp>

#include "interpreter.hpp"

namespace lodestar::python {

/// For a message such as "successors gave the cost -1 for (0, 3)".
struct Origin {
  const char* giver;
  const char* noun;
  nb::handle subject;
};

/// A number of 0 or more, or infinity. Anything else raises.
double amount_of(nb::handle number, const Origin& origin);

/// Costs are rounded up and estimates down, so a heuristic that is admissible or consistent stays
/// so. A float is exact if it is the float nearest to a whole number of ticks, as 0.1 is to 1/10.
class CostScale {
 public:
  /// With `Rounding::down`, costs are lower bounds, as a pattern database needs them.
  explicit CostScale(Ticks ticks_per_unit, Rounding direction = Rounding::up)
      : rounding_(std::make_shared<CostRounding>(ticks_per_unit)), direction_(direction) {}

  Ticks ticks_per_unit() const { return rounding_->scale; }
  std::shared_ptr<CostRounding> rounding() const { return rounding_; }

  /// Each is empty for infinity.
  std::optional<Ticks> cost(nb::handle number, const Origin& origin) const;
  std::optional<Ticks> estimate(nb::handle number, const Origin& origin) const;
  /// Of a finite number of 0 or more, which is known to fit. It needs no GIL.
  Ticks cost(double number) const { return rounded_cost(split(number)); }

 private:
  /// An amount in ticks. `whole` is capped at kMostTicks.
  struct Split {
    Ticks whole;
    double rest = 0;
  };
  /// It leaves room for sums and weights.
  static constexpr Ticks kMostTicks = Ticks{1} << 60;

  Split split(double number) const;
  std::optional<Split> split(nb::handle number, const Origin& origin) const;
  /// Raises if it is too large. `infinite` is what infinity stands for.
  std::optional<Split> fitting(nb::handle number, const Origin& origin, const char* infinite) const;
  Ticks rounded_cost(Split amount) const;

  std::shared_ptr<CostRounding> rounding_;
  Rounding direction_;
};

}  // namespace lodestar::python

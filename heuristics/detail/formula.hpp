#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include <lodestar/heuristics/expression.hpp>
#include <lodestar/solver/heuristic.hpp>

namespace lodestar::detail {

/// An expression as whole-number arithmetic over one denominator, so that nothing is rounded.
/// What 63 bits cannot hold is thrown as a Failure.
class Formula {
 public:
  struct Input {
    Declaration declaration;
    Ticks denominator;
  };

  /// `inputs` are by `expression.names()`. A constant 1 is worth `cost_scale`.
  Formula(const Expression& expression, std::span<const Input> inputs, Ticks cost_scale);

  Ticks operator()(std::span<const Ticks> values) const;
  Declaration declaration() const { return declaration_; }
  Ticks denominator() const { return denominator_; }

 private:
  Formula(const Expression& expression, const std::vector<Expression>& names,
          std::span<const Input> inputs, Ticks cost_scale);
  void combine_operands();

  Expression::Kind kind_;
  std::size_t input_ = 0;
  Ticks multiplier_ = 1;  // Applied last. A constant is 1 times this.
  std::vector<Formula> operands_;
  Declaration declaration_;
  Ticks denominator_ = 1;
};

}  // namespace lodestar::detail

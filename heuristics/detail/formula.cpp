// Constants multiply factors, a sum adds them, and `max` takes the largest. Each result over its
// factor is an average or a maximum of parts that are no steeper than their own, so it is
// consistent if they all are.

#include <algorithm>
#include <numeric>

#include <lodestar/heuristics/detail/formula.hpp>
#include <lodestar/solver/detail/failure.hpp>

namespace lodestar::detail {
namespace {

[[noreturn]] void refuse_overflow() {
  fail(absl::StatusCode::kOutOfRange,
       "the heuristic's value needs more than 18 digits; use numbers with fewer");
}

Ticks checked_product(Ticks a, Ticks b) {
  if (__builtin_mul_overflow(a, b, &a)) refuse_overflow();
  return a;
}

}  // namespace

Formula::Formula(const Expression& expression, std::span<const Input> inputs, Ticks cost_scale)
    : Formula(expression, expression.names(), inputs, cost_scale) {}

Formula::Formula(const Expression& expression, const std::vector<Expression>& names,
                 std::span<const Input> inputs, Ticks cost_scale)
    : kind_(expression.kind) {
  using enum Expression::Kind;
  for (const Expression& operand : expression.operands)
    operands_.push_back({operand, names, inputs, cost_scale});
  if (kind_ == name) {
    input_ = std::ranges::find(names, expression) - names.begin();
    declaration_ = inputs[input_].declaration;
    denominator_ = inputs[input_].denominator;
  } else if (kind_ == constant) {
    // Any but 0 overestimates at a goal by more than every factor.
    declaration_ = expression.number == 0 ? Declaration{0, true} : kUndeclared;
    multiplier_ = checked_product(expression.number.numerator(), cost_scale);
    denominator_ = expression.number.denominator();
  } else {
    combine_operands();
  }
  if (kind_ != multiple) return;
  multiplier_ = expression.number.numerator();
  denominator_ = checked_product(denominator_, expression.number.denominator());
  if (declaration_.factor) declaration_.factor = product(*declaration_.factor, expression.number);
  if (!declaration_.factor) declaration_ = kUndeclared;
}

void Formula::combine_operands() {
  declaration_ = {0, true};
  for (const Formula& operand : operands_) {
    denominator_ = checked_product(denominator_ / std::gcd(denominator_, operand.denominator_),
                                   operand.denominator_);
    const std::optional<Fraction> a = declaration_.factor;
    const std::optional<Fraction> b = operand.declaration_.factor;
    declaration_.factor = !a || !b                         ? std::nullopt
                          : kind_ == Expression::Kind::max ? std::max(a, b)
                                                           : sum(*a, *b);
    declaration_.consistent =
        declaration_.factor && declaration_.consistent && operand.declaration_.consistent;
  }
  for (Formula& operand : operands_) {
    operand.multiplier_ = checked_product(operand.multiplier_, denominator_ / operand.denominator_);
  }
}

Ticks Formula::operator()(std::span<const Ticks> values) const {
  Ticks value =
      kind_ == Expression::Kind::name ? values[input_] : Ticks{kind_ == Expression::Kind::constant};
  for (const Formula& operand : operands_) {
    if (kind_ == Expression::Kind::max) {
      value = std::max(value, operand(values));
    } else if (__builtin_add_overflow(value, operand(values), &value)) {
      refuse_overflow();
    }
  }
  return checked_product(value, multiplier_);
}

}  // namespace lodestar::detail

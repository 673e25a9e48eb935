#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string>

#include <absl/strings/string_view.h>

namespace lodestar {

/// An exact ratio in lowest terms, for weights, factors and bounds.
class Fraction {
 public:
  /// `denominator` must be positive.
  constexpr Fraction(std::int64_t numerator = 0, std::int64_t denominator = 1)
      : numerator_(numerator / std::gcd(numerator, denominator)),
        denominator_(denominator / std::gcd(numerator, denominator)) {}

  Fraction(std::floating_point auto) = delete;  // Write 1.5 as {3, 2}: few doubles are exact.

  /// Reads "2", "-1.25", "3e-2" or "153/80". Empty for other text, or if 63 bits cannot hold it.
  static std::optional<Fraction> parse(absl::string_view text);

  constexpr std::int64_t numerator() const { return numerator_; }
  constexpr std::int64_t denominator() const { return denominator_; }

  /// "2" or "153/80".
  std::string to_string() const;

  friend constexpr bool operator==(Fraction, Fraction) = default;
  friend std::strong_ordering operator<=>(Fraction a, Fraction b);

 private:
  std::int64_t numerator_;
  std::int64_t denominator_;
};

/// Exact arithmetic. Empty when 63 bits cannot hold the result.
std::optional<Fraction> product(Fraction a, Fraction b);
std::optional<Fraction> sum(Fraction a, Fraction b);

/// For pictures, and never for a search.
constexpr double to_double(Fraction value) {
  return static_cast<double>(value.numerator()) / static_cast<double>(value.denominator());
}

enum class Rounding { down, nearest, up };

/// Decimal digits: exact if 18 places are enough. Otherwise it is rounded to 6 places, or to as
/// many as 6 significant digits need. `down` is toward zero.
std::string to_decimal(Fraction value, Rounding rounding = Rounding::nearest);

}  // namespace lodestar

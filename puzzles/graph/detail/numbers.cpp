#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/graph/detail/numbers.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::graph::detail {
namespace {

/// A decimal below 10^18, cut off after 18 digits or 18 places.
std::optional<Fraction> truncated(absl::string_view text) {
  constexpr int kDigits = 18;
  const absl::string_view mantissa = text.substr(0, text.find_first_of("eE"));
  std::int64_t exponent = 0;
  if (!lodestar::detail::has_only(mantissa, "0123456789.") ||
      (mantissa.size() < text.size() &&
       (!absl::SimpleAtoi(text.substr(mantissa.size() + 1), &exponent) || exponent > 999 ||
        exponent < -999)))
    return std::nullopt;
  // The next digit is worth 10^(power - 1).
  std::int64_t power = std::ssize(mantissa.substr(0, mantissa.find('.'))) + exponent;
  std::int64_t digits = 0;
  int taken = 0;
  for (const char digit : mantissa) {
    if (power <= -kDigits || taken == kDigits) break;
    if (digit == '.') continue;
    digits = digits * 10 + (digit - '0');
    taken += static_cast<int>(digits > 0);
    --power;
  }
  if (digits == 0) return 0;
  std::int64_t denominator = 1;
  for (; power < 0; ++power) denominator *= 10;
  return power == 0 ? std::optional(Fraction(digits, denominator)) : std::nullopt;
}

}  // namespace

bool is_number(absl::string_view text) {
  double rough = 0;
  return absl::SimpleAtod(text, &rough) || (absl::StrContains(text, '/') && Fraction::parse(text));
}

bool is_meant_as_number(absl::string_view field) {
  const bool has_sign = lodestar::detail::has_any(field.substr(0, 1), "-+,");
  const absl::string_view digits = field.substr(has_sign ? 1 : 0);
  return !digits.empty() && (absl::ascii_isdigit(digits[0]) || is_number(field));
}

absl::StatusOr<Amount> parse_amount(absl::string_view text, absl::string_view noun) {
  // Most are whole, and need no reducing.
  if (std::int64_t whole = 0;
      std::ranges::all_of(text, absl::ascii_isdigit) && absl::SimpleAtoi(text, &whole))
    return Amount{whole};
  const std::optional<Fraction> amount = Fraction::parse(text);
  if (amount && amount->numerator() >= 0) return Amount{*amount};
  const char* fault = "is too large or too precise to represent, at over 18 digits";
  if (!is_number(text) || absl::ascii_isalpha(text.back())) {
    fault = "is not a number, such as 2 or 1.5";
  } else if (absl::StartsWith(text, "-")) {
    fault = "is negative, which A* cannot handle";
  } else if (const std::optional<Fraction> most = truncated(text)) {
    return Amount{*most, false};
  }
  return absl::InvalidArgumentError(absl::StrCat("the ", noun, " ", in_quotes(text), " ", fault));
}

absl::StatusOr<Estimate> parse_estimate(absl::string_view text) {
  if (lodestar::detail::is_among(text, "inf infinity ∞")) return Estimate{.is_dead_end = true};
  const absl::StatusOr<Amount> amount = parse_amount(text, "estimate");
  if (!amount.ok()) return amount.status();
  return Estimate{amount->value};
}

}  // namespace lodestar::graph::detail

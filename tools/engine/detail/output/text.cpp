#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <boost/locale/utf.hpp>

#include <lodestar/engine/detail/output/text.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::engine::detail {

void add_new(Rows& rows, const Rows& more) {
  for (const std::string& row : more) {
    if (std::ranges::count(rows, row) == 0) rows.push_back(row);
  }
}

std::string printable(absl::string_view text) {
  namespace utf = boost::locale::utf;
  std::string safe;
  for (const char *next = text.data(), *end = next + text.size(); next != end;) {
    const char* first = next;
    const utf::code_point code = utf::utf_traits<char>::decode(next, end);
    const bool invalid = code == utf::illegal || code == utf::incomplete;
    if (invalid) next = first + 1;
    if (code == '\t') {
      safe += ' ';
    } else if (invalid || code < 0x20 || (code >= 0x7F && code < 0xA0)) {
      safe += "\uFFFD";
    } else {
      safe.append(first, next);
    }
  }
  return safe;
}

std::size_t width_of(absl::string_view text) {
  std::size_t width = 0;
  bool in_code = false;
  for (const char byte : text) {
    if (in_code || byte == '\x1b') {
      in_code = byte != 'm';
    } else if ((byte & 0xC0) != 0x80) {
      ++width;
    }
  }
  return width;
}

std::string grouped(std::uint64_t number) {
  std::string digits = absl::StrCat(number);
  for (auto place = std::ssize(digits) - 3; place > 0; place -= 3) digits.insert(place, ",");
  return digits;
}

std::string rounded(double number) {
  constexpr double kLargestExact = 0x1p53;
  if (std::abs(number) >= kLargestExact) return absl::StrFormat("%.15g", number);
  if (number == std::floor(number))  // Most of a page's are.
    return absl::StrCat(static_cast<std::int64_t>(number));
  const int whole_digits = static_cast<int>(std::floor(std::log10(std::abs(number)))) + 1;
  // A short decimal has ten digits at most. What follows the fourteenth is a double's own error.
  const double ten_digits = number * std::pow(10, 10 - whole_digits);
  const bool is_short = std::abs(ten_digits - std::round(ten_digits)) < 0.5e-4;
  const int places =
      is_short || whole_digits > 10 ? 14 - whole_digits : std::max(3, 3 - whole_digits);
  std::string digits = absl::StrFormat("%.*f", std::max(places, 1), number);
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.back() == '.') digits.pop_back();
  return digits;
}

std::string rounded(Fraction number) {
  return is_decimal(number) ? to_decimal(number) : rounded(to_double(number));
}

bool is_decimal(Fraction number) { return 1'000'000'000'000'000'000 % number.denominator() == 0; }

std::string listed(const Rows& items) {
  if (items.size() < 2) return absl::StrJoin(items, "");
  return absl::StrCat(absl::StrJoin(items.begin(), items.end() - 1, ", "), " and ", items.back());
}

std::string cost_text(Ticks cost, Ticks scale) { return to_decimal(Fraction(cost, scale)); }

std::string estimate_text(const Estimate& estimate, Ticks scale, Rounding rounding) {
  if (!estimate) return "inf";
  const Fraction whole_ticks(estimate->numerator() / estimate->denominator(), scale);
  return to_decimal(product(*estimate, {1, scale}).value_or(whole_ticks), rounding);
}

ExcessText::ExcessText(const Estimate& estimate, Ticks ticks, const Estimate& estimate_after,
                       Ticks scale) {
  const double bound = static_cast<double>(ticks) + to_double(estimate_after.value_or(0));
  const bool is_close =
      estimate && to_double(*estimate) - bound < 2e-6 * static_cast<double>(scale) + 1e-15 * bound;
  const Rounding down = is_close ? Rounding::down : Rounding::nearest;
  h = estimate_text(estimate, scale, is_close ? Rounding::up : Rounding::nearest);
  cost = to_decimal({ticks, scale}, down);
  h_after = estimate_text(estimate_after, scale, down);
}

std::string heuristic_phrase(absl::string_view expression) {
  return absl::StrCat("the heuristic '", expression, "'");
}

std::string limit_text(Limit limit) {
  return limit == Limit::interrupt
             ? "an interrupt"
             : absl::StrCat("the ", limit == Limit::nodes ? "node" : name_of(limit), " limit");
}

namespace {

/// Insertions, deletions and replacements, without regard to case.
std::size_t edit_distance(absl::string_view a, absl::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const bool differ = absl::ascii_tolower(letter) != absl::ascii_tolower(b[j]);
      const std::size_t best = std::min({row[j] + 1, row[j + 1] + 1, diagonal + (differ ? 1 : 0)});
      diagonal = std::exchange(row[j + 1], best);
    }
  }
  return row.back();
}

}  // namespace

absl::Status unknown_name(absl::string_view what, absl::string_view word,
                          std::span<const std::string> known) {
  constexpr std::size_t kMostListed = 12;
  constexpr std::size_t kMostCompared = 64;
  const std::string* nearest = nullptr;
  std::size_t least = kMostCompared + 1;
  for (const std::string& name : known) {
    const std::size_t distance = edit_distance(word.substr(0, kMostCompared),
                                               absl::string_view(name).substr(0, kMostCompared));
    if (distance < least) nearest = &name;
    least = std::min(least, distance);
  }
  std::string message = absl::StrCat("there is no ", what, " ", in_quotes(word));
  if (nearest != nullptr && (2 * least <= word.size() || known.size() > kMostListed)) {
    absl::StrAppend(&message, "; did you mean ", in_quotes(*nearest), "?");
  } else if (nearest != nullptr) {
    absl::StrAppend(&message, "; choose from ", absl::StrJoin(known, ", "));
  }
  return absl::InvalidArgumentError(message);
}

}  // namespace lodestar::engine::detail

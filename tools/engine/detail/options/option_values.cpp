#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>
#include <absl/time/time.h>

#include <lodestar/engine/detail/options/common_options.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::engine::detail {
namespace {

absl::Status expected(absl::string_view form, absl::string_view text) {
  return absl::InvalidArgumentError(absl::StrCat("expected ", form, ", not ", in_quotes(text)));
}

/// What to write for a file's name that stands where a heuristic's should. Empty if none does.
std::string advice_on_file(absl::string_view text) {
  for (const absl::string_view word :
       absl::StrSplit(text, absl::ByAnyChar("(),+* "), absl::SkipEmpty())) {
    const std::size_t dot = word.rfind('.');
    const bool has_extension = dot < word.size() - 1 && absl::ascii_isalpha(word[dot + 1]);
    const std::string table = absl::StrCat("table(", word);
    if (!has_extension || absl::StrContains(text, table)) continue;
    const std::string lead = in_quotes(word) + " seems to be a file; ";
    if (absl::EndsWith(word, ".py") || absl::EndsWith(word, ".sh"))
      return absl::StrCat(lead, "to run it, give --heuristic-command ", word);
    return absl::StrCat(lead, "to read a graph's estimates from it, write '", table, ")'");
  }
  return "";
}

}  // namespace

absl::StatusOr<Expression> parse_heuristic(const std::string& text) {
  absl::StatusOr<Expression> expression = parse_expression(text);
  const std::string advice = expression.ok() ? "" : advice_on_file(text);
  return advice.empty() ? expression : absl::InvalidArgumentError(advice);
}

absl::StatusOr<std::vector<Range>> parse_selection(const std::string& text) {
  std::vector<Range> ranges;
  for (const absl::string_view part : absl::StrSplit(text, ',')) {
    const std::vector<absl::string_view> ends = absl::StrSplit(part, absl::MaxSplits('-', 1));
    Range& range = ranges.emplace_back();
    if (!absl::SimpleAtoi(ends.front(), &range.first) ||
        !absl::SimpleAtoi(ends.back(), &range.last) || range.first == 0 ||
        range.first > range.last) {
      return expected("positions from 1, such as 1-10,15", part);
    }
  }
  return ranges;
}

absl::StatusOr<Shape> parse_shape(const std::string& text) {
  const std::string plain = absl::StrReplaceAll(text, {{"×", "x"}, {"X", "x"}});
  const std::vector<absl::string_view> sides = absl::StrSplit(plain, absl::MaxSplits('x', 1));
  Shape shape{};
  if (absl::SimpleAtoi(sides.front(), &shape.rows) &&
      absl::SimpleAtoi(sides.back(), &shape.columns) && shape.rows > 0 && shape.columns > 0) {
    return shape;
  }
  return expected("rows and columns, such as 3x4", text);
}

absl::StatusOr<Fraction> parse_weight(const std::string& text) {
  const std::optional<Fraction> weight = Fraction::parse(text);
  if (!weight || *weight < 0) return expected("a weight of 0 or more, such as 1.5 or 3/2", text);
  return *weight;
}

absl::StatusOr<std::vector<Fraction>> parse_weights(const std::string& text) {
  std::vector<Fraction> weights;
  for (const absl::string_view part : absl::StrSplit(text, ',')) {
    const absl::StatusOr<Fraction> weight =
        parse_weight(std::string(absl::StripAsciiWhitespace(part)));
    if (!weight.ok()) return weight.status();
    weights.push_back(*weight);
  }
  return weights;
}

absl::StatusOr<Fraction> parse_share(const std::string& text) {
  absl::string_view digits = text;
  const Fraction unit = absl::ConsumeSuffix(&digits, "%") ? Fraction(1, 100) : 1;
  const Fraction share = product(Fraction::parse(digits).value_or(-1), unit).value_or(-1);
  if (share < 0 || share > 1) return expected("a share from 0 to 1, such as 0.2 or 20%", text);
  return share;
}

absl::StatusOr<Clock::duration> parse_duration(const std::string& text) {
  absl::Duration duration;
  if ((!absl::ParseDuration(text, &duration) && !absl::ParseDuration(text + "s", &duration)) ||
      duration <= absl::ZeroDuration()) {
    return expected("a time such as 10s, 500ms or 2m", text);
  }
  constexpr absl::Duration kCentury =
      absl::Hours(24 * 365 * 100);  // The clock cannot add much more.
  return absl::ToChronoNanoseconds(std::min(duration, kCentury));
}

absl::StatusOr<std::uint64_t> parse_count(const std::string& text) {
  const std::optional<Fraction> count = Fraction::parse(text);
  if (!count || *count < 0 || count->denominator() != 1) return expected("a whole number", text);
  return count->numerator();
}

absl::StatusOr<std::uint64_t> parse_positive(const std::string& text) {
  absl::StatusOr<std::uint64_t> count = parse_count(text);
  return count.value_or(0) > 0 ? count : expected("a whole number from 1", text);
}

absl::StatusOr<std::size_t> parse_bytes(const std::string& text) {
  const std::string upper = absl::AsciiStrToUpper(text);
  absl::string_view digits = absl::StripSuffix(absl::StripSuffix(upper, "B"), "I");
  const std::size_t unit = digits.empty() ? 4 : absl::string_view("KMGT").find(digits.back());
  std::int64_t scale = 1;
  if (unit < 4) {
    scale <<= 10 * (unit + 1);
    digits.remove_suffix(1);
  }
  const auto bytes =
      product(Fraction::parse(absl::StripAsciiWhitespace(digits)).value_or(0), scale);
  if (!bytes || *bytes < 1 << 20) return expected("a size from 1M, such as 500M or 2G", text);
  return bytes->numerator() / bytes->denominator();
}

}  // namespace lodestar::engine::detail

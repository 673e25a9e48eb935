// The numbers of every graph format. An error says what is wrong, and the reader adds where.

#pragma once

#include <absl/status/statusor.h>
#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/graph/graph_file.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::graph::detail {

/// Whether or not it can be a cost.
inline bool is_number(absl::string_view text) {
  double rough = 0;
  return absl::SimpleAtod(text, &rough) || Fraction::parse(text);
}

/// `noun` says what the number is, for a message.
inline absl::StatusOr<Fraction> parse_amount(absl::string_view text,
                                             absl::string_view noun = "cost") {
  const std::optional<Fraction> amount = Fraction::parse(text);
  if (amount && amount->numerator() >= 0) return *amount;
  const char* fault =
      !is_number(text) || absl::ascii_isalpha(text.back()) ? "is not a number, such as 2 or 1.5"
      : absl::StartsWith(text, "-")                        ? "is negative, which A* cannot handle"
                                    : "is too large or too precise to represent, at over 18 digits";
  return absl::InvalidArgumentError(absl::StrCat("the ", noun, " ", in_quotes(text), " ", fault));
}

inline absl::StatusOr<Estimate> parse_estimate(absl::string_view text) {
  if (absl::EqualsIgnoreCase(text, "inf") || absl::EqualsIgnoreCase(text, "infinity")) {
    return Estimate{.is_dead_end = true};
  }
  const absl::StatusOr<Fraction> value = parse_amount(text, "estimate");
  if (!value.ok()) return value.status();
  return Estimate{*value};
}

}  // namespace lodestar::graph::detail

// Numbers and users' text, as messages and records have them. `scale` is the ticks in one unit of
// cost.

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <absl/status/status.h>
#include <absl/strings/string_view.h>

#include <lodestar/solver/analysis/estimate.hpp>
#include <lodestar/solver/limits.hpp>

namespace lodestar::engine::detail {

using Rows = std::vector<std::string>;

/// Appends those that `rows` does not have yet.
void add_new(Rows& rows, const Rows& more);

/// `text` with each byte of invalid UTF-8 and each control character replaced, so that nothing from
/// a user's file can command the terminal.
std::string printable(absl::string_view text);
/// The characters in `text`, not counting colour codes.
std::size_t width_of(absl::string_view text);

/// "1,234,567".
std::string grouped(std::uint64_t number);
/// Whole if it is a short decimal. Otherwise to three places, or to three significant digits if
/// that shows more. It shows no digit that a double does not hold, and infinity is "inf".
std::string rounded(double number);
/// The same, but a decimal of any length is shown whole.
std::string rounded(Fraction number);
/// Whether `to_decimal` gives it exactly.
bool is_decimal(Fraction number);
/// "a", "a and b", or "a, b and c".
std::string listed(const Rows& items);
std::string cost_text(Ticks cost, Ticks scale);
/// For an estimate in ticks. A dead end is "inf".
std::string estimate_text(const Estimate& estimate, Ticks scale,
                          Rounding rounding = Rounding::nearest);
/// The numbers of a claim that h is more than `cost` plus `h_after`.
struct ExcessText {
  /// Where the nearest digits might hide the excess, each is rounded so that it shows.
  ExcessText(const Estimate& estimate, Ticks ticks, const Estimate& estimate_after, Ticks scale);

  std::string h;
  std::string cost;
  std::string h_after;
};
/// "the heuristic 'given'", for a name or an expression inside a sentence.
std::string heuristic_phrase(absl::string_view expression);
/// "the time limit", or "an interrupt".
std::string limit_text(Limit limit);

/// Of a table's rows.
Rows names_of(const auto& rows) {
  Rows names;
  for (const auto& row : rows) names.emplace_back(row.name);
  return names;
}

/// "there is no `what` 'word'", with the nearest of the `known` names, or all of them if they are
/// few and none is near.
absl::Status unknown_name(absl::string_view what, absl::string_view word,
                          std::span<const std::string> known);

}  // namespace lodestar::engine::detail

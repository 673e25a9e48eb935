// The numbers of every graph format. An error says what is wrong, and the reader adds where.

#pragma once

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include <lodestar/puzzles/graph/graph_file.hpp>

namespace lodestar::graph::detail {

/// Whether or not it can be a cost.
bool is_number(absl::string_view text);

/// A number, or a slip in one, as opposed to a name or a column's heading.
bool is_meant_as_number(absl::string_view field);

struct Amount {
  Fraction value;
  bool is_exact = true;  ///< Otherwise it had more than 18 digits, and the rest are cut off.
};

/// `noun` says what the number is, for a message.
absl::StatusOr<Amount> parse_amount(absl::string_view text, absl::string_view noun = "cost");

absl::StatusOr<Estimate> parse_estimate(absl::string_view text);

}  // namespace lodestar::graph::detail

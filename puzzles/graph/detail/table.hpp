// Splits a table of names and one number a row, as spreadsheets save it and as people type it.

#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/puzzles/detail/fields.hpp>

namespace lodestar::graph::detail {

using lodestar::detail::Row;

struct TableForm {
  /// For each column, the words that may head it, in lower case and parted by spaces. The last
  /// column holds the number.
  std::span<const absl::string_view> headings;
  bool number_is_optional = false;
  /// If the names are known beforehand.
  std::function<bool(absl::string_view)> is_name;
  std::optional<std::string> number_heading;  ///< The user's choice.
  absl::string_view flag_headings;            ///< Of one more column, which may be missing.
};

struct IgnoredColumn {
  absl::string_view heading;
  std::size_t place = 0;
  bool has_numbers = true;
};

struct Table {
  char separator = ' ';
  bool has_numbers = true;
  std::optional<Row> header;  ///< One that is understood.
  std::vector<Row> titles;    ///< The lines above the data, but for a header that is understood.
  std::vector<Row> rows;      ///< In the form's order of columns, and of any width.
  std::vector<absl::string_view> flags;  ///< By row, or empty.
  std::vector<IgnoredColumn> ignored;
};

std::span<const Line> before_end_of_input(std::span<const Line> lines);

absl::StatusOr<Table> read_table(const Source& source, std::span<const Line> lines,
                                 const TableForm& form);

/// The error for a row that does not have the fields of `form`, such as "FROM TO COST".
absl::Status wrong_width(const Source& source, const Row& row, absl::string_view form);

}  // namespace lodestar::graph::detail

// Splits a table of names and one number a row, as spreadsheets save it and as people type it.

#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include <absl/status/statusor.h>
#include <boost/container/small_vector.hpp>

#include <lodestar/puzzles/source.hpp>

namespace lodestar::graph::detail {

struct Row {
  /// Without padding and quotes. A quote inside one is still doubled.
  boost::container::small_vector<absl::string_view, 3> fields;
  int line = 0;
  bool has_stray_quote = false;

  std::string name(std::size_t column) const;
};

struct TableForm {
  /// For each column, the words that may head it, in lower case and parted by spaces. The last
  /// column holds the number.
  std::span<const absl::string_view> headings;
  bool number_is_optional = false;
  /// If the names are known beforehand.
  std::function<bool(absl::string_view)> is_name;
};

struct Table {
  char separator = ' ';
  bool has_numbers = true;
  bool has_header = false;  ///< One that is understood.
  std::vector<Row> titles;  ///< The lines above the data, but for a header that is understood.
  std::vector<Row> rows;    ///< In the form's order of columns, and of any width.
  std::vector<std::string> notes;
};

absl::StatusOr<Table> read_table(const Source& source, std::span<const Line> lines,
                                 const TableForm& form);

/// The error for a row that does not have the fields of `form`, such as "FROM TO COST".
absl::Status wrong_width(const Source& source, const Row& row, absl::string_view form);

/// A number, or a slip in one, as opposed to a column's heading.
bool is_meant_as_number(absl::string_view field);

}  // namespace lodestar::graph::detail

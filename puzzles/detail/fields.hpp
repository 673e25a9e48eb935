// Splits lines into fields, by RFC 4180 and as people type them.

#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include <boost/container/small_vector.hpp>

#include <lodestar/puzzles/source.hpp>

namespace lodestar::detail {

struct Row {
  /// Without padding and quotes. A quote inside one is still doubled.
  boost::container::small_vector<absl::string_view, 3> fields;
  int line = 0;
  bool has_stray_quote = false;

  std::string name(std::size_t column) const;
};

/// Makes one line of those that a quoted field runs over.
void join_quoted_lines(std::vector<Line>& lines);

bool is_blank_or_comment(const Line& line);

/// The first lines that are neither blank nor comments, enough to tell a file's form by.
std::vector<Line> sample_of(std::span<const Line> lines);

/// Every field in its place, the empty ones too, but none at the end. A space stands for any run
/// of spaces and tabs.
Row split_fields(const Line& line, char separator);

/// Those that are not empty.
Row filled_fields(const Line& line, char separator);

}  // namespace lodestar::detail

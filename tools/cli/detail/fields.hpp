// Output for programs: a record is a list of fields, written as a line of JSON or a row of CSV.

#pragma once

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include <absl/strings/string_view.h>

#include <lodestar/cli/detail/console.hpp>
#include <lodestar/cli/detail/settings.hpp>

namespace lodestar::cli::detail {

/// A number, true or false, already in its JSON form. A double could not hold every cost.
struct Literal {
  std::string text;
};

struct Field {
  /// Null, a literal, text, or a list of texts, which is for JSON only.
  using Value = std::variant<std::monostate, Literal, std::string, std::span<const std::string>>;

  absl::string_view name;
  Value value;
  bool in_csv = true;
};

/// The inverse of a list field. Empty unless `text` is a JSON array of strings.
std::optional<std::vector<std::string>> parse_string_array(absl::string_view text);

/// In quotes, with all but ASCII escaped.
std::string json_string(const std::string& text);

/// A line of JSON or a row of CSV, which gets the header above it if it `is_first`.
std::string format_record(std::span<const Field> fields, Format format, bool is_first);

/// Prints records that all have the same fields. CSV gets its header before the first.
class RecordWriter {
 public:
  RecordWriter(Format format, Console& console) : format_(format), console_(console) {}

  void write(std::span<const Field> fields);

 private:
  Format format_;
  Console& console_;
  bool wrote_header_ = false;
};

}  // namespace lodestar::cli::detail

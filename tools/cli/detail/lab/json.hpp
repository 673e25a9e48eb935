// Writes the JSON that records, pages and heuristics' commands get.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include <lodestar/cli/detail/fields.hpp>

namespace lodestar::cli::detail {

inline std::string json_object(const std::vector<Field>& fields) {
  std::string line = format_record(fields, Format::json, false);
  line.pop_back();
  return line;
}

/// `json_of(item)` gives a number, or text that is JSON already.
std::string json_array(const auto& items, auto&& json_of) {
  const auto append = [&](std::string* out, const auto& item) {
    absl::StrAppend(out, json_of(item));
  };
  return absl::StrCat("[", absl::StrJoin(items, ",", append), "]");
}
std::string json_array(const auto& items) {
  return absl::StrCat("[", absl::StrJoin(items, ","), "]");
}

inline std::string json_cell(int x, int y) { return absl::StrCat("[", x, ",", y, "]"); }

inline Literal number(const absl::AlphaNum& value) { return {std::string(value.Piece())}; }
inline Literal truth(bool value) { return {value ? "true" : "false"}; }

/// Null, or what `convert` makes of the value.
template <typename T>
Field::Value or_null(const std::optional<T>& value, auto&& convert) {
  return value ? Field::Value(convert(*value)) : Field::Value();
}
inline Field::Value text_or_null(const std::string& text) {
  return text.empty() ? Field::Value() : text;
}

/// An object or array. A CSV cell holds it as text.
inline Field::Value nested(std::string json, Format format) {
  return format == Format::csv ? Field::Value(std::move(json)) : Literal{std::move(json)};
}

}  // namespace lodestar::cli::detail

// All JSON is written through this class. A library's numbers are doubles, which cannot hold every
// cost; nlohmann-json only escapes strings and reads.

#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/string_view.h>

#include <lodestar/solver/fraction.hpp>

namespace lodestar::engine::detail {

struct Field;

/// A value, already written.
class Json {
 public:
  Json() = default;
  template <std::integral T>
  Json(T number) : text_(absl::StrCat(+number)) {}
  template <std::same_as<bool> T>
    requires std::integral<T>
  Json(T truth) : text_(truth ? "true" : "false") {}
  /// To six significant digits.
  Json(double number) : text_(absl::StrCat(number)) {}
  Json(Fraction number) : text_(to_decimal(number)) {}
  /// All but ASCII is escaped, and bytes that are not UTF-8 are replaced.
  Json(absl::string_view text);
  Json(const std::string& text) : Json(absl::string_view(text)) {}
  Json(const char* text) : Json(absl::string_view(text)) {}
  template <typename T>
  Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}

  /// `text` must be JSON, such as a number's digits.
  static Json written(std::string text);
  static Json object(const std::vector<Field>& fields);
  static Json tuple(std::initializer_list<Json> items) { return array(items); }
  static Json array(const std::vector<std::string>& texts);
  static Json array(const auto& items) { return array(items, std::identity()); }
  static Json array(const auto& items, auto&& convert) {
    std::string text = "[";
    for (const auto& item : items) append_item(text, convert(item));
    return written(std::move(text += ']'));
  }

  const std::string& text() const { return text_; }
  std::string take() && { return std::move(text_); }

 private:
  static void append_item(std::string& text, const Json& item);

  std::string text_ = "null";
};

struct Field {
  absl::string_view name;
  Json value;
  bool in_csv = true;
};

/// A record, for a line of JSON or a row of CSV.
using Fields = std::vector<Field>;

Fields joined(Fields first, Fields second);

/// Null, or what `convert` makes of the value.
template <typename T>
Json or_null(const std::optional<T>& value, auto&& convert) {
  return value ? Json(convert(*value)) : Json();
}

inline Json text_or_null(absl::string_view text) { return text.empty() ? Json() : text; }

/// Empty unless `text` is a JSON array of strings.
std::optional<std::vector<std::string>> parse_string_array(absl::string_view text);
/// The text that a JSON string stands for. Empty for any other value.
std::optional<std::string> parse_string(const Json& value);

}  // namespace lodestar::engine::detail

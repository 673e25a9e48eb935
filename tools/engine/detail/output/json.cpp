#include <algorithm>
#include <iterator>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <nlohmann/json.hpp>

#include <lodestar/engine/detail/output/json.hpp>
#include <lodestar/puzzles/detail/watch.hpp>

namespace lodestar::engine::detail {
namespace {

void append_quoted(std::string& json, absl::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, is_plain)) {  // Millions of move labels take this way.
    (json += '"').append(text.data(), text.size()) += '"';
  } else {
    json += nlohmann::json(std::string(text))
                .dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
  }
}

}  // namespace

Json::Json(absl::string_view text) : text_() { append_quoted(text_, text); }

Json Json::written(std::string text) {
  Json json;
  json.text_ = std::move(text);
  return json;
}

Json Json::object(const Fields& fields) {
  std::string text = "{";
  for (const Field& field : fields) {
    if (text.size() > 1) text += ',';
    append_quoted(text, field.name);
    lodestar::detail::make_room(text, field.value.text_.size() + 2);
    (text += ':') += field.value.text_;
  }
  return written(std::move(text += '}'));
}

Json Json::array(const std::vector<std::string>& texts) {
  std::string text = "[";
  for (const std::string& item : texts) append_quoted(text.size() > 1 ? text += ',' : text, item);
  return written(std::move(text += ']'));
}

void Json::append_item(std::string& text, const Json& item) {
  lodestar::detail::make_room(text, item.text_.size() + 2);
  if (text.size() > 1) text += ',';
  text += item.text_;
}

Fields joined(Fields first, Fields second) {
  std::ranges::move(second, std::back_inserter(first));
  return first;
}

std::optional<std::vector<std::string>> parse_string_array(absl::string_view text) {
  if (!absl::StartsWith(absl::StripLeadingAsciiWhitespace(text), "[")) return std::nullopt;
  const auto json = nlohmann::json::parse(std::string(text), nullptr, false);
  if (!json.is_array() || !std::ranges::all_of(json, &nlohmann::json::is_string))
    return std::nullopt;
  return json.get<std::vector<std::string>>();
}

std::optional<std::string> parse_string(const Json& value) {
  if (value.text()[0] != '"') return std::nullopt;
  return nlohmann::json::parse(value.text()).get<std::string>();
}

}  // namespace lodestar::engine::detail

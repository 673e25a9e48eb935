#include <algorithm>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include <nlohmann/json.hpp>

#include <lodestar/cli/detail/fields.hpp>

namespace lodestar::cli::detail {
namespace {

void append_json(std::string& out, const std::string& text) {
  if (std::ranges::all_of(text, absl::ascii_isalnum)) {  // Millions of move labels take this way.
    absl::StrAppend(&out, "\"", text, "\"");
  } else {
    out += nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
  }
}

void append_json_value(std::string& out, const Field::Value& value) {
  if (const auto* literal = std::get_if<Literal>(&value)) {
    out += literal->text;
  } else if (const auto* text = std::get_if<std::string>(&value)) {
    append_json(out, *text);
  } else if (const auto* list = std::get_if<std::span<const std::string>>(&value)) {
    out += '[';
    for (const std::string& item : *list) {
      if (&item != list->data()) out += ',';
      append_json(out, item);
    }
    out += ']';
  } else {
    out += "null";
  }
}

std::string json_line(std::span<const Field> fields) {
  std::string line;
  for (const Field& field : fields) {
    absl::StrAppend(&line, line.empty() ? "{\"" : ",\"", field.name, "\":");
    append_json_value(line, field.value);
  }
  return line += "}\n";
}

std::string csv_cell(const Field& field) {
  if (const auto* literal = std::get_if<Literal>(&field.value)) return literal->text;
  const auto* text = std::get_if<std::string>(&field.value);
  if (text == nullptr) return "";
  std::string cell = printable(*text);
  // A spreadsheet would run these as formulas. A lone "-" is standard input's name, and harmless.
  const absl::string_view start = absl::StripLeadingAsciiWhitespace(cell);
  if (start.size() > 1 && absl::StrContains("=+-@", start[0])) cell.insert(0, "'");
  if (cell.find_first_of(",;\"") == std::string::npos) return cell;
  return absl::StrCat("\"", absl::StrReplaceAll(cell, {{"\"", "\"\""}}), "\"");
}

std::string csv_row(std::span<const Field> fields, auto&& cell_of) {
  std::string row;
  for (const Field& field : fields) {
    if (field.in_csv) absl::StrAppend(&row, cell_of(field), ",");
  }
  row.back() = '\n';
  return row;
}

}  // namespace

std::optional<std::vector<std::string>> parse_string_array(absl::string_view text) {
  if (!absl::StartsWith(absl::StripLeadingAsciiWhitespace(text), "[")) return std::nullopt;
  const auto json = nlohmann::json::parse(text.begin(), text.end(), nullptr, false);
  if (!json.is_array() || !std::ranges::all_of(json, &nlohmann::json::is_string))
    return std::nullopt;
  return json.get<std::vector<std::string>>();
}

std::string json_string(const std::string& text) {
  std::string json;
  append_json(json, text);
  return json;
}

std::string format_record(std::span<const Field> fields, Format format, bool is_first) {
  if (format == Format::json) return json_line(fields);
  const auto name_of_field = [](const Field& field) { return field.name; };
  return (is_first ? csv_row(fields, name_of_field) : "") + csv_row(fields, csv_cell);
}

void RecordWriter::write(std::span<const Field> fields) {
  console_.print(format_record(fields, format_, !std::exchange(wrote_header_, true)));
}

}  // namespace lodestar::cli::detail

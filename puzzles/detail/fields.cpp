#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>

#include <lodestar/puzzles/detail/fields.hpp>
#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/detail/watch.hpp>

namespace lodestar::detail {
namespace {

constexpr std::size_t kNone = absl::string_view::npos;

/// The place of the quote that closes the one that `text` starts with, if a field ends there.
std::size_t closing_quote(absl::string_view text, absl::string_view separators) {
  if (text[0] != '"' && text[0] != '\'') return kNone;
  std::size_t end = text.find(text[0], 1);
  while (end != kNone && end + 1 < text.size() && text[end + 1] == text[0])
    end = text.find(text[0], end + 2);
  if (end == kNone || end + 1 == text.size() || has_any(text.substr(end + 1, 1), separators))
    return end;
  const std::size_t next = text.find_first_not_of(" \t", end + 1);
  return next == kNone || text[next] == '#' || has_any(text.substr(next, 1), separators) ? end
                                                                                         : kNone;
}

/// The length of a name such as "(0, 1)" that `text` starts with, or 0.
std::size_t tuple_length(absl::string_view text, absl::string_view separators) {
  if (text[0] != '(') return 0;
  const std::size_t close = text.find_first_of("()", 1);
  const bool is_field =
      close != kNone && text[close] == ')' &&
      (close + 1 == text.size() || has_any(text.substr(close + 1, 1), separators));
  return is_field ? close + 1 : 0;
}

/// The place of the quote that opens a field which `text` does not close.
std::size_t open_quote(absl::string_view text) {
  for (std::size_t i = text.find('"'); i != kNone; i = text.find('"', i + 1)) {
    if (i > 0 && !has_any(text.substr(i - 1, 1), ",;\t")) continue;
    const std::size_t first = i;
    for (i = text.find('"', i + 1); i != kNone && text.substr(i + 1, 1) == "\"";)
      i = text.find('"', i + 2);
    if (i == kNone) return first;
  }
  return kNone;
}

}  // namespace

std::string Row::name(std::size_t column) const {
  const absl::string_view field = fields[column];
  if (!has_any(field, "\"\u00A0")) return std::string(field);
  return absl::StrReplaceAll(field, {{"\"\"", "\""}, {"\u00A0", " "}});
}

void join_quoted_lines(std::vector<Line>& lines) {
  if (lines.empty()) return;
  const char* const end = lines.back().text.data() + lines.back().text.size();
  std::size_t kept = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    Line line = lines[i];
    checkpoint(line.text.size());
    for (absl::string_view tail = is_blank_or_comment(line) ? "" : line.text;
         open_quote(tail) != kNone;) {
      const char* const opening = tail.data() + open_quote(tail);
      const std::size_t length =
          closing_quote({opening, static_cast<std::size_t>(end - opening)}, ",;\t\r\n");
      if (length == kNone) break;
      const auto end_of_line = [&] { return lines[i].text.data() + lines[i].text.size(); };
      while (end_of_line() <= opening + length) ++i;
      line.text = {line.text.data(), static_cast<std::size_t>(end_of_line() - line.text.data())};
      tail = line.text.substr(opening + length + 1 - line.text.data());
    }
    lines[kept++] = line;
  }
  lines.resize(kept);
}

bool is_blank_or_comment(const Line& line) {
  const absl::string_view text = absl::StripLeadingAsciiWhitespace(line.text);
  return text.empty() || text[0] == '#' || text[0] == '%' || absl::StartsWith(text, "//");
}

std::vector<Line> sample_of(std::span<const Line> lines) {
  constexpr std::size_t kLinesToSample = 200;
  std::vector<Line> sample;
  for (std::size_t i = 0; i < lines.size() && sample.size() < kLinesToSample; ++i) {
    if (!is_blank_or_comment(lines[i])) sample.push_back(lines[i]);
  }
  return sample;
}

Row split_fields(const Line& line, char separator) {
  checkpoint(line.text.size());
  const absl::string_view separators = separator == ' ' ? " \t" : absl::string_view(&separator, 1);
  Row row{.line = line.number};
  absl::string_view rest = line.text;
  if (absl::StartsWith(rest, "//") || absl::StartsWith(rest, "%")) return row;
  while (true) {
    rest.remove_prefix(
        std::min(rest.find_first_not_of(separator == '\t' ? " " : " \t"), rest.size()));
    if (rest.empty()) break;
    // Where names may hold spaces, "Room #1" is one.
    const bool any_hash_comments = separator == ' ' || row.fields.empty();
    if (absl::StartsWith(rest, any_hash_comments ? "#" : "# ") || absl::StartsWith(rest, "// "))
      break;
    const std::size_t quote = closing_quote(rest, separators);
    const std::size_t from = quote == kNone ? tuple_length(rest, separators) : quote + 1;
    const absl::string_view raw = rest.substr(0, rest.find_first_of(separators, from));
    const std::size_t comment = std::min(raw.find(" # ", from), raw.find(" // ", from));
    const absl::string_view field =
        without_padding(quote == kNone ? raw.substr(0, comment) : raw.substr(1, quote - 1));
    row.has_stray_quote |= quote == kNone && std::ranges::count(field, '"') % 2 == 1;
    make_room(row.fields);
    row.fields.push_back(field);
    if (comment != kNone || raw.size() == rest.size()) break;
    rest.remove_prefix(raw.size() + 1);
  }
  while (!row.fields.empty() && row.fields.back().empty()) row.fields.pop_back();
  return row;
}

Row filled_fields(const Line& line, char separator) {
  Row row = split_fields(line, separator);
  row.fields.erase(std::remove(row.fields.begin(), row.fields.end(), ""), row.fields.end());
  return row;
}

}  // namespace lodestar::detail

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/strip.h>

#include <lodestar/puzzles/cube/detail/lines.hpp>
#include <lodestar/puzzles/cube/detail/notation.hpp>
#include <lodestar/puzzles/detail/fields.hpp>
#include <lodestar/puzzles/detail/text.hpp>

namespace lodestar::cube::detail {
namespace {

using lodestar::detail::has_any;
using lodestar::detail::has_only;
using lodestar::detail::trimmed;

/// Lists number their scrambles, and timers put a time before each. A comment may follow the time
/// at once, as in 11.11[lucky].
absl::string_view after_leading_numbers(absl::string_view text) {
  for (;;) {
    const absl::string_view rest =
        text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
    std::size_t end = rest.find_first_of(" \t,;[");
    const absl::string_view word = rest.substr(0, end);
    const bool is_number =
        has_any(word, "0123456789") && has_only(absl::StripPrefix(word, "DNF"), "0123456789.:()+");
    if (!is_number || end == absl::string_view::npos) return text;
    if (rest[end] == '[') {
      const bool is_a_time = has_any(trimmed(word, "."), ".");
      end = rest.find_first_of(" \t", rest.find(']', end));
      if (!is_a_time || end == absl::string_view::npos) return text;
    }
    // In "6 (R U)" it may be a count, which must not be lost.
    const absl::string_view next = trimmed(rest.substr(end));
    if (has_only(word, "0123456789") && next.size() > 1 && next[0] == '(' &&
        !absl::ascii_isdigit(next[1]))
      return text;
    text = rest.substr(end + 1);
  }
}

/// The last that is not part of a time, such as 1:02.33.
std::size_t colon_after_label(absl::string_view text) {
  for (std::size_t i = text.size(); i-- > 0;) {
    const bool is_in_time = i > 0 && i + 1 < text.size() && absl::ascii_isdigit(text[i - 1]) &&
                            absl::ascii_isdigit(text[i + 1]);
    if (text[i] == ':' && !is_in_time) return i;
  }
  return absl::string_view::npos;
}

}  // namespace

CubeLine parted(const Line& line) {
  const absl::string_view body = without_remarks(line.text);
  const std::size_t colon = colon_after_label(body);
  if (colon == absl::string_view::npos) return {line, "", after_leading_numbers(body)};
  return {line, trimmed(body.substr(0, colon)), after_leading_numbers(body.substr(colon + 1))};
}

std::string moves_text(absl::string_view body) {
  body = trimmed(lodestar::detail::without_padding(body), " \t,;");
  const bool is_quoted = absl::StartsWith(body, "\"") && absl::EndsWith(body, "\"");
  std::string text(body);
  if (is_quoted) std::erase(text, '"');
  return text;
}

std::optional<ScrambleColumn> scramble_column(const Line& header) {
  for (const char separator : {';', ',', '\t'}) {
    const auto headings = lodestar::detail::split_fields(header, separator).fields;
    const auto found = std::ranges::find_if(headings, [](absl::string_view heading) {
      return lodestar::detail::is_among(heading, "scramble scrambles");
    });
    const bool holds_moves = std::ranges::any_of(headings, [](absl::string_view heading) {
      return !heading.empty() && parse_moves(heading).ok();
    });
    if (headings.size() > 1 && found != headings.end() && !holds_moves)
      return ScrambleColumn{separator, static_cast<std::size_t>(found - headings.begin()),
                            headings.size()};
  }
  return std::nullopt;
}

}  // namespace lodestar::cube::detail

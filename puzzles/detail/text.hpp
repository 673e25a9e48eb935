// Small pieces that the readers share.

#pragma once

#include <optional>
#include <vector>

#include <absl/strings/string_view.h>

namespace lodestar::detail {

inline bool has_any(absl::string_view text, absl::string_view symbols) {
  return text.find_first_of(symbols) != absl::string_view::npos;
}

inline bool has_only(absl::string_view text, absl::string_view symbols) {
  return text.find_first_not_of(symbols) == absl::string_view::npos;
}

/// `text` without any of `symbols` at its ends.
absl::string_view trimmed(absl::string_view text, absl::string_view symbols = " \t\r\n");

/// The runs of characters between `separators`.
std::vector<absl::string_view> split_words(absl::string_view text,
                                           absl::string_view separators = " \t");

/// Whether `word`, in either case, is in `list`, whose words are parted by spaces.
bool is_among(absl::string_view word, absl::string_view list);

/// Three letters in a row, which tell a title from data. Any script has letters, and `symbols` are
/// not letters.
bool has_word(absl::string_view text, absl::string_view symbols = "");

/// `text` without white space at its ends, no-break and zero-width spaces included.
absl::string_view without_padding(absl::string_view text);

/// What follows "LABEL:" at the start of `text`, in either case.
std::optional<absl::string_view> after_label(absl::string_view text, absl::string_view label);

/// Removes and returns the first character of UTF-8 text. A stray byte is U+FFFD.
char32_t take_character(absl::string_view& text);

}  // namespace lodestar::detail

#pragma once

#include <string>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

namespace lodestar::cli::detail {

/// Splits "U, l, DR" or "ULDR" into labels in upper case. Letters that stand together
/// are one label only where `keep_words` is set.
inline std::vector<std::string> split_letter_moves(absl::string_view text,
                                                   bool keep_words = false) {
  std::vector<std::string> moves;
  for (const absl::string_view word :
       absl::StrSplit(text, absl::ByAnyChar(" \t\r\n,;[]\"'"), absl::SkipEmpty())) {
    const std::string upper = absl::AsciiStrToUpper(word);
    if (keep_words) {
      moves.push_back(upper);
    } else {
      for (const char letter : upper) moves.emplace_back(1, letter);
    }
  }
  return moves;
}

}  // namespace lodestar::cli::detail

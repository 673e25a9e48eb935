#include <algorithm>
#include <vector>

#include <absl/strings/match.h>

#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/tiles/detail/rows.hpp>
#include <lodestar/puzzles/tiles/detail/statement.hpp>

namespace lodestar::tiles::detail {
namespace {

using lodestar::detail::has_word;
using lodestar::detail::is_among;
using lodestar::detail::split_words;
using lodestar::detail::trimmed;

std::size_t comment_in(absl::string_view text) {
  const absl::string_view bare = trimmed(text);
  if (absl::StartsWith(bare, "%") || (absl::StartsWith(bare, ";") && has_word(bare))) return 0;
  return std::min({text.find('#'), text.find("//"), text.size()});
}

Statement parted(absl::string_view text, int number) {
  Statement statement{.number = number, .whole = trimmed(text)};
  const absl::string_view whole = statement.whole;
  const std::size_t colon = whole.find_last_of(":=");
  statement.body = trimmed(whole.substr(colon + 1));
  if (colon != absl::string_view::npos) {
    statement.label = trimmed(whole.substr(0, colon), " \t\"'");
  } else if (absl::StartsWithIgnoreCase(whole, "goal") && !has_word(whole.substr(4))) {
    statement.label = whole.substr(0, 4);
    statement.body = trimmed(whole.substr(4), " \t,;");
  }
  return statement;
}

}  // namespace

Statement Statement::on(const Line& line, const Line& next) {
  const std::size_t comment = comment_in(line.text);
  Statement statement = parted(line.text.substr(0, comment), line.number);
  statement.is_comment = statement.whole.empty() && !line.text.empty();
  const Statement remark = parted(trimmed(line.text.substr(comment), "#/%; \t"), line.number);
  if (!statement.label.empty() || !remark.is_goal()) return statement;

  const bool is_bare = remark.label.empty() || remark.body.empty();
  if (!statement.is_comment) {
    if (is_bare && !has_word(statement.whole)) statement.label = remark.whole;
    return statement;
  }
  if (is_bare) return comment_in(next.text) > 0 ? remark : statement;
  const std::vector<int> tiles = row_of(remark.body).numbers;
  const bool is_a_board = tiles.size() > 3 && is_permutation(tiles);
  return is_a_board || is_among(remark.body, "first last snail") ? remark : statement;
}

bool Statement::is_goal() const {
  constexpr absl::string_view kLeading = "the a enter your int const static auto var let";
  constexpr absl::string_view kNouns = "state board position configuration config layout puzzle";
  const absl::string_view name = (label.empty() ? whole : label).substr(0, 60);
  std::vector<absl::string_view> words = split_words(name.substr(0, name.find('(')), " _-\"',;[]");
  std::erase_if(words, [&](absl::string_view word) { return is_among(word, kLeading); });
  if (words.empty()) return false;
  const absl::string_view first = words[0].substr(0, words[0].find_last_not_of("0123456789") + 1);
  if (words.size() == 1 || is_among(words[1], "is"))
    return is_among(first, "goal goalstate goalboard target") || is_among(words[0], "final");
  return is_among(first, "goal target final end desired") && is_among(words[1], kNouns) &&
         (words.size() == 2 || is_among(words[2], "is for"));
}

}  // namespace lodestar::tiles::detail

#include <algorithm>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>

#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/graph/detail/decimals.hpp>

namespace lodestar::graph::detail {
namespace {

/// Such as "12,345,678".
bool is_in_thousands(absl::string_view whole, char separator) {
  const std::vector<absl::string_view> groups = absl::StrSplit(whole, separator);
  const auto is_full = [](absl::string_view group) {
    return group.size() == 3 && lodestar::detail::has_only(group, "0123456789");
  };
  return !groups[0].empty() && groups[0].size() <= 3 && groups[0][0] != '0' &&
         std::all_of(groups.begin() + 1, groups.end(), is_full);
}

char other_mark(char mark) { return mark == '.' ? ',' : '.'; }

/// The decimal mark that a number shows by itself, or 0.
char mark_shown_by(absl::string_view number) {
  const std::size_t last = number.find_last_of(".,");
  if (last == absl::string_view::npos) return 0;
  const char mark = number[last];
  if (number.find(mark) != last) return other_mark(mark);
  const bool has_both = number.find(other_mark(mark)) != absl::string_view::npos;
  return has_both || !is_in_thousands(number, mark) ? mark : 0;
}

}  // namespace

Decimals::Decimals(const Table& table, std::optional<DecimalMark> given)
    : given_(given), has_semicolons_(table.separator == ';') {
  for (const Row& row : table.rows) {
    lodestar::detail::checkpoint();
    const char mark = row.fields.empty() ? '\0' : mark_shown_by(row.fields.back());
    shows_points_ |= mark == '.';
    shows_commas_ |= mark == ',';
  }
}

absl::StatusOr<std::string> Decimals::plain(absl::string_view number) const {
  const std::size_t last = number.find_last_of(".,");
  if (last == absl::string_view::npos) return std::string(number);
  char mark = given_ ? static_cast<char>(*given_) : mark_shown_by(number);
  if (mark == 0) {
    mark = number[last];
    // Spreadsheets part fields with semicolons where the comma is the decimal mark.
    const bool is_settled = mark == ',' ? shows_commas_ && !shows_points_
                                        : !shows_commas_ && (shows_points_ || !has_semicolons_);
    if (!is_settled) {
      return absl::InvalidArgumentError(
          absl::StrCat(in_quotes(number),
                       " could be a decimal or thousands; give --decimal point "
                       "or --decimal comma"));
    }
  }
  const absl::string_view whole = number.substr(0, number.find(mark));
  const absl::string_view places = number.substr(std::min(whole.size() + 1, number.size()));
  const char grouping = other_mark(mark);
  if (absl::StrContains(whole, grouping) && !is_in_thousands(whole, grouping)) {
    return absl::InvalidArgumentError(absl::StrCat(
        in_quotes(number), " is not a number with a decimal ", mark == '.' ? "point" : "comma"));
  }
  std::string digits(whole);
  std::erase(digits, grouping);
  return whole.size() == number.size() ? digits : absl::StrCat(digits, ".", places);
}

}  // namespace lodestar::graph::detail

#include <algorithm>
#include <bitset>
#include <iterator>

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>

#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/tiles/detail/rows.hpp>

namespace lodestar::tiles::detail {
namespace {

using lodestar::detail::has_only;
using lodestar::detail::split_words;

constexpr absl::string_view kBlanks = "xX_.*-";
constexpr absl::string_view kCellSeparators = " \t\r\n,[](){}\"'";
constexpr absl::string_view kRowSeparators = "/;|";

int number_of(absl::string_view word) {
  if (word.size() <= 2 && has_only(word, kBlanks) && word.front() == word.back()) return kBlank;
  int number = 0;
  if (word.size() > 2) absl::ConsumeSuffix(&word, ".0");  // As a data frame prints it.
  return absl::SimpleAtoi(word, &number) && number >= 0 ? number : kNotANumber;
}

/// A digit a tile. Sixteen characters are hexadecimal.
std::vector<int> digits_of(absl::string_view word) {
  std::vector<int> digits;
  for (const char symbol : word) {
    const bool is_hex = word.size() == 16 && absl::ascii_isxdigit(symbol) && symbol > '9';
    digits.push_back(is_hex ? absl::ascii_tolower(symbol) - 'a' + 10 : number_of({&symbol, 1}));
  }
  return digits;
}

/// Nine digits are a board even with a slip in them. Other lengths could be an index or a count.
bool is_compact_board(absl::string_view word) {
  if (word.size() < 4 || word.size() > 16) return false;
  std::vector<int> digits = digits_of(word);
  if (word.size() == 9 && std::ranges::min(digits) >= 0) return true;
  if (word.size() == 9) std::ranges::replace(digits, kNotANumber, int{kBlank});
  return is_permutation(digits);
}

/// Reads "812043765", with perhaps an index and a length beside it, or "812/043/765".
void expand_compact_digits(Row& row, std::span<const absl::string_view> words) {
  constexpr std::size_t kMostWords = 5;
  if (words.empty() || words.size() > kMostWords) return;
  const std::size_t width = words[0].size();
  std::string joined;
  for (const absl::string_view word : words) {
    if (word.size() == width && width <= kMostWords) joined.append(word.data(), width);
  }
  const bool are_rows = words.size() > 1 && width > (row.breaks.empty() ? 2 : 1) &&
                        joined.size() == width * words.size() && is_permutation(digits_of(joined));
  if (are_rows) {
    row = {.line = row.line, .numbers = digits_of(joined), .is_compact = true};
    for (std::size_t i = width; i < joined.size(); i += width) row.breaks.push_back(i);
    return;
  }
  // A count of nodes may follow, and be longer still.
  const auto leading = words.first(std::min<std::size_t>(2, words.size()));
  const auto board = std::ranges::max_element(leading, {}, &absl::string_view::size);
  if (!is_compact_board(*board) || (board->size() < 6 && words.size() > 1)) return;
  const auto is_another = [&](const absl::string_view& word) {
    return &word != &*board && word.size() == board->size() && is_permutation(digits_of(word));
  };
  const auto other = std::ranges::find_if(words, is_another);
  const std::vector<int> digits = digits_of(*board);
  const auto slip = std::ranges::find(digits, kNotANumber);
  row = {.line = row.line,
         .numbers = digits,
         .stranger = slip == digits.end() ? "" : board->substr(slip - digits.begin(), 1),
         .label = board == leading.begin() ? "" : words[0],
         .is_compact = true};
  for (const absl::string_view& word : words) {
    if (&word <= &*board || is_another(word) || has_only(word, "->")) continue;
    row.extras.push_back(has_only(word, kBlanks) ? kNotANumber : number_of(word));
  }
  if (other != words.end()) std::ranges::copy(digits_of(*other), std::back_inserter(row.numbers));
}

}  // namespace

Row row_of(absl::string_view text, int line) {
  Row row{.line = line};
  std::vector<absl::string_view> words;
  for (const absl::string_view part : split_words(text, kRowSeparators)) {
    std::vector<absl::string_view> more;
    for (const absl::string_view piece : absl::StrSplit(part, "\u00A0")) {
      const std::vector<absl::string_view> cells = split_words(piece, kCellSeparators);
      lodestar::detail::make_room(more, cells.size());
      more.insert(more.end(), cells.begin(), cells.end());
    }
    if (!words.empty() && !more.empty()) row.breaks.push_back(static_cast<int>(words.size()));
    lodestar::detail::make_room(words, more.size());
    words.insert(words.end(), more.begin(), more.end());
  }
  lodestar::detail::make_room(row.numbers, words.size());
  for (const absl::string_view word : words) {
    row.numbers.push_back(number_of(word));
    if (row.numbers.back() == kNotANumber && row.stranger.empty()) row.stranger = word;
  }
  if (!words.empty()) row.first_word = words[0];
  expand_compact_digits(row, words);
  // A spreadsheet puts ';' between all cells, and then it ends no row.
  if (row.breaks.size() + 1 == row.numbers.size()) row.breaks.clear();
  return row;
}

bool is_permutation(std::span<const int> numbers) {
  if (numbers.size() > kMaxCells) return false;
  std::bitset<kMaxCells> seen;
  for (const int number : numbers) {
    if (number < 0 || number >= std::ssize(numbers) || seen[number]) return false;
    seen[number] = true;
  }
  return true;
}

}  // namespace lodestar::tiles::detail

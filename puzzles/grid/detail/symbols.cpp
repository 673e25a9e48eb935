#include <cmath>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/strip.h>

#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/detail/watch.hpp>
#include <lodestar/puzzles/grid/detail/symbols.hpp>

namespace lodestar::grid::detail {
namespace {

char32_t folded(char32_t symbol) {
  return symbol < 128 ? absl::ascii_toupper(static_cast<unsigned char>(symbol)) : symbol;
}

char usual_code(char32_t symbol) {
  const auto among = [&](std::u32string_view set) {
    return set.find(symbol) != std::u32string_view::npos;
  };
  if (among(U"0123456789#%X.PGEBF")) return static_cast<char>(symbol);
  if (among(U"█▉▓▒■◼⬛🧱")) return code::kBlock;
  if (among(U" \u00A0\u3000")) return code::kSpace;
  if (among(U"O·░□◻⬜")) return code::kFloor;
  return among(U"SA") ? code::kStart : code::kUnknown;
}

/// A symbol keeps a usual code that has its role, since the drawing's other symbols may hang on it.
char code_for(Role role, char usual) {
  const auto usual_if = [&](absl::string_view codes, char other) {
    return absl::StrContains(codes, usual) ? usual : other;
  };
  if (role == Role::wall) return usual_if("W%", code::kWall);
  if (role == Role::floor) return usual_if(" 01", code::kFloor);
  return role == Role::goal ? code::kNamedGoal : usual_if("P", code::kStart);
}

/// A field holds a comma only where commas are no separators, and so are decimal marks.
std::optional<double> number_in(absl::string_view field) {
  double number = 0;
  const bool is_read = absl::StrContains(field, ',')
                           ? absl::SimpleAtod(absl::StrReplaceAll(field, {{",", "."}}), &number)
                           : absl::SimpleAtod(field, &number);
  return is_read ? std::optional(number) : std::nullopt;
}

}  // namespace

char32_t take_symbol(absl::string_view& text) {
  const char32_t symbol = lodestar::detail::take_character(text);
  absl::ConsumePrefix(&text, "\uFE0F");
  return symbol;
}

SymbolCodes::SymbolCodes(const WallSymbols& walls, const Symbols& named)
    : walls_(walls), named_(named) {
  // The number -1 is a wall as it is, and its characters are not.
  if (walls_ && walls_ != "-1") {
    for (absl::string_view rest = *walls_; !rest.empty();)
      wall_characters_ += folded(take_symbol(rest));
  }
  for (char32_t symbol = 0; symbol < ascii_codes_.size(); ++symbol)
    ascii_codes_[symbol] = code_of(symbol);
}

std::optional<Role> SymbolCodes::role_of(char32_t symbol) const {
  for (const auto& [text, role] : named_.roles) {
    absl::string_view rest = text;
    if (take_symbol(rest) == symbol && rest.empty()) return role;
  }
  return std::nullopt;
}

bool SymbolCodes::is_given_wall(char32_t symbol) const {
  if (const std::optional<Role> role = role_of(symbol)) return role == Role::wall;
  return wall_characters_.find(folded(symbol)) != std::u32string::npos;
}

char SymbolCodes::code_of(char32_t symbol) const {
  char usual = usual_code(folded(symbol));
  if (const std::optional<Role> role = role_of(symbol)) return code_for(*role, usual);
  // Beside the user's own marks, a letter such as F is more likely terrain.
  const bool names_start = named_.names(Role::start) || named_.names(Role::player);
  if ((names_start && absl::StrContains(code::kStarts, usual)) ||
      (named_.names(Role::goal) && absl::StrContains(code::kGoals, usual)))
    usual = code::kUnknown;
  if (!walls_) return usual;
  if (is_given_wall(symbol)) return symbol == '%' ? code::kPercent : code::kWall;
  // A tab or a byte that is not UTF-8 may stand for any number of cells.
  if (symbol < ' ' || symbol == 0xFFFD) return code::kUnknown;
  return usual == code::kUnknown || absl::StrContains(code::kWalls, usual) ? code::kFloor : usual;
}

char SymbolCodes::take(absl::string_view& text) const {
  const auto first = static_cast<unsigned char>(text[0]);
  if (first >= ascii_codes_.size()) return code_of(take_symbol(text));
  text.remove_prefix(1);
  return ascii_codes_[first];
}

std::string SymbolCodes::codes_of(absl::string_view text) const {
  lodestar::detail::checkpoint(text.size());
  lodestar::detail::announce(text.size());
  std::string codes(text);
  auto next = codes.begin();
  for (; next != codes.end() && absl::ascii_isascii(*next); ++next)
    *next = ascii_codes_[static_cast<unsigned char>(*next)];
  // From here on, a character may have several bytes.
  text.remove_prefix(next - codes.begin());
  while (!text.empty()) *next++ = take(text);
  codes.erase(next, codes.end());
  return codes;
}

char SymbolCodes::code_of_field(absl::string_view field, double& cost) const {
  if (field.empty()) return ascii_codes_[' '];
  absl::string_view rest = field;
  if (const char first = take(rest); rest.empty()) return first;
  const std::optional<double> number = number_in(field);
  if (!number) return code::kUnknown;
  cost = *number;
  const bool is_whole = cost == std::floor(cost) && std::abs(cost) < 1e18;
  if (is_whole && cost >= 0 && cost <= 9) return ascii_codes_['0' + static_cast<int>(cost)];
  if (is_whole && !named_.empty()) {
    if (const auto role = named_.role_of(absl::StrCat(static_cast<std::int64_t>(cost))))
      return code_for(*role, code::kCost);
  }
  // "inf" is read as a number, and so is one too large for a double.
  if (cost == -1 || (cost > 0 && absl::ascii_isalpha(field.back()))) return code::kWall;
  return cost > 0 ? code::kCost : code::kUnknown;
}

bool is_shaped_like_a_cell(absl::string_view field) {
  absl::string_view rest = field;
  if (!rest.empty()) take_symbol(rest);
  return rest.empty() || number_in(field);
}

}  // namespace lodestar::grid::detail

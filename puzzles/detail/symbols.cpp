#include <algorithm>
#include <array>
#include <cstdint>

#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/strip.h>

#include <lodestar/puzzles/detail/symbols.hpp>
#include <lodestar/puzzles/detail/text.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::detail {
namespace {

constexpr std::array<absl::string_view, 8> kRoleNames = {
    "wall", "floor", "start", "goal", "box", "box-on-goal", "player", "player-on-goal"};

/// "7" for "07" or "7.0", and nothing for what is not a whole number.
std::optional<std::string> whole_number(absl::string_view text) {
  const std::size_t point = std::min(text.find('.'), text.size());
  std::int64_t number = 0;
  if (!has_only(text.substr(point), ".0") || !absl::SimpleAtoi(text.substr(0, point), &number))
    return std::nullopt;
  return absl::StrCat(number);
}

std::optional<std::string> symbol_named(absl::string_view text) {
  if (text.empty()) return std::nullopt;
  if (text == "space") return " ";
  absl::string_view rest = text;
  take_character(rest);
  const absl::string_view character = text.substr(0, text.size() - rest.size());
  absl::ConsumePrefix(&rest, "\uFE0F");  // It only asks for the look of an emoji.
  return rest.empty() ? std::string(character) : whole_number(text);
}

}  // namespace

std::optional<Role> Symbols::role_of(absl::string_view symbol) const {
  const std::optional<std::string> name = symbol_named(symbol);
  for (const auto& [known, role] : roles) {
    if (known == name) return role;
  }
  return std::nullopt;
}

bool Symbols::names(Role role) const {
  return std::ranges::any_of(roles, [&](const auto& pair) { return pair.second == role; });
}

absl::StatusOr<Symbols> parse_symbols(absl::string_view text) {
  const auto refusal = [](const auto&... cause) {
    return absl::InvalidArgumentError(absl::StrCat(cause...));
  };
  Symbols symbols;
  do {
    const std::size_t equals = text.find('=');
    if (equals == absl::string_view::npos) {
      return refusal("expected ROLE=SYMBOL, as in wall=X,box=J, but found ", in_quotes(text));
    }
    const absl::string_view name = trimmed(text.substr(0, equals));
    const auto* place = std::ranges::find(kRoleNames, name);
    if (place == kRoleNames.end()) {
      return refusal(in_quotes(name), " is not a role; the roles are ",
                     absl::StrJoin(kRoleNames, ", "));
    }
    const auto role = static_cast<Role>(place - kRoleNames.begin());
    text.remove_prefix(equals + 1);
    const absl::string_view value = text.substr(0, text.find(',', 1));
    const std::optional<std::string> symbol = symbol_named(value);
    if (!symbol) {
      return refusal(name, " needs one character, a whole number or the word space, not ",
                     in_quotes(value), "; for several symbols repeat it, as in wall=X,wall=Y");
    }
    const std::optional<Role> before = symbols.role_of(*symbol);
    if (before && before != role) {
      return refusal(in_quotes(value), " cannot be both ",
                     kRoleNames[static_cast<std::size_t>(*before)], " and ", name);
    }
    if (!before) symbols.roles.emplace_back(*symbol, role);
    text.remove_prefix(value.size());
  } while (absl::ConsumePrefix(&text, ","));
  return symbols;
}

}  // namespace lodestar::detail

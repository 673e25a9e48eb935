// What the characters and the fields of a maze stand for.

#pragma once

#include <array>
#include <optional>
#include <string>

#include <absl/strings/string_view.h>

#include <lodestar/puzzles/grid/maze_text.hpp>

namespace lodestar::grid::detail {

/// Every cell is reduced to one byte: a digit, or one of these. The symbols that only the whole
/// drawing can settle are kept apart.
namespace code {
inline constexpr char kUnknown = '?';
inline constexpr char kCost = '$';  ///< A number that is no digit.
inline constexpr char kWall = '#';
inline constexpr char kBlock = 'W';    ///< A wall in block characters.
inline constexpr char kPercent = '%';  ///< A wall, perhaps of a Pacman layout.
inline constexpr char kSpace = ' ';
inline constexpr char kDot = '.';    ///< Floor, or Pacman's food.
inline constexpr char kFloor = 'O';  ///< Any other symbol for floor.
inline constexpr char kStart = 'S';
inline constexpr char kPacman = 'P';  ///< A start.
inline constexpr char kNamedGoal = '!';
inline constexpr char kGoalOrGhost = 'G';

inline constexpr absl::string_view kWalls = "#W%X";
inline constexpr absl::string_view kStarts = "SP";
inline constexpr absl::string_view kGoals = "!GEBF";
inline constexpr absl::string_view kDigits = "0123456789";
inline constexpr absl::string_view kNumbers = "0123456789$";
inline constexpr absl::string_view kDrawnFloor = ".O0123456789$";
}  // namespace code

/// The usual symbols, as `--walls` and then `--symbols` change them.
class SymbolCodes {
 public:
  explicit SymbolCodes(const WallSymbols& walls = {}, const Symbols& named = {});

  /// As `--walls` gave them.
  const WallSymbols& walls() const { return walls_; }
  const Symbols& named() const { return named_; }
  /// The user has said, with either flag, which symbols are walls.
  bool are_walls_given() const { return walls_ || named_.names(Role::wall); }
  bool is_given_wall(char32_t symbol) const;
  /// The user has said what this symbol stands for.
  bool is_given(char32_t symbol) const { return is_given_wall(symbol) || role_of(symbol); }

  /// Removes the first character of `text`, and any variation selector after it.
  char take(absl::string_view& text) const;
  /// A code for each character.
  std::string codes_of(absl::string_view text) const;
  /// A field of a matrix, without its quotes: one character, a number, or "inf". -1 and inf are
  /// walls. `cost` is set along with kCost.
  char code_of_field(absl::string_view field, double& cost) const;

 private:
  std::optional<Role> role_of(char32_t symbol) const;
  char code_of(char32_t symbol) const;

  WallSymbols walls_;
  Symbols named_;
  std::u32string wall_characters_;
  std::array<char, 128> ascii_codes_{};
};

/// Whether a field is a number or one character, known or not.
bool is_shaped_like_a_cell(absl::string_view field);

/// Removes and returns the first character, and drops the selector that makes it an emoji.
char32_t take_symbol(absl::string_view& text);

}  // namespace lodestar::grid::detail

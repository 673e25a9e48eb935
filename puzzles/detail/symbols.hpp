// A user's own legend for a maze or a Sokoban level, as `--symbols wall=X,box=J` gives it.

#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

namespace lodestar::detail {

enum class Role { wall, floor, start, goal, box, box_on_goal, player, player_on_goal };

struct Symbols {
  /// Each symbol is one UTF-8 character, or a whole number in its shortest form. None stands twice.
  std::vector<std::pair<std::string, Role>> roles;

  bool empty() const { return roles.empty(); }
  /// The role of a character, or of a field of a matrix. Case matters, and "255.0" is 255.
  std::optional<Role> role_of(absl::string_view symbol) const;
  /// Whether any symbol has this role.
  bool names(Role role) const;
  /// Whether a box is named, which makes a file Sokoban.
  bool names_a_box() const { return names(Role::box) || names(Role::box_on_goal); }
};

/// Reads ROLE=SYMBOL pairs parted by commas. A role may come more than once. A symbol is one
/// character, which may be a comma, or a whole number, or the word "space".
absl::StatusOr<Symbols> parse_symbols(absl::string_view text);

}  // namespace lodestar::detail

// Heuristics as users write them: `max(manhattan, 1.5*pdb(7-8)) + misplaced`.

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include <lodestar/solver/fraction.hpp>

namespace lodestar {

struct Expression {
  enum class Kind { name, constant, multiple, sum, max };

  /// For a name: `landmarks(8)` has the name "landmarks" and the argument "8".
  std::string name;
  std::optional<std::string> argument;

  Kind kind = Kind::name;
  Fraction number;  ///< A constant's value, or a multiple's factor.
  std::vector<Expression> operands;

  /// Without spaces. It parses back to an equal expression.
  std::string to_string() const;
  /// Its different names, in the order in which they first stand.
  std::vector<Expression> names() const;

  bool operator==(const Expression&) const = default;
};

inline constexpr std::size_t kMaxExpressionLength = 4096;
inline constexpr int kMaxExpressionDepth = 32;

/// Reads names, numbers, `+`, `*` and `/` by a number, `max(...)` and brackets. An error's message
/// has three lines: the cause, the text, and a caret under the place.
absl::StatusOr<Expression> parse_expression(absl::string_view text);

namespace detail {

/// Refuses one that was built by hand and makes no sense, such as a multiple of nothing.
absl::Status check_expression(const Expression& expression);

}  // namespace detail
}  // namespace lodestar

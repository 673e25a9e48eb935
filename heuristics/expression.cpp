#include <algorithm>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include <lodestar/heuristics/expression.hpp>
#include <lodestar/solver/detail/failure.hpp>

namespace lodestar {
namespace {

using Kind = Expression::Kind;

class ExpressionParser {
 public:
  explicit ExpressionParser(absl::string_view text) : text_(text) {}

  Expression whole() {
    Expression expression = sum(0);
    if (next() == '-') refuse("a heuristic cannot be subtracted");
    if (place_ < text_.size())
      refuse(next() == ')' ? "this bracket closes nothing" : "expected +, * or the end");
    return expression;
  }

 private:
  [[noreturn]] void refuse(absl::string_view cause) const {
    std::string shown(text_);
    std::ranges::replace_if(shown, absl::ascii_iscntrl, ' ');
    const auto starts_a_character = [](char byte) { return (byte & 0xC0) != 0x80; };
    const std::string indent(std::ranges::count_if(text_.substr(0, place_), starts_a_character),
                             ' ');
    throw detail::Failure{
        absl::InvalidArgumentError(absl::StrCat(cause, "\n  ", shown, "\n  ", indent, "^"))};
  }

  absl::string_view take_while(auto&& belongs) {
    const std::size_t first = place_;
    while (place_ < text_.size() && belongs(text_[place_])) ++place_;
    return text_.substr(first, place_ - first);
  }
  /// The next symbol that is not a space.
  char next() {
    take_while(absl::ascii_isspace);
    return place_ < text_.size() ? text_[place_] : '\0';
  }
  bool take(char symbol) {
    const bool is_next = next() == symbol;
    if (is_next) ++place_;
    return is_next;
  }

  Expression sum(int depth) {
    if (depth > kMaxExpressionDepth)
      refuse(absl::StrCat("brackets may nest ", kMaxExpressionDepth, " deep"));
    Expression terms{.kind = Kind::sum};
    do {
      terms.operands.push_back(term(depth));
    } while (take('+'));
    return terms.operands.size() == 1 ? std::move(terms.operands[0]) : terms;
  }

  /// Numbers, and at most one other factor.
  Expression term(int depth) {
    std::optional<Expression> scaled;
    Fraction number = 1;
    for (bool divides = false, goes_on = true; goes_on;
         divides = take('/'), goes_on = divides || take('*')) {
      next();
      const std::size_t first = place_;
      Expression part = factor(depth);
      const std::size_t end = std::exchange(place_, first);
      if (part.kind == Kind::constant) {
        number = times(number, part.number, divides);
      } else if (divides || scaled) {
        refuse("expected a number: only numbers can scale a heuristic");
      } else if (part.kind == Kind::multiple) {
        number = times(number, part.number, false);
        scaled = std::move(part.operands[0]);
      } else {
        scaled = std::move(part);
      }
      place_ = end;
    }
    if (!scaled) return {.kind = Kind::constant, .number = number};
    if (number == 1) return *std::move(scaled);
    return {.kind = Kind::multiple, .number = number, .operands = {*std::move(scaled)}};
  }

  Fraction times(Fraction a, Fraction b, bool divides) const {
    if (divides && b == 0) refuse("this divides by 0");
    const auto result = product(a, divides ? Fraction(b.denominator(), b.numerator()) : b);
    if (!result) refuse("the number has too many digits");
    return *result;
  }

  Expression factor(int depth) {
    if (take('(')) return closed(sum(depth + 1), "expected )");
    if (absl::ascii_isdigit(next()) || next() == '.') return constant();
    if (next() == '-') refuse("an estimate cannot be negative");
    if (!absl::ascii_isalpha(next())) refuse("expected a heuristic's name or a number");

    const std::size_t first = place_;
    Expression call{std::string(
        take_while([](char c) { return absl::ascii_isalnum(c) || c == '-' || c == '_'; }))};
    if (call.name == "max") return maximum(depth);
    if (call.name == "min") {
      place_ = first;
      refuse("there is no min, only max");
    }
    if (take('(')) call.argument = argument();
    return call;
  }

  Expression constant() {
    const std::size_t first = place_;
    const auto value =
        Fraction::parse(take_while([](char c) { return absl::ascii_isdigit(c) || c == '.'; }));
    if (value) return {.kind = Kind::constant, .number = *value};
    place_ = first;
    refuse("expected a number of up to 18 digits, such as 1.5");
  }

  Expression maximum(int depth) {
    if (!take('(')) refuse("expected (, as in max(a,b)");
    Expression largest{.kind = Kind::max};
    do {
      largest.operands.push_back(sum(depth + 1));
    } while (take(','));
    return closed(std::move(largest), "expected a comma or )");
  }

  Expression closed(Expression inside, absl::string_view complaint) {
    if (!take(')')) refuse(complaint);
    return inside;
  }

  /// Any text, such as a path, in which brackets are balanced.
  std::string argument() {
    int open = 1;
    const absl::string_view text =
        take_while([&](char c) { return (open += int{c == '('} - int{c == ')'}) > 0; });
    if (!take(')')) refuse("expected )");
    return std::string(absl::StripAsciiWhitespace(text));
  }

  absl::string_view text_;
  std::size_t place_ = 0;
};

/// A decimal where that is short and exact.
std::string number_text(Fraction number) {
  const std::string decimal = to_decimal(number);
  return Fraction::parse(decimal) == number ? decimal : number.to_string();
}

}  // namespace

std::string Expression::to_string() const {
  std::vector<std::string> parts;
  for (const Expression& operand : operands) {
    const bool needs_brackets = operand.kind == Kind::sum && kind != Kind::max;
    parts.push_back(needs_brackets ? absl::StrCat("(", operand.to_string(), ")")
                                   : operand.to_string());
  }
  switch (kind) {
    case Kind::constant:
      return number_text(number);
    case Kind::multiple:
      return absl::StrCat(number_text(number), "*", absl::StrJoin(parts, ","));
    case Kind::sum:
      return absl::StrJoin(parts, "+");
    case Kind::max:
      return absl::StrCat("max(", absl::StrJoin(parts, ","), ")");
    case Kind::name:
      break;
  }
  return argument ? absl::StrCat(name, "(", *argument, ")") : name;
}

std::vector<Expression> Expression::names() const {
  if (kind == Kind::name) return {*this};
  std::vector<Expression> found;
  for (const Expression& operand : operands) {
    for (Expression& leaf : operand.names()) {
      if (std::ranges::count(found, leaf) == 0) found.push_back(std::move(leaf));
    }
  }
  return found;
}

absl::Status detail::check_expression(const Expression& expression) {
  using Kind = Expression::Kind;
  const Kind kind = expression.kind;
  const Fraction number = expression.number;
  const std::vector<Expression>& operands = expression.operands;
  const auto malformed = [](absl::string_view fault) {
    return absl::InvalidArgumentError(absl::StrCat("the expression is malformed: ", fault));
  };
  if (kind < Kind::name || kind > Kind::max) return malformed("its kind is unknown");
  if (number.numerator() < 0 || number.denominator() <= 0)
    return malformed("a number must be 0 or more, over a positive denominator");
  if ((kind == Kind::name || kind == Kind::constant) && !operands.empty())
    return malformed("a name or a constant takes no operands");
  if (kind == Kind::multiple && operands.size() != 1)
    return malformed("a multiple needs one operand");
  if ((kind == Kind::sum || kind == Kind::max) && operands.empty())
    return malformed("a sum or a max needs an operand");
  absl::Status status;
  for (const Expression& operand : operands) status.Update(check_expression(operand));
  return status;
}

absl::StatusOr<Expression> parse_expression(absl::string_view text) {
  if (text.size() > kMaxExpressionLength) {
    return absl::InvalidArgumentError(
        absl::StrCat("an expression may have ", kMaxExpressionLength, " characters"));
  }
  try {
    return ExpressionParser(text).whole();
  } catch (const detail::Failure& failure) {
    return failure.status;
  }
}

}  // namespace lodestar

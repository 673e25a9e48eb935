#include <lodestar/heuristics/expression.hpp>

#include "tests/fuzz/fuzz.hpp"

void lodestar::test::fuzz(const Source& source) {
  const absl::StatusOr<Expression> expression = parse_expression(source.text());
  if (!expression.ok()) return;
  const absl::StatusOr<Expression> again = parse_expression(expression->to_string());
  require(again.ok() && *again == *expression, "a written expression reads back");
}

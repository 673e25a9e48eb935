#include <string>

#include <gmock/gmock.h>

#include <lodestar/heuristics/combination.hpp>

#include "tests/support/small_graph.hpp"

namespace lodestar {
namespace {

/// At node 0, c is 6 and consistent, a is 7/2 and admissible, and u is 5 and undeclared. At node 1,
/// a is a dead end.
AnyHeuristic<test::SmallGraph> heuristic_from(const std::string& text) {
  const auto named = [](const Expression& name) -> absl::StatusOr<AnyHeuristic<test::SmallGraph>> {
    if (name.name == "c") return test::TableHeuristic{{6, 0}, kConsistent};
    if (name.name == "a") return test::TableHeuristic{{7, test::kFar}, kAdmissible, 2};
    return test::TableHeuristic{{5, 0}};
  };
  return combine<test::SmallGraph>(parse_expression(text).value(), named).value();
}

TEST(Expression, IsExactAndDeclaredByTheRules) {
  struct Case {
    const char* text;
    Fraction value;
    std::optional<Fraction> factor;
  };
  for (const auto& [text, value, factor] :
       std::vector<Case>{{"max(c,a)", 6, 1},
                         {"c+a", {19, 2}, 2},
                         {"1.5*a", {21, 4}, Fraction(3, 2)},
                         {"c/4 + a*0.5", {13, 4}, Fraction(3, 4)},
                         {"max(2*a, c) + (c)", 13, 3},
                         {"max(c,u)", 6, std::nullopt},
                         {"c+1", 7, std::nullopt}}) {
    const auto h = heuristic_from(text);
    EXPECT_EQ(Fraction(h(0).value(), h.denominator()), value) << text;
    EXPECT_EQ(h.declaration().factor, factor) << text;
    EXPECT_EQ(parse_expression(parse_expression(text)->to_string()).value(),
              parse_expression(text).value())
        << text;
  }
  EXPECT_TRUE(heuristic_from("2*c").declaration().consistent);
  EXPECT_FALSE(heuristic_from("max(c,a)").declaration().consistent);
  EXPECT_EQ(heuristic_from("c+a")(1), kDeadEnd);
}

TEST(Expression, AnErrorHasACaretUnderThePlace) {
  for (const auto& [text, place] : std::vector<std::pair<std::string, int>>{
           {"max(a,,b)", 6}, {"a+", 2}, {"a b", 2}, {"(a", 2}}) {
    EXPECT_THAT(std::string(parse_expression(text).status().message()),
                testing::EndsWith("\n  " + text + "\n  " + std::string(place, ' ') + "^"));
  }
  for (const std::string& text : {std::string("a*b"), std::string("a/0"), std::string("-1*a"),
                                  std::string(""), std::string(1000, '(')}) {
    EXPECT_FALSE(parse_expression(text).ok()) << text;
  }
}

}  // namespace
}  // namespace lodestar

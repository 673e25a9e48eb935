#include <string>

#include <gmock/gmock.h>

#include <lodestar/puzzles/detail/symbols.hpp>

namespace lodestar::detail {
namespace {

using testing::HasSubstr;

TEST(Symbols, ASymbolIsACharacterAWholeNumberOrTheWordSpace) {
  const auto symbols = parse_symbols(
      "wall=X,wall==,floor=,,floor=space, goal=-01,box-on-goal=255,start=\u2B1B\uFE0F");
  ASSERT_TRUE(symbols.ok()) << symbols.status();
  EXPECT_EQ(symbols->role_of("X"), Role::wall);
  EXPECT_EQ(symbols->role_of("x"), std::nullopt);
  EXPECT_EQ(symbols->role_of("="), Role::wall);
  EXPECT_EQ(symbols->role_of(","), Role::floor);
  EXPECT_EQ(symbols->role_of(" "), Role::floor);
  EXPECT_EQ(symbols->role_of("-1"), Role::goal);
  EXPECT_EQ(symbols->role_of("255.00"), Role::box_on_goal);
  EXPECT_EQ(symbols->role_of("255.5"), std::nullopt);
  EXPECT_EQ(symbols->role_of("\u2B1B"), Role::start);
  EXPECT_TRUE(symbols->names_a_box());
  EXPECT_FALSE(symbols->names(Role::player));
}

TEST(Symbols, ARefusalNamesItsCause) {
  const auto refusal = [](const char* text) {
    return std::string(parse_symbols(text).status().message());
  };
  EXPECT_THAT(refusal(""), HasSubstr("expected ROLE=SYMBOL"));
  EXPECT_THAT(refusal("wall=X,"), HasSubstr("expected ROLE=SYMBOL"));
  EXPECT_THAT(refusal("crate=J"), HasSubstr("'crate' is not a role; the roles are wall, floor"));
  EXPECT_THAT(refusal("wall="), HasSubstr("wall needs one character"));
  EXPECT_THAT(refusal("wall=XY"), HasSubstr("wall=X,wall=Y"));
  EXPECT_THAT(refusal("wall=1,box=01"), HasSubstr("cannot be both wall and box"));
}

}  // namespace
}  // namespace lodestar::detail

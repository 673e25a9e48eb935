#include <limits>
#include <type_traits>

#include <gtest/gtest.h>

#include <lodestar/solver/cost.hpp>

namespace lodestar {
namespace {

static_assert(!std::is_constructible_v<Fraction, double> &&
              !std::is_constructible_v<Fixed<10>, double>);
static_assert(ExactCost<int> && ExactCost<Fixed<10>> && !ExactCost<double>);

TEST(Fraction, ParsesExactly) {
  EXPECT_EQ(Fraction::parse("1.9125"), Fraction(153, 80));
  EXPECT_EQ(Fraction::parse("306/160"), Fraction(153, 80));
  EXPECT_EQ(Fraction::parse("-.5"), Fraction(-1, 2));
  EXPECT_EQ(Fraction::parse("2.5e3"), 2500);
  EXPECT_EQ(Fraction::parse("1E-2"), Fraction(1, 100));
  EXPECT_EQ(Fraction::parse("9223372036854775807"), std::numeric_limits<Ticks>::max());
  for (const char* text :
       {"", ".", "1.2.3", "1/0", "1/-2", "x", "1e", "1,5", "nan", "1e400", "9223372036854775808"}) {
    EXPECT_EQ(Fraction::parse(text), std::nullopt) << text;
  }
}

TEST(Fraction, ComputesExactlyOrNotAtAll) {
  constexpr Ticks kLarge = std::numeric_limits<Ticks>::max();
  EXPECT_EQ(sum({1, 6}, {1, 3}), Fraction(1, 2));
  EXPECT_EQ(product({kLarge, 3}, {3, kLarge}), 1);
  EXPECT_EQ(product(kLarge, 2), std::nullopt);
  EXPECT_LT(Fraction(kLarge - 2, kLarge - 1), Fraction(kLarge - 1, kLarge));
}

TEST(Fraction, Prints) {
  EXPECT_EQ(Fraction(306, 160).to_string(), "153/80");
  EXPECT_EQ(to_decimal({153, 80}), "1.9125");
  EXPECT_EQ(to_decimal({-1, 1'000'000'000}), "-0.000000001");
  EXPECT_EQ(to_decimal({4, 3}), "1.333333");
  EXPECT_EQ(to_decimal({4, 3}, Rounding::up), "1.333334");
  EXPECT_EQ(to_decimal({5, 3}, Rounding::down), "1.666666");
  EXPECT_EQ(to_decimal({29'999'999, 30'000'000}), "1");
  EXPECT_EQ(to_decimal({2, 3'000'000}), "0.000000666667");
  EXPECT_EQ(to_decimal({-2, 3'000'000}, Rounding::down), "-0.000000666666");
  EXPECT_EQ(to_decimal({1, INT64_MAX}, Rounding::up), "0.000000000000000000108421");
  EXPECT_EQ(to_decimal({INT64_MAX, 3}, Rounding::up), "3074457345618258602.333334");
}

TEST(Fixed, RoundsOnlyAsTold) {
  EXPECT_EQ(Fixed<100>::nearest(0.29).ticks(), 29);
  EXPECT_EQ(Fixed<100>::floor(1.419).ticks(), 141);
  EXPECT_EQ(Fixed<100>::floor(-0.001).ticks(), -1);
  EXPECT_EQ(2 * Fixed<4>::from_ticks(3) + 1 - Fixed<4>::from_ticks(2), 2);
  Fixed<4> total = 1;
  total += Fixed<4>::from_ticks(3) * 2;
  EXPECT_EQ(to_double(total), 2.5);
}

// A constant expression may not overflow, so these also show that nothing does.
static_assert(Fixed<10>::ceil(std::numeric_limits<double>::infinity()) < 0);
static_assert(Fixed<10>::floor(std::numeric_limits<float>::max()) < 0);

}  // namespace
}  // namespace lodestar

#include <gmock/gmock.h>

#include <lodestar/solver/analysis/census.hpp>

namespace lodestar::test {
namespace {

/// Switches in a row. Every state is a goal, and a flip costs more the farther along it is.
struct Switches {
  std::vector<bool> on;
  int price = 1;

  bool operator==(const Switches&) const = default;
  friend auto AbslHashValue(auto hash, const Switches& s) {
    return hash.combine(std::move(hash), s.on);
  }
  static bool is_goal() { return true; }
  void successors(auto&& emit) const {
    for (std::size_t i = 0; i < on.size(); ++i) {
      Switches next = *this;
      next.on[i].flip();
      emit(next, price * static_cast<int>(i));
    }
  }
};

TEST(Census, CountsTheBinomialCoefficientsOfAHypercube) {
  const Census found = census(Switches{std::vector<bool>(6)}).value();
  EXPECT_EQ(found.states, 64);
  EXPECT_THAT(found.by_depth, testing::ElementsAre(1, 6, 15, 20, 15, 6, 1));
}

TEST(Census, RefusesANegativeCost) {
  EXPECT_TRUE(absl::IsInvalidArgument(census(Switches{std::vector<bool>(2), -1}).status()));
}

TEST(Census, StopsAtALimit) {
  const Switches many{std::vector<bool>(60)};
  EXPECT_EQ(limit_of(census(many, {.nodes = 100}).status()), Limit::nodes);
  EXPECT_EQ(limit_of(census(many, {.deadline = Clock::now()}).status()), Limit::time);
}

}  // namespace
}  // namespace lodestar::test

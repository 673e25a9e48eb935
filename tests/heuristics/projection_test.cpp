#include <gmock/gmock.h>

#include <lodestar/heuristics/projection.hpp>
#include <lodestar/solver/analysis/audit.hpp>

namespace lodestar::test {
namespace {

/// Two dials of 10 marks, which turn one way. The first costs 0.25 a mark and the second 1.5.
struct Dials {
  using Cost = Fixed<100>;
  int first = 0;
  int second = 0;  // Or -1 if it is hidden.

  bool operator==(const Dials&) const = default;
  friend auto AbslHashValue(auto hash, Dials d) {
    return hash.combine(std::move(hash), d.first, d.second);
  }
  bool is_goal() const { return first == 0 && second <= 0; }
  void successors(auto&& emit) const {
    emit(Dials{(first + 1) % 10, second}, Cost::from_ticks(25));
    if (second >= 0) emit(Dials{first, (second + 1) % 10}, Cost::from_ticks(150));
  }
};

Dials first_dial(Dials dials) { return {dials.first, -1}; }

TEST(Projection, GivesTheHiddenPuzzlesDistancesInThePuzzlesUnits) {
  const auto table = pattern_database(Dials{3, 4}, first_dial).value();
  for (int mark = 0; mark < 10; ++mark) {
    EXPECT_EQ(Fraction(*table(Dials{mark, 7}), denominator_of(table)),
              Fraction((10 - mark) % 10, 4));
  }
  const auto found = audit(Dials{3, 4}, table).value();
  EXPECT_EQ(found.states, 100);
  EXPECT_EQ(found.consistent, Verdict::proved);
  EXPECT_EQ(astar(Dials{3, 4}, table)->cost, Dials::Cost::from_ticks(7 * 25 + 6 * 150));
}

TEST(Projection, EstimatesZeroWhereItsStartsDoNotReach) {
  const auto table = pattern_database(Dials{3, -1}, std::identity{}).value();
  EXPECT_EQ(table(Dials{3, -1}), 175);
  EXPECT_EQ(table(Dials{3, 4}), 0);
}

/// Its goal test does not allow for the hidden dial.
struct StrictDials {
  using State = Dials;
  using Move = NoMove;
  using Cost = Dials::Cost;

  static std::array<Dials, 1> starts() { return {}; }
  static bool is_goal(Dials dials) { return dials == Dials{}; }
  static void successors(Dials dials, auto&& emit) {
    dials.successors([&](Dials child, Cost cost) { emit(child, Move{}, cost); });
  }
};

TEST(Projection, RefusesToCallEveryStateADeadEnd) {
  EXPECT_THAT(pattern_database(StrictDials{}, first_dial).status().message(),
              testing::HasSubstr("no state of the projection is a goal"));
}

TEST(Projection, StopsAtALimit) {
  EXPECT_EQ(limit_of(pattern_database(Dials{}, first_dial, {.deadline = Clock::now()}).status()),
            Limit::time);
}

}  // namespace
}  // namespace lodestar::test

#include <vector>

#include <gtest/gtest.h>

#include <lodestar/solver/feature_space.hpp>

namespace lodestar {
namespace {

/// From 0 to `target` by adding 1 to 30, without passing `ceiling`. Adding 7 is advised.
struct Climb {
  using State = int;
  using Move = int;
  using Cost = int;
  using Features = int;

  int target;
  int ceiling = 1000;
  int forbidden = -1;

  static std::vector<int> starts() { return {0}; }
  bool is_goal(int height) const { return height == target; }
  std::optional<int> features(int height) const {
    return height > ceiling || height == forbidden ? std::nullopt : std::optional(-height / 10);
  }
  static void propose(int /*height*/, Watchdog& /*watchdog*/, std::vector<Proposal<int>>& moves) {
    for (int step = 1; step <= 30; ++step) moves.push_back({step, 0, step == 7 ? 0 : 1});
  }
  static int after(int height, int step) { return height + step; }
  static int cost(int step) { return step; }
};

TEST(FeatureSpace, FollowsTheAdviceFirstAndGuaranteesNothing) {
  Climb climb{.target = 21};
  const auto result = feature_space_search(climb);
  EXPECT_EQ(result.states, (std::vector{0, 7, 14, 21}));
  EXPECT_EQ(result.moves, (std::vector{7, 7, 7}));
  EXPECT_EQ(result.cost, 21);
  EXPECT_EQ(result.guarantee, Guarantee::none);
}

TEST(FeatureSpace, ReachesTheLastOfManyProposals) {
  Climb climb{.target = 30, .ceiling = 0};
  EXPECT_EQ(feature_space_search(climb).moves, std::vector{30});
}

TEST(FeatureSpace, TriesEveryMoveOnceBeforeItSaysUnsolvable) {
  Climb climb{.target = -1, .ceiling = 99, .forbidden = 50};
  const auto result = feature_space_search(climb);
  EXPECT_EQ(result.outcome, Outcome::unsolvable);
  EXPECT_EQ(result.statistics.expanded, 99);
  EXPECT_EQ(result.statistics.generated, 99 * 30);
}

TEST(FeatureSpace, ALimitIsNoProof) {
  Climb climb{.target = -1};
  const auto counted = feature_space_search(climb, {.nodes = 5});
  EXPECT_EQ(counted.outcome, Outcome::limit);
  EXPECT_EQ(counted.limit, Limit::nodes);
  EXPECT_EQ(counted.statistics.expanded, 5);

  const std::atomic<bool> cancelled = true;
  const auto interrupted = feature_space_search(climb, {.cancel = &cancelled});
  EXPECT_EQ(interrupted.outcome, Outcome::limit);
  EXPECT_EQ(interrupted.limit, Limit::interrupt);
}

}  // namespace
}  // namespace lodestar

#include <thread>

#include <boost/unordered/unordered_flat_map.hpp>
#include <gtest/gtest.h>

#include <lodestar/heuristics/cube/detail/stages.hpp>
#include <lodestar/heuristics/cube/detail/typed_search.hpp>
#include <lodestar/heuristics/cube/manhattan.hpp>
#include <lodestar/heuristics/cube/solve.hpp>
#include <lodestar/puzzles/cube/generate.hpp>
#include <lodestar/puzzles/cube/replay.hpp>
#include <lodestar/solver/idastar.hpp>

#include "tests/support/threads.hpp"

namespace lodestar::cube {
namespace {

Cube scrambled(Random& random, int turns) { return Cube{}.after(random_scramble(random, turns)); }

TEST(CubeHeuristics, ThoseDeclaredConsistentAreSoAlongRandomWalks) {
  const PieceTables tables = PieceTables::build({3, 2}).value();
  Random random(1);
  for (int walk = 0; walk < 100; ++walk) {
    Cube cube;
    ASSERT_EQ(Manhattan()(cube) + tables(cube), 0);
    for (const Turn turn : random_scramble(random, 20)) {
      const Cube before = std::exchange(cube, cube.after(turn));
      ASSERT_LE(std::abs(Manhattan()(cube) - Manhattan()(before)), 1);
      ASSERT_LE(std::abs(tables(cube) - tables(before)), 1);
    }
  }
  EXPECT_EQ(UndividedManhattan()(Cube{}.after(0)), 8);
}

TEST(CubeHeuristics, PieceTablesHoldTheDistancesOfAPlainSearch) {
  const PieceTables tables = PieceTables::build({.corners = 0, .edges = 2}).value();
  // By where the first stickers of each pair of edges are.
  std::array<boost::unordered_flat_map<int, int>, 6> distances;
  const auto key = [](const Cube& cube, int pair) {
    const Cube inverse = cube.inverse();
    return inverse.stickers[8 + 2 * pair] * 64 + inverse.stickers[9 + 2 * pair];
  };
  for (int pair = 0; pair < 6; ++pair) {
    std::vector<Cube> queue = {Cube{}};
    distances[pair][key(Cube{}, pair)] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const int further = distances[pair].at(key(queue[next], pair)) + 1;
      for (Turn turn = 0; turn < kTurnCount; ++turn) {
        const Cube child = queue[next].after(turn);
        if (distances[pair].emplace(key(child, pair), further).second) queue.push_back(child);
      }
    }
  }
  Random random(2);
  for (int i = 0; i < 200; ++i) {
    const Cube cube = scrambled(random, i % 10);
    int most = 0;
    for (int pair = 0; pair < 6; ++pair) most = std::max(most, distances[pair].at(key(cube, pair)));
    ASSERT_EQ(tables(cube), most);
  }
}

// The distances to a goal are the only numbers that are 0 there, and elsewhere one more than the
// least neighbour's. That can be checked entry by entry, with no symmetry.
TEST(CubeHeuristics, TheSymmetricTableHoldsDistancesOnAnyNumberOfThreads) {
  const detail::CosetIndex index(false, true);
  test::Threads threads(2);
  for (const int base : {0, 3, 6}) {
    const TableBytes bytes =
        build_coset_table(index, base, {.executor = base == 3 ? &threads : nullptr}).value();
    const auto entry = [&](const Cube& cube) {
      const auto [row, column] = index.place_of(detail::key_of(cube));
      return bytes[row * detail::kRowBytes + column / 4] >> 2 * (column % 4) & 3;
    };
    Random random(base);
    std::array<int, 4> counts{};
    for (int i = 0; i < 1500; ++i) {
      const int turns = random.between(0, 3 + 3 * base);
      const Cube cube = scrambled(random, turns);
      int least = 3;
      for (Turn turn = 0; turn < kTurnCount; ++turn)
        least = std::min(least, entry(cube.after(turn)));
      ++counts[entry(cube)];
      ASSERT_LE(entry(cube), std::max(turns - base, 0));
      ASSERT_TRUE(entry(cube) == 0 || entry(cube) == std::min(least + 1, 3));
    }
    EXPECT_GT(std::ranges::min(counts), 10);
  }
}

TEST(CubeSearch, LazyLookUpsGiveTheOptimumAndTheCountsOfWholeOnes) {
  const AxisTables h = AxisTables::build(AxisTables::Size::small).value();
  const auto whole = admissible([&](const Cube& cube) { return h(cube); });
  const PieceTables pieces = PieceTables::build({3, 3}).value();
  Random random(3);
  for (int i = 0; i < 33; ++i) {
    const int turns = i % 11;
    const Cube cube = scrambled(random, turns);
    ASSERT_LE(h(cube), turns);
    const Answer lazy = detail::deepen(cube, h, {}).value();
    const auto plain = idastar(Puzzle(cube, true), whole).value();
    EXPECT_EQ(lazy.solution, Puzzle::spell({}, plain.moves));
    EXPECT_EQ(lazy.statistics, plain.statistics);
    EXPECT_TRUE(replay(cube, lazy.solution).valid());
    if (turns > 6) continue;
    const auto by_pieces = consistent([&](const Cube& state) { return pieces(state); });
    EXPECT_EQ(idastar(Puzzle(cube), by_pieces)->cost, plain.cost);
  }
}

TEST(CubeSearch, TwoPhasesTakeAtMost21TurnsAndStateATrueLowerBound) {
  const Solver solver;
  Random random(4);
  for (int turns = 0; turns < 14; ++turns) {
    const Cube cube = turns < 11 ? scrambled(random, turns) : random_cube(random);
    const Answer fast = solver.solve(cube, {Aim::fast}).value();
    const Replay replayed = replay(cube, fast.solution);
    ASSERT_TRUE(replayed.valid());
    EXPECT_EQ(fast.cost, replayed.cost);
    EXPECT_LE(fast.cost, 21);
    EXPECT_EQ(fast.guarantee == Guarantee::optimal, fast.cost == fast.lower_bound);
    EXPECT_TRUE(turns > 7 || fast.guarantee == Guarantee::optimal);
    if (turns < 11) {
      EXPECT_LE(*fast.lower_bound, solver.solve(cube, {Aim::optimal})->cost);
    }
  }
  // Its first phase is over before it starts.
  const Cube half_turned = Cube{}.after(std::array<Turn, 9>{0, 4, 11, 7, 1, 13, 9, 16, 0});
  EXPECT_GE(solver.solve(half_turned, {Aim::fast})->lower_bound, Manhattan()(half_turned));
  const Answer stopped = solver.solve(random_cube(random), {Aim::fast, {.nodes = 100}}).value();
  EXPECT_EQ(stopped.limit, Limit::nodes);
  EXPECT_EQ(stopped.statistics.expanded, 100U);
}

TEST(CubeHeuristics, ASlowBuildTellsHowFarItHasCome) {
  struct : Executor {
    void run(const std::function<void()>& work) override {
      std::this_thread::sleep_for(std::chrono::milliseconds(101));  // A report is then due.
      work();
    }
  } slow;
  std::vector<double> shares;
  const ProgressListener listener = [&](const std::optional<Progress>& progress) {
    if (progress) shares.push_back(progress->share_built.value());
  };
  ASSERT_TRUE(
      AxisTables::build(AxisTables::Size::small, {.progress = &listener, .executor = &slow}).ok());
  ASSERT_FALSE(shares.empty());
  EXPECT_TRUE(std::ranges::is_sorted(shares));
  EXPECT_GT(shares.back(), 0.5);
  EXPECT_LE(shares.back(), 1);
}

TEST(CubeSearch, StagesFollowTheAimAndTheMemoryLimit) {
  using Size = AxisTables::Size;
  const auto sizes_tried = [](Aim aim, std::size_t memory_bytes) {
    detail::SharedTables tables(nullptr);
    std::vector<Size> sizes;
    const auto search = [&](Size size, const Limits& limits) -> absl::StatusOr<Answer> {
      sizes.push_back(size);
      Answer answer;
      const bool is_last = limits.nodes > 10'000'000;
      answer.limit = is_last ? Limit::interrupt : Limit::nodes;
      answer.statistics.expanded = is_last ? 0 : limits.nodes;
      return answer;
    };
    EXPECT_TRUE(search_in_stages({}, aim, tables, {.memory_bytes = memory_bytes}, search).ok());
    return sizes;
  };
  constexpr std::size_t kMegabyte = 1 << 20;
  EXPECT_EQ(sizes_tried(Aim::optimal, 3000 * kMegabyte).back(), Size::large);
  EXPECT_EQ(sizes_tried(Aim::optimal, 2400 * kMegabyte).back(), Size::medium);
  EXPECT_EQ(sizes_tried(Aim::optimal, 50 * kMegabyte).back(), Size::small);
  EXPECT_EQ(sizes_tried(Aim::optimal_or_fast, 3000 * kMegabyte).back(), Size::medium);
  for (const Size size : {Size::small, Size::medium, Size::large}) {
    const detail::CosetIndex index(size != Size::small, size != Size::medium);
    EXPECT_EQ(AxisTables::bytes_needed(size),
              index.representatives().size() * detail::kSlices * detail::kRowBytes);
  }
}

TEST(CubeSearch, RefusesWhatIsNoCube) {
  Cube cube;
  cube.stickers[0] = cube.stickers[1];
  EXPECT_TRUE(absl::IsInvalidArgument(solve(cube).status()));
  cube.stickers[0] = 1;
  EXPECT_EQ(solve(cube)->outcome, Outcome::unsolvable);
}

}  // namespace
}  // namespace lodestar::cube

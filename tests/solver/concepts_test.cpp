// Each way in which a State, Puzzle or Heuristic can plug into the engine.

#include <algorithm>
#include <array>
#include <span>
#include <sstream>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include <lodestar/solver/any_heuristic.hpp>
#include <lodestar/solver/astar.hpp>
#include <lodestar/solver/idastar.hpp>

#include "tests/support/small_graph.hpp"

namespace lodestar::test {
namespace {

using testing::ElementsAre;

struct Counter {
  int value;
  bool operator==(const Counter&) const = default;
  template <typename H>
  friend H AbslHashValue(H hash, Counter c) {
    return H::combine(std::move(hash), c.value);
  }
  bool is_goal() const { return value == 10; }
  void successors(auto&& emit) const {
    emit(Counter{value + 1});
    emit(Counter{value * 2}, 3);
  }
};
static_assert(State<Counter> && !Puzzle<Counter> && Puzzle<SmallGraph> && !State<int>);

TEST(Concepts, APlainStateIsEnough) {
  const auto result = astar(Counter{1}, admissible([](Counter) { return 0; }));
  EXPECT_EQ(result->cost, 7);
  EXPECT_THAT(result->states,
              ElementsAre(Counter{1}, Counter{2}, Counter{3}, Counter{4}, Counter{5}, Counter{10}));
  EXPECT_EQ(result->guarantee, Guarantee::optimal);
  EXPECT_TRUE(
      absl::IsInvalidArgument(dijkstra(Counter{1}, {.tie_break = TieBreak::name}).status()));
}

/// Sorts letters by swaps: 0.75 for neighbours and 2 for the two ends.
struct Word {
  using Cost = Fixed<100>;
  using Move = std::string;

  std::string letters;

  bool operator==(const Word&) const = default;
  bool is_goal() const { return std::ranges::is_sorted(letters); }
  void successors(auto&& emit) const {
    for (std::size_t i = 0; i + 1 < letters.size(); ++i)
      emit(swapped(i, i + 1), "near", Cost::nearest(0.75));
    emit(swapped(0, letters.size() - 1), "ends", 2);
  }
  Word swapped(std::size_t a, std::size_t b) const {
    Word word = *this;
    std::swap(word.letters[a], word.letters[b]);
    return word;
  }
};

}  // namespace
}  // namespace lodestar::test

template <>
struct std::hash<lodestar::test::Word> {
  std::size_t operator()(const lodestar::test::Word& word) const { return word.letters[0]; }
};

namespace lodestar::test {
namespace {

TEST(Concepts, AStateMayOwnMemoryUseStdHashAndHaveDecimalCosts) {
  const auto quarter =
      consistent([](const Word& word) { return Fixed<4>::from_ticks(word.is_goal() ? 0 : 3); });
  for (const auto& result : {astar(Word{"ebdca"}, quarter), idastar(Word{"ebdca"}, quarter)}) {
    EXPECT_EQ((std::ostringstream() << result->cost).str(), "2.75");
    EXPECT_THAT(result->moves, testing::UnorderedElementsAre("near", "ends"));
    EXPECT_EQ(result->lower_bound, result->cost);
  }
}

struct DenseGraph : SmallGraph {
  std::size_t state_count() const { return size; }
};

/// A node as a row of flags, as wide as the graph is large.
struct WideGraph {
  using State = std::vector<std::uint8_t>;
  using Move = int;
  using Cost = Ticks;

  SmallGraph graph;

  State state_of(int node) const {
    State state(graph.size);
    state[node] = 1;
    return state;
  }
  static int node_of(const State& state) { return std::ranges::find(state, 1) - state.begin(); }

  std::vector<State> starts() const {
    std::vector<State> states;
    states.reserve(graph.sources.size());
    for (const int node : graph.sources) states.push_back(state_of(node));
    return states;
  }
  bool is_goal(const State& state) const { return graph.is_goal(node_of(state)); }
  void successors(const State& state, auto&& emit) const {
    graph.successors(node_of(state),
                     [&](int to, int move, Ticks cost) { emit(state_of(to), move, cost); });
  }
  std::size_t packed_size() const { return graph.size; }
  static void pack(const State& state, std::span<std::uint8_t> bytes) {
    std::ranges::copy(state, bytes.begin());
  }
  static void unpack(std::span<const std::uint8_t> bytes, State& state) {
    std::ranges::copy(bytes, state.begin());
  }
};
static_assert(DensePuzzle<DenseGraph> && PackedPuzzle<WideGraph> && !DensePuzzle<SmallGraph>);

TEST(Concepts, HashedDenseAndPackedStoresRunTheSameSearch) {
  Workspace<DenseGraph> dense_memory;
  Workspace<WideGraph> wide_memory;
  for (int seed = 0; seed < 200; ++seed) {
    Random random(seed);
    const SmallGraph graph = random_graph(random, 400);
    const auto hashed = dijkstra(graph).value();
    const auto dense =
        astar(DenseGraph{graph}, ZeroHeuristic{}, {}, NoObserver{}, dense_memory).value();
    const auto wide = astar(WideGraph{graph}, ZeroHeuristic{}, {}, {}, wide_memory).value();
    EXPECT_EQ(dense.moves, hashed.moves);
    EXPECT_EQ(wide.moves, hashed.moves);
    EXPECT_EQ(dense.statistics, hashed.statistics);
    EXPECT_EQ(wide.statistics, hashed.statistics);
  }
}

TEST(Concepts, ADensePuzzleMustStartAmongItsStates) {
  DenseGraph graph{{.size = 2, .goals = {1}}};
  for (const int outside : {-1, 2, 1 << 30}) {
    graph.sources = {1, outside};
    const absl::Status status = dijkstra(graph).status();
    EXPECT_EQ(status.code(), absl::StatusCode::kInvalidArgument);
    EXPECT_THAT(std::string(status.message()), testing::HasSubstr("state_count()"));
  }
  graph.sources = {1};
  EXPECT_TRUE(dijkstra(graph)->solved());
}

TEST(Concepts, ADenseStoreForgetsEvenWhenItsStampWrapsAround) {
  const DenseGraph graph{{.size = 2}};
  Watchdog watchdog({});
  DenseStore<DenseGraph> store;
  store.reset(graph, watchdog);
  store.intern(0);
  for (int search = 0; search < 70'000; ++search) {
    store.reset(graph, watchdog);
    ASSERT_TRUE(store.intern(1).is_new);
    if (search == 65'535) {
      ASSERT_TRUE(store.intern(0).is_new);
    }
  }
}

/// A walk along a line in strides of 1 or 5 either way. It never turns back, and prefers long
/// strides.
struct Strides {
  using State = int;
  using Move = int;
  using Cost = int;

  int goal;

  static std::array<int, 2> starts() { return {0, -100}; }
  bool is_goal(int place) const { return place == goal; }
  static void successors(int place, std::optional<int> arrival, auto&& emit) {
    for (const int stride : {5, -5, 1, -1}) {
      if (!arrival || *arrival * stride > 0)
        emit(place + stride, stride, std::abs(stride), -std::abs(stride));
    }
  }
  static std::vector<std::string> spell(std::span<const int> /*states*/,
                                        std::span<const int> moves) {
    std::vector<std::string> labels;
    for (const int stride : moves)
      labels.insert(labels.end(), std::abs(stride), stride > 0 ? "+" : "-");
    return labels;
  }
};
static_assert(SpelledPuzzle<Strides>);

/// The distance to the goal in halves, which counts how it is asked.
struct Halves {
  using Memo = int;

  int goal;
  int* advances;

  int operator()(int place) const { return 2 * std::abs(goal - place); }
  int evaluate(int place, Memo& memo) const { return (*this)(memo = place); }
  int advance(Memo parent, int stride, int /*child*/, Memo& memo) const {
    ++*advances;
    return (*this)(memo = parent + stride);
  }
  static int denominator() { return 2; }
  static Declaration declaration() { return kConsistent; }
};

TEST(Concepts, ArrivalsTieKeysLongMovesAndIncrementalFractionsWorkErasedOrNot) {
  const Strides puzzle{-107};
  int advances = 0;
  const Halves h{puzzle.goal, &advances};
  const AnyHeuristic<Strides> erased = h;
  for (const auto& result : {astar(puzzle, h), astar(puzzle, erased), idastar(puzzle, erased)}) {
    EXPECT_THAT(result->states.front(), -100);
    EXPECT_EQ(result->cost, 7);
    EXPECT_EQ(result->statistics.expanded, 3);
    EXPECT_LE(result->statistics.generated, 4 + 2 + 2);
    EXPECT_EQ(Strides::spell(result->states, result->moves), std::vector<std::string>(7, "-"));
  }
  EXPECT_EQ(advances, 3 * 8);
  EXPECT_THAT(astar(puzzle, h)->moves, ElementsAre(-5, -1, -1));
}

TEST(Concepts, IdaStarFollowsAPathTooLongForTheCallStack) {
  const Strides puzzle{1'000'000};
  int advances = 0;
  EXPECT_EQ(idastar(puzzle, Halves{puzzle.goal, &advances})->cost, 1'000'000);
}

}  // namespace
}  // namespace lodestar::test

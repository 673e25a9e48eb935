// An estimate of what many ranks would make of one hard board: the real slices of its search, dealt
// out on paper.

#include <algorithm>
#include <functional>
#include <queue>
#include <vector>

#include <absl/strings/str_cat.h>
#include <benchmark/benchmark.h>

#include <lodestar/heuristics/tiles/additive_pdb.hpp>
#include <lodestar/solver/idastar.hpp>

#include "comparison.hpp"

namespace lodestar::bench {
namespace {

// Assumptions, in seconds.
constexpr double kExpansion = 150e-9;
constexpr double kRoundTrip = 1e-3;
constexpr double kLeadersTimeForASlice = 50e-6;

/// Notes the expansions of each slice of each split iteration.
struct SliceSizes final : detail::Dispatcher, detail::SliceSource {
  void run(const std::function<void()>& work) override { work(); }
  detail::Tally dispatch(detail::SliceQueue& next, Watchdog& /*watchdog*/,
                         const Walk& walk) override {
    queue = &next;
    iterations.emplace_back();
    walk(*this);
    return next.sum();
  }

  std::optional<detail::Slice> take() override { return queue->take(); }
  void finish(const detail::Slice& slice, detail::Tally tally) override {
    iterations.back().push_back(static_cast<double>(tally.statistics.expanded));
    queue->finish(slice, std::move(tally));
  }

  detail::SliceQueue* queue = nullptr;
  std::vector<std::vector<double>> iterations;
};

/// Each slice goes to the rank that is free first. Before that, each rank finds the cuts for
/// itself.
double seconds_on(int ranks, const std::vector<std::vector<double>>& iterations) {
  constexpr double kShareOfTheCuts = 1.0 / 256;
  constexpr double kMostForTheCuts = 1e6;
  double now = 0;
  double previous_size = 0;
  for (const std::vector<double>& slices : iterations) {
    now +=
        std::min(std::exchange(previous_size, 0) * kShareOfTheCuts, kMostForTheCuts) * kExpansion;
    std::priority_queue free_at(std::greater{}, std::vector(ranks, now));
    double leader_free_at = now;
    for (const double size : slices) {
      leader_free_at = std::max(leader_free_at, free_at.top()) + kLeadersTimeForASlice;
      const double end = leader_free_at + kRoundTrip + size * kExpansion;
      free_at.pop();
      free_at.push(end);
      now = std::max(now, end);
      previous_size += size;
    }
  }
  return now;
}

}  // namespace

void estimate_ranks(const std::string& name, const tiles::Board& start) {
  const auto run = [start](benchmark::State& state) {
    tiles::Board goal = tiles::blank_first(start.rows, start.columns);
    if (!is_solvable(start, goal)) goal = tiles::blank_last(start.rows, start.columns);
    const tiles::Puzzle<tiles::ArrayPosition> puzzle(start, goal);
    const auto pdb = tiles::AdditivePdb::build(goal, tiles::parse_partition("6", goal).value(),
                                               {.is_compact = true});
    const MoveAutomaton automaton = MoveAutomaton::learn(puzzle);
    SliceSizes sizes;
    while (state.KeepRunning()) {
      const auto result = idastar(puzzle, pdb.value(),
                                  {.limits = {.executor = &sizes}, .move_pruning = &automaton});
      state.counters["expanded"] = static_cast<double>(result.value().statistics.expanded);
    }
    if (sizes.iterations.empty()) return state.SkipWithError("the board is too easy to be split");
    for (const std::vector<double>& slices : sizes.iterations) {
      state.counters["slices"] += static_cast<double>(slices.size());
      state.counters["largest"] =
          std::max<double>(state.counters["largest"], std::ranges::max(slices));
    }
    for (const int ranks : {64, 1024}) {
      state.counters[absl::StrCat("speedup_", ranks)] =
          state.counters["expanded"] * kExpansion / seconds_on(ranks, sizes.iterations);
    }
  };
  benchmark::RegisterBenchmark(("ranks/" + name).c_str(), run)
      ->Iterations(1)
      ->Unit(benchmark::kSecond);
}

}  // namespace lodestar::bench

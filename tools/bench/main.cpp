#include <chrono>
#include <filesystem>
#include <iostream>
#include <random>

#include <benchmark/benchmark.h>

#include <lodestar/puzzles/graph/detail/reader.hpp>
#include <lodestar/puzzles/grid/moving_ai.hpp>
#include <lodestar/puzzles/tiles/text.hpp>
#include <lodestar/solver/limits.hpp>

#include "comparison.hpp"

namespace lodestar::bench {
namespace {

constexpr std::size_t kQueriesPerMap = 100;

Scenario random_scenario() {
  constexpr int kSide = 512;
  std::mt19937 random(1);
  Scenario scenario{"generated512", {kSide, kSide, {}}, {}};
  for (int i = 0; i < kSide * kSide; ++i)
    scenario.map.cells.push_back(random() % 5 == 0 ? grid::kWall : 1);
  const auto open_point = [&] {
    while (true) {
      const grid::Point p{static_cast<int>(random() % kSide), static_cast<int>(random() % kSide)};
      if (scenario.map.at(p) != grid::kWall) return p;
    }
  };
  while (scenario.queries.size() < kQueriesPerMap)
    scenario.queries.push_back({open_point(), {open_point()}});
  return scenario;
}

/// An even sample of a scenario's queries. Throws if a file is bad.
Scenario load_scenario(const std::filesystem::path& path) {
  const auto rows = grid::read_scenario(Source::load(path).value()).value();
  const std::filesystem::path map =
      std::filesystem::path(rows[0].value.value().map_path).filename();
  Scenario scenario{
      map.stem(), grid::read_map(Source::load(path.parent_path() / map).value()).value(), {}};
  for (std::size_t i = 0; i < rows.size(); i += rows.size() / kQueriesPerMap + 1) {
    const grid::ScenarioRow& row = rows[i].value.value();
    if (scenario.map.at(row.start) == grid::kWall || scenario.map.at(row.goal) == grid::kWall)
      continue;
    scenario.queries.push_back({row.start, {row.goal}});
  }
  return scenario;
}

void add_boards(const std::filesystem::path& path) {
  const auto tasks = tiles::read_tasks(Source::load(path).value(), std::nullopt).value();
  for (std::size_t i = 0; i < tasks.size(); ++i)
    estimate_ranks(std::to_string(i + 1), tasks[i].value.value().start);
}

Ticks timed(const Work& work, double& seconds) {
  const Clock::time_point started = Clock::now();
  const Ticks checksum = work();
  seconds += std::chrono::duration<double>(Clock::now() - started).count();
  return checksum;
}

}  // namespace

void compare(const std::string& name, const std::function<Pairing()>& set_up) {
  const auto run = [set_up](benchmark::State& state) {
    const Pairing contest = set_up();
    double ours = 0;
    double theirs = 0;
    while (state.KeepRunning()) {
      if (timed(contest.ours, ours) != timed(contest.theirs, theirs))
        state.SkipWithError("the answers differ");
    }
    state.counters["ours_s"] = {ours, benchmark::Counter::kAvgIterations};
    state.counters["theirs_s"] = {theirs, benchmark::Counter::kAvgIterations};
    state.counters["speedup"] = theirs / ours;
  };
  benchmark::RegisterBenchmark(name.c_str(), run)->Iterations(3)->Unit(benchmark::kSecond);
}

}  // namespace lodestar::bench

int main(int argc, char** argv) try {
  using namespace lodestar::bench;
  const std::filesystem::path first = argc > 1 ? argv[1] : "";
  if (first == "--write-roads") {
    write_dimacs(road_network().graph, std::cout);
    return 0;
  }
  if (first.extension() == ".gr") {
    const lodestar::Source source = lodestar::Source::load(first).value();
    time_hierarchy(lodestar::graph::detail::read_graph(source, {}).value().graph);
    return 0;
  }
  benchmark::Initialize(&argc, argv);
  std::vector<Scenario> scenarios = {random_scenario()};
  for (const std::filesystem::path path : std::span(argv, argc).subspan(1)) {
    path.extension() == ".scen" ? scenarios.push_back(load_scenario(path)) : add_boards(path);
  }
  compare_containers(scenarios[0]);
  compare_plain_state();
  compare_with_boost_graph(scenarios);
  compare_bidirectional_searches(scenarios);
  benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

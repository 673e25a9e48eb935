#include <atomic>
#include <thread>

#include <gmock/gmock.h>

#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/engine/engine.hpp>
#include <lodestar/host/batch/batch.hpp>

#include "tests/support/batches.hpp"

namespace lodestar::test {
namespace {

using Parallel = BatchTest;

TEST_F(Parallel, RecordsAreTheSameForAnyNumberOfThreads) {
  for (const Words& command : commands()) {
    const test::Run alone = json(command + Words{"--threads", "1"});
    for (const char* threads : {"2", "8"})
      expect_same_records(json(command + Words{"--threads", threads}), alone);
  }
}

TEST_F(Parallel, MessagesKeepTheirPlaceAmongTheResults) {
  const Words command = {
      "solve",           sample("tiles/samples/eight.txt"), "missing.txt", scenario(),
      file("1 1 2 3\n"), sample("graph/samples"),           "--metric",    "moves"};
  const auto transcript = [&](const char* threads) {
    std::ostringstream both;
    cli::run(command + Words{"--threads", threads}, both, both);
    std::string text = both.str();
    std::erase_if(text, [](char c) { return c >= '0' && c <= '9'; });  // For the times.
    return text;
  };
  EXPECT_THAT(transcript("1"), testing::HasSubstr("ignoring --metric"));
  EXPECT_EQ(transcript("4"), transcript("1"));
}

TEST_F(Parallel, AJobThatLackedMemoryInCompanyIsRunAgainAlone) {
  using namespace host::detail;
  ThreadPool pool(3);
  Reading reading{
      .kinds = puzzle_kinds(),
      .host = {.load_file = Source::load, .has_file = [](const std::string&) { return true; }}};
  reading.options.add("--select", "1-6");
  std::ostringstream said;
  Console console(said, said);
  std::atomic<int> started = 0;
  std::atomic<int> running = 0;
  bool has_tried = false;
  std::string delivered;
  // Job 1 waits for company at first, and fits only alone. Job 4 never fits.
  const auto work = [&](const Job& job) -> JobResult {
    ++running;
    ++started;
    const bool is_crowded = job.task.index == 1 && !std::exchange(has_tried, true);
    if (is_crowded) {
      EXPECT_TRUE(eventually([&] { return started >= 3; }));
    }
    const bool lacked = job.task.index == 4 || is_crowded || (job.task.index == 1 && running > 1);
    --running;
    return {[&delivered, index = job.task.index, lacked] {
              delivered += std::to_string(index) + (lacked ? "! " : " ");
            },
            lacked};
  };
  walk_jobs({{scenario()}, {}, std::make_shared<Reading>(reading)}, {pool}, console, {work});
  EXPECT_EQ(delivered, "0 1 2 3 4! 5 ");
}

TEST_F(Parallel, TwoEnginesDoNotMeet) {
  const auto expansions = [](bool is_cancelled) {
    const std::atomic<bool> cancel = is_cancelled;
    const Engine own({.cancel = &cancel});
    std::uint64_t sum = 0;
    for (const char* text :
         {"8 6 7 2 5 4 3 0 1", "#####\n#S G#\n#####\n", "######\n#@ $.#\n######\n",
          "digraph { start=S; goal=G; S -> A -> G }"}) {
      const engine::Instance instance = own.read(Source("text", text))->instances.at(0);
      sum += own.solve(instance).answer.statistics.expanded;
      sum += own.solve(instance, {.algorithm = "astar"}).answer.statistics.expanded;
    }
    return sum;
  };
  std::vector<std::uint64_t> sums(3);
  std::vector<std::thread> threads(sums.size());
  for (std::size_t i = 0; i < sums.size(); ++i)
    threads[i] = std::thread([&, i] { sums[i] = expansions(i == 1); });
  for (std::thread& thread : threads) thread.join();
  EXPECT_GT(sums[0], 1000);
  EXPECT_THAT(sums, testing::ElementsAre(expansions(false), expansions(true), expansions(false)));
}

TEST_F(Parallel, AnInterruptPrintsTheRecordsThatWereWaiting) {
  Process process(Words{LODESTAR_PROGRAM, "solve", endless_then_easy(), "--threads", "2",
                        "--format", "json", "--journal", journal_} +
                      deepen_,
                  folder_);
  ASSERT_TRUE(eventually([&] { return lines_in_journal("record") == 3; }));
  process.send(SIGINT);
  const test::Run run = process.finish();
  EXPECT_EQ(run.exit, 130);
  ASSERT_EQ(run.records.size(), 4);
  EXPECT_EQ(run["limit"], "interrupt");
  EXPECT_EQ(run.records[3]["cost"], 1);
  EXPECT_EQ(lines_in_journal("record"), 3);
}

}  // namespace
}  // namespace lodestar::test

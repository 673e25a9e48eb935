#include <gmock/gmock.h>

#include "tests/support/command.hpp"

namespace lodestar::test {
namespace {

using testing::HasSubstr;
using Sokoban = CommandTest;

constexpr const char* kCorridor = "#######\n#@ $ .#\n#######\n";

TEST_F(Sokoban, CountsEitherMetricAndPrintsLurd) {
  const std::string path = file(kCorridor);
  EXPECT_EQ(solve(path)["cost"], 2);
  EXPECT_EQ(solve(path, {"--metric", "moves"})["cost"], 3);
  EXPECT_THAT(text({"solve", path}).out,
              testing::AllOf(HasSubstr("2 pushes, 3 moves"), HasSubstr("rRR")));
  EXPECT_EQ(json({"verify", path, "--solution", "rRR"})["valid"], true);
  EXPECT_EQ(json({"verify", path, "--solution", "rR"}).exit, 5);
}

TEST_F(Sokoban, EveryOptimalMethodAgreesOnTheSamples) {
  const std::string path = sample("sokoban/samples/first_steps.xsb");
  const test::Run plain = solve(path, {"--algorithm", "bfs", "--without", "all"});
  ASSERT_EQ(plain.exit, 0);
  const std::vector<std::vector<std::string>> methods{{},
                                                      {"--optimal"},
                                                      {"--algorithm", "bfs"},
                                                      {"--algorithm", "idastar"},
                                                      {"--algorithm", "anytime"},
                                                      {"--heuristic", "manhattan", "--no-reopen"},
                                                      {"--heuristic", "pdb(2)"},
                                                      {"--tie-break", "name"}};
  for (const auto& flags : methods) {
    const test::Run run = solve(path, flags);
    ASSERT_EQ(run.records.size(), plain.records.size()) << run.err;
    for (std::size_t i = 0; i < run.records.size(); ++i) {
      EXPECT_EQ(run.records[i]["cost"], plain.records[i]["cost"]);
      EXPECT_EQ(run.records[i]["guarantee"], "optimal") << testing::PrintToString(flags);
    }
  }
}

TEST_F(Sokoban, RulesAreSwitchedOffByName) {
  const std::string path = file(kCorridor);
  EXPECT_EQ(solve(path)["expanded"], 1);
  EXPECT_EQ(solve(path, {"--without", "freeze,tunnels"})["expanded"], 2);
  const test::Run misspelt = solve(path, {"--without", "tunels"});
  EXPECT_EQ(misspelt.exit, 2);
  EXPECT_THAT(misspelt.err, HasSubstr("tunnels"));
}

TEST_F(Sokoban, OnlyTheBareMatchingKeepsItsGuaranteeWithoutReopening) {
  const std::string path = file(kCorridor);
  EXPECT_EQ(solve(path, {"--no-reopen"})["guarantee"], "none");
  EXPECT_EQ(solve(path, {"--no-reopen", "--without", "all"})["guarantee"], "optimal");
}

TEST_F(Sokoban, EachLevelOfACollectionGetsItsOwnVerdict) {
  const test::Run run =
      solve(file("#####\n# $.#\n#####\n\n#####\n#$@.#\n#####\n\n####\n#@*#\n####\n"));
  EXPECT_EQ(run.exit, 2);
  EXPECT_THAT(run.err, HasSubstr(":1: level 1: there is no player"));
  EXPECT_EQ(run.records.at(0)["status"], "invalid");
  EXPECT_EQ(run.records.at(1)["status"], "unsolvable");
  EXPECT_EQ(run.records.at(2)["cost"], 0);
}

TEST_F(Sokoban, ALimitKeepsTheLowerBound) {
  const std::string path = sample("sokoban/samples/depot.xsb");
  const test::Run stopped = solve(path, {"--node-limit", "5"});
  EXPECT_EQ(stopped.exit, 4);
  EXPECT_EQ(stopped["expanded"], 5);
  EXPECT_GT(stopped["lower_bound"], 0);
  EXPECT_LE(stopped["lower_bound"], solve(path)["cost"]);
  EXPECT_EQ(solve(path, {"--heuristic", "pdb(9)"}).exit, 2);
}

}  // namespace
}  // namespace lodestar::test

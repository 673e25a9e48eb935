#include <gmock/gmock.h>

#include "tests/support/command.hpp"

namespace lodestar::test {
namespace {

using Cubes = CommandTest;

TEST_F(Cubes, EachLineIsSolvedRefutedOrRefused) {
  const test::Run run = solve(file("R U' F2\n"
                                   "UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB\n"
                                   "R U Q F'\n"),
                              {"--heuristic", "manhattan"});
  ASSERT_EQ(run.records.size(), 3U);
  EXPECT_EQ(run["solution"], nlohmann::json({"F2", "U", "R'"}));
  EXPECT_EQ(run["guarantee"], "optimal");
  EXPECT_EQ(run.records[1]["status"], "unsolvable");
  EXPECT_THAT(run.err, testing::HasSubstr("a corner is twisted"));
  EXPECT_THAT(run.records[1]["notes"].dump(), testing::HasSubstr("a corner is twisted"));
  EXPECT_EQ(run.records[2]["status"], "invalid");
}

TEST_F(Cubes, GeneratedOnesAreRecognisedAndVerified) {
  for (const char* depth : {"0", "1", "2", "3"}) {
    for (const char* seed : {"1", "2", "3", "4"}) {
      const std::string path =
          file(text({"generate", "cube", "--depth", depth, "--seed", seed}).out);
      const test::Run run = solve(path, {"--heuristic", "manhattan"});
      EXPECT_EQ(run["cost"].dump(), depth);
      EXPECT_EQ(json({"verify", path, "--solution", run["solution"].dump()})["valid"], true);
    }
  }
  EXPECT_EQ(json({"verify", file("R U R'"), "--solution", "RU’R’"})["cost"], 3);
  EXPECT_EQ(json({"verify", file("R U R'"), "--solution", "R U R'"}).exit, 5);
}

TEST_F(Cubes, AnAuditRefutesTheUndividedDistanceAndASumOfTables) {
  for (const auto& [heuristic, verdict] : {std::pair("manhattan-undivided", "refuted"),
                                           {"corners(2)+edges(2)", "refuted"},
                                           {"max(manhattan,pdb(2))", "unrefuted"}}) {
    const test::Run run =
        json({"audit", file("R U'"), "--heuristic", heuristic, "--max-states", "1000"});
    EXPECT_EQ(run["admissible"], verdict) << heuristic;
  }
}

TEST_F(Cubes, AFigureHasTheColoursOfTheCubeAsItIsHeld) {
  const std::string figure = folder_ / "cube.svg";
  ASSERT_EQ(solve(file("R' x"), {"--heuristic", "manhattan", "--output", figure}).exit, 0);
  const std::string svg = contents(figure);
  const auto count = [&](const std::string& word) {
    int found = 0;
    for (std::size_t at = 0; (at = svg.find(word, at + 1)) != std::string::npos;) ++found;
    return found;
  };
  EXPECT_EQ(count(">U</text>"), 18);
  // Green is up, and its first facelet is drawn first.
  EXPECT_LT(svg.find("#2fbf5b"), svg.find("#ffa033"));
  EXPECT_EQ(count("#2fbf5b"), 18);
}

}  // namespace
}  // namespace lodestar::test

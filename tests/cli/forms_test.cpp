// From a file's form to the record: recognition, the flags that settle it, and saved solutions.

#include <regex>

#include <gmock/gmock.h>

#include "tests/support/command.hpp"

namespace lodestar::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Forms : public CommandTest {
 protected:
  static std::string text_at(const std::string& path) {
    return (std::ostringstream() << std::ifstream(path).rdbuf()).str();
  }

  const std::string levels_ = file(
      "; one\n######\n#@ $.#\n######\n\n; stuck\n#####\n#$@.#\n#####\n\n; done\n####\n#@*#\n####\n",
      "levels.xsb");
  const std::string saved_ = folder_ / "saved.sok";
};

// Each example in the manual is followed by a line that gives its flags and its cost.
TEST_F(Forms, TheManualsExamplesCostWhatItSays) {
  std::istringstream page(text_at(LODESTAR_SOURCE_DIR "/docs/formats.md"));
  const std::regex caption("(?:With `([^`]*)`, c|C)ost ([0-9.]*[0-9]).*");
  std::string example;
  int examples = 0;
  int checked = 0;
  bool is_inside = false;
  for (std::string line; std::getline(page, line);) {
    std::smatch match;
    if (line == "```text") {
      is_inside = true;
      example.clear();
      ++examples;
    } else if (is_inside) {
      is_inside = line != "```";
      if (is_inside) example += line + '\n';
    } else if (std::regex_match(line, match, caption)) {
      std::istringstream flags(match[1]);
      const test::Run run = solve(file(example), {std::istream_iterator<std::string>(flags), {}});
      ASSERT_EQ(run.exit, 0) << example << run.err;
      EXPECT_EQ(run["cost"].dump(), match[2]) << example;
      ++checked;
    }
  }
  EXPECT_EQ(checked, examples);
  EXPECT_GT(checked, 20);
}

TEST_F(Forms, BareNumbersAreTilesUnlessTheyCanOnlyBeAMap) {
  const std::string board = file("1 2 3\n4 5 6\n7 0 8\n");
  EXPECT_THAT(solve(board)["read_as"], StartsWith("3×3 tiles"));
  EXPECT_THAT(solve(board, {"--start", "0,0", "--goal", "2,2"})["read_as"],
              HasSubstr("digits are costs"));
  EXPECT_THAT(solve(file("0 1 0\n0 1 0\n0 0 0\n")).err, HasSubstr("--start x,y"));
  EXPECT_THAT(solve(file("S,1,0\n0,1,G\n0,0,0\n"))["read_as"], HasSubstr("maze, 1 is a wall"));
}

TEST_F(Forms, ThinWallsBindEveryMethod) {
  const std::string path = file("+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+\n");
  for (const char* heuristic : {"manhattan", "landmarks(2)", "pdb", "zero"}) {
    EXPECT_EQ(solve(path, {"--heuristic", heuristic})["cost"], 3) << heuristic;
  }
  EXPECT_EQ(solve(path, {"--moves", "8"})["cost"], 3);
  EXPECT_THAT(solve(path, {"--algorithm", "jps"}).err, HasSubstr("thin walls"));
  EXPECT_THAT(json({"verify", path, "--solution", "R"})["error"],
              HasSubstr("a wall stands between"));
}

TEST_F(Forms, EitherOpeningMayBeTheWayIn) {
  const std::string path = file("# ###\n#   #\n### #\n");
  EXPECT_THAT(solve(path, {"--start", "3,2"})["read_as"], HasSubstr("from 3,2 to 1,0"));
}

TEST_F(Forms, TheDecimalMarkServesAListAndItsTable) {
  const std::string table = "table(" + file("A;1,250\nB;0\n", "h.csv") + ")";
  const test::Run run = solve(file("A;B;1,500\n"), {"--start", "A", "--goal", "B", "--heuristic",
                                                    table, "--decimal", "comma"});
  EXPECT_EQ(run["cost"], 1.5);
  EXPECT_EQ(run["guarantee"], "optimal");
}

TEST_F(Forms, VerifyReadsBackASavedCollection) {
  EXPECT_EQ(solve(levels_, {"--output", saved_}).exit, 3);
  EXPECT_THAT(text_at(saved_), HasSubstr("#@ $.#\n######\nTitle: one\n\nSolution\nrR\n"));
  for (const test::Run& run :
       {json({"verify", saved_}), json({"verify", levels_, "--solution-file", saved_})}) {
    EXPECT_EQ(run.exit, 0) << run.err;
    ASSERT_EQ(run.records.size(), 2);
    EXPECT_EQ(run["cost"], 1);
    EXPECT_EQ(run.records[1]["title"], "done");
    EXPECT_THAT(run.err, HasSubstr("no solution is stored for 1 level"));
  }
  EXPECT_EQ(json({"verify", saved_, "--select", "2"}).exit, 2);
  EXPECT_EQ(solve(saved_).records.size(), 3);
}

TEST_F(Forms, AnyStoredSolutionThatFailsIsReported) {
  const std::string path =
      file("######\n#@ $.#\n######\nSolution\nrr\n\nSolution\nrRR\n", "old.sok");
  const test::Run run = json({"verify", path});
  EXPECT_EQ(run.exit, 5);
  EXPECT_EQ(run["first_bad_move"], 3);
}

TEST_F(Forms, ACollectionTakesOnlyLevelsAndLosesNone) {
  const test::Run run = json({"solve", file("1 2\n0 3\n"), levels_, "--output", saved_});
  EXPECT_EQ(run.exit, 2);
  EXPECT_THAT(run.err, HasSubstr("only Sokoban levels"));
  EXPECT_EQ(solve(saved_).records.size(), 3);
}

TEST_F(Forms, ATitleStaysTextWhateverItsBytes) {
  const std::string path = file("#####\n#@$.#\n#####\nTitle: =SUM(A1),\"\xFF\x1B[2J\n");
  EXPECT_EQ(solve(path)["title"], "=SUM(A1),\"\uFFFD\x1B[2J");
  EXPECT_THAT(text({"solve", path, "--format", "csv"}).out,
              HasSubstr(",\"'=SUM(A1),\"\"\uFFFD\uFFFD[2J\","));
  EXPECT_THAT(text({"solve", path}).out, testing::Not(HasSubstr("\x1B")));
}

}  // namespace
}  // namespace lodestar::test

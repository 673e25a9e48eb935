#include <map>
#include <set>

#include <absl/strings/str_split.h>
#include <gmock/gmock.h>

#include "tests/support/command.hpp"

namespace lodestar {
namespace {

using testing::HasSubstr;
using testing::Not;

class Pictures : public test::CommandTest {
 protected:
  std::string saved(const std::string& name) const {
    std::ostringstream text;
    text << std::ifstream(folder_ / name).rdbuf();
    return text.str();
  }
};

TEST_F(Pictures, ASmallMazeIsDrawnWithItsOpenAndClosedCells) {
  const std::string maze = file("#########\n#   S  G#\n#########\n");
  EXPECT_THAT(text({"solve", maze}).out, HasSubstr("#  oS**G#"));
  EXPECT_THAT(text({"solve", maze, "--no-show"}).out, Not(HasSubstr("###")));
  EXPECT_THAT(text({"solve", maze, maze}).out, Not(HasSubstr("###")));
  const std::string both = text({"compare", maze, "--show", "--heuristic", "zero", "--heuristic",
                                 "manhattan", "--tie-break", "fifo"})
                               .out;
  EXPECT_THAT(both, testing::ContainsRegex("#...S[*][*]G# +#  oS[*][*]G#"));
  EXPECT_THAT(both, HasSubstr("'manhattan' expanded the fewest nodes: 3, against 6 for 'zero'."));
  EXPECT_THAT(both, Not(HasSubstr("\x1b")));
}

TEST_F(Pictures, BoardsAreDrawnAlongTheSolution) {
  EXPECT_THAT(text({"solve", file("1 2\n0 3\n")}).out,
              HasSubstr("  1 2      1 2\n  _ 3      3 _\n"));
  EXPECT_THAT(text({"solve", file("#######\n# @$ .#\n#######\n")}).out,
              HasSubstr("# @$ .#    #  @$.#    #   @*#"));
}

TEST_F(Pictures, StepsShowAReopening) {
  const std::string steps =
      unfolded(text({"solve", sample("graph/samples/reopening.dot"), "--steps"}).out);
  EXPECT_THAT(steps, HasSubstr("1 S 0 0 0 A(3) B(4) S 2 A 3 0 3 B(4) G(5) S A 3 B 1 3 4 A(2) G(5) "
                               "S B 4 A 2 0 2 G(4) S B A goal G 4 0 4"));
}

TEST_F(Pictures, TheClosedListIsNotTakenForTheOrderOfExpansion) {
  EXPECT_THAT(text({"solve", sample("graph/samples/reopening.dot")}).out,
              HasSubstr("closed, by last expansion: S, B, A, G (the goal)"));
}

TEST_F(Pictures, WatchingDoesNotChangeTheRecord) {
  for (const char* path : {"grid/samples/swamp.txt", "grid/samples/dots.lay",
                           "tiles/samples/eight.txt", "graph/samples/bus.dot"}) {
    const test::Run watched = solve(sample(path), {"--html", folder_ / "page.html"});
    for (const char* field : {"algorithm", "solution", "expanded", "generated"})
      EXPECT_EQ(watched[field], solve(sample(path))[field]) << path;
  }
}

TEST_F(Pictures, APosthocTraceHasTheSearchTree) {
  const test::Run run = solve(sample("grid/samples/swamp.txt"),
                              {"--algorithm", "dijkstra", "--trace", folder_ / "a.trace.json"});
  const auto trace = nlohmann::json::parse(saved("a.trace.json"));
  EXPECT_EQ(trace["version"], "1.4.0");
  std::map<std::string, int> counts;
  std::map<int, nlohmann::json> latest;
  for (const auto& event : trace["events"]) {
    ++counts[event["type"]];
    latest[event["id"]] = event;
  }
  EXPECT_EQ(latest.begin()->first, 1);
  EXPECT_EQ(counts["source"], 1);
  EXPECT_EQ(counts["expanding"], run["expanded"]);
  EXPECT_EQ(counts["closing"], run["expanded"]);
  std::size_t steps = 0;
  for (nlohmann::json event = trace["events"].back(); !event["pId"].is_null();
       event = latest.at(event["pId"]))
    ++steps;
  EXPECT_EQ(steps, run["solution"].size());
}

TEST_F(Pictures, NamesStayTextInDotAndOnTheTerminal) {
  const std::string edges = file(
      "digraph { start=s; goal=\"a\\\"];&lt;\x1b[2J\"; s -> \"a\\\"];&lt;\x1b[2J\" }", "g.dot");
  const test::Run run = text({"solve", edges, "--steps", "--show", "--dot", folder_ / "tree.dot"});
  EXPECT_EQ(run.exit, 0);
  EXPECT_THAT(run.out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(saved("tree.dot"), HasSubstr("n2 [label=\"a\\\"];&amp;lt;\uFFFD[2J\\ng=1"));
  EXPECT_EQ(solve(folder_ / "tree.dot", {"--start", "n1", "--goal", "n2"})["cost"], 1);
}

TEST_F(Pictures, ALongSearchIsCutAndSaysSo) {
  const test::Run run =
      text({"solve", sample("grid/samples/maze.txt"), "--steps", "--max-events", "5"});
  EXPECT_THAT(run.out, testing::ContainsRegex("Only the first 6 of [0-9]+ events"));
}

TEST_F(Pictures, AnUnwritablePathIsReportedBeforeTheSearch) {
  const std::string maze = file("SG\n");
  for (const char* flag : {"--html", "--trace", "--dot"}) {
    const test::Run run = text({"solve", maze, flag, folder_ / "missing" / "file"});
    EXPECT_EQ(run.exit, 1);
    EXPECT_EQ(run.out, "");
    EXPECT_EQ(text({"solve", maze, flag, maze}).exit, 2);
  }
}

class Lessons : public test::CommandTest, public testing::WithParamInterface<const char*> {};

TEST_P(Lessons, EndWithCommandsThatWork) {
  const test::Run lesson = text({"lesson", GetParam()});
  ASSERT_EQ(lesson.exit, 0) << lesson.err;
  int tried = 0;
  for (const absl::string_view line :
       absl::StrSplit(lesson.out.substr(lesson.out.find("Try next")), '\n')) {
    std::vector<std::string> words = absl::StrSplit(line, ' ', absl::SkipEmpty());
    if (words.empty() || words[0] != "lodestar" || (words[1] == "lesson" && words.size() == 3))
      continue;
    words.erase(words.begin());
    if (words.end()[-2] == ">") {
      file(text({words.begin(), words.end() - 2}).out, words.back());
      continue;
    }
    if (words[0] != "generate") words[1] = folder_ / words[1];
    const test::Run run = text(words);
    EXPECT_THAT(run.exit, testing::AnyOf(0, 5)) << line << run.err;
    ++tried;
  }
  EXPECT_GE(tried, 2);
}

INSTANTIATE_TEST_SUITE_P(All, Lessons,
                         testing::Values("terrain", "face-off", "open-and-closed", "admissibility",
                                         "weights", "consistency", "pattern-databases"));

}  // namespace
}  // namespace lodestar

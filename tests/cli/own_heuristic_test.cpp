#include <csignal>

#include <gmock/gmock.h>

#include "tests/support/command.hpp"

namespace lodestar {
namespace {

using testing::HasSubstr;

class OwnHeuristic : public test::CommandTest {
 protected:
  static constexpr const char* kManhattan =
      "def h(state, problem):\n"
      "    print('thinking')\n"
      "    x, y = problem.goals[0]\n"
      "    return abs(state[0] - x) + abs(state[1] - y)\n";

  test::Run run_with(const char* command, const std::string& heuristic,
                     std::vector<std::string> flags = {}) const {
    flags.insert(flags.begin(), {command, maze_, "--heuristic-command", heuristic});
    return json(flags);
  }

  std::string maze_ = sample("grid/samples/maze.txt");
};

TEST_F(OwnHeuristic, APythonFunctionSearchesAsOursDoesAndEarnsNoGuarantee) {
  const std::string script = file(kManhattan, "h.py");
  for (const std::string& command : {script, "python3 " + script}) {
    const test::Run run = run_with("solve", command);
    EXPECT_EQ(run["expanded"], solve(maze_, {"--heuristic", "manhattan"})["expanded"]);
    EXPECT_EQ(run["guarantee"], "none");
  }
  EXPECT_EQ(run_with("audit", script)["consistent"], "proved");
  EXPECT_EQ(run_with("audit", script, {"--heuristic", "command+manhattan"})["overestimates"],
            json({"audit", maze_, "--heuristic", "2*manhattan"})["overestimates"]);
}

TEST_F(OwnHeuristic, DecimalsAreJudgedUntruncatedAndInfIsADeadEnd) {
  const auto always = [&](const std::string& value) {
    return run_with("audit", "while read s; do echo " + value + "; done");
  };
  EXPECT_EQ(always("0.001")["overestimates"], 1);
  EXPECT_EQ(always("1e-7")["admissible"], "proved");
  EXPECT_EQ(always("inf")["false_dead_ends"], 60);
  EXPECT_EQ(run_with("solve", "while read s; do echo inf; done")["status"], "solved");
}

TEST_F(OwnHeuristic, AFaultNamesTheState) {
  for (const auto& [command, fault] : std::vector<std::pair<std::string, std::string>>{
           {"read s; echo far", "not a number"},
           {"read s; echo nan", "not a number"},
           {"read s; echo -1", "negative"},
           {"read s; exit 3", "without answering"},
           {file("def h(state, problem):\n    return 1 / 0\n", "crash.py"),
            "line 2: ZeroDivisionError"}}) {
    const test::Run run = run_with("solve", command);
    EXPECT_EQ(run.exit, 2);
    EXPECT_THAT(run.err, testing::AllOf(HasSubstr("[1,1]"), HasSubstr(fault)));
  }
}

TEST_F(OwnHeuristic, OneThatHangsIsNotLeftRunning) {
  const std::string id_file = folder_ / "id";
  const test::Run run =
      run_with("solve", "echo $$ > " + id_file + "; exec sleep 600", {"--command-timeout", "1s"});
  EXPECT_THAT(run.err, HasSubstr("gave no answer within 1s"));
  int id = 0;
  std::ifstream(id_file) >> id;
  ASSERT_GT(id, 1);
  EXPECT_EQ(kill(id, 0), -1);
}

TEST_F(OwnHeuristic, GradeGoesOnPastEachFailure) {
  file("def h(:\n", "a_broken.py");
  file("def h(state, problem):\n    return 2 if state == problem.start else 0\n", "b_jumpy.py");
  file("def h(state, problem):\n    return 99\n", "c_high.py");
  file(kManhattan, "d_good.py");
  std::filesystem::permissions(file("#!/bin/sh\nwhile read s; do echo 0; done\n", "e_shell"),
                               std::filesystem::perms::owner_all);
  file("not a submission", "notes.txt");
  const auto passes = [&](const test::Run& run) {
    std::string marks;
    for (const auto& record : run.records) marks += record["passed"] ? 'y' : 'n';
    return marks;
  };
  const test::Run run = json({"grade", maze_, "--submissions", folder_});
  EXPECT_EQ(run.exit, 5);
  ASSERT_EQ(passes(run), "nynyy");
  EXPECT_THAT(run["error"].get<std::string>(), HasSubstr("SyntaxError"));
  EXPECT_EQ(run.records[2]["witness"]["h"], 99);
  EXPECT_EQ(run.records[4]["expanded"], run["expanded_zero"]);
  EXPECT_EQ(passes(json({"grade", maze_, "--submissions", folder_, "--require", "consistent"})),
            "nnnyy");
}

TEST_F(OwnHeuristic, GradeStopsASubmissionAtItsTimeLimit) {
  file("def h(state, problem):\n    while True: pass\n", "endless.py");
  const test::Run run = json({"grade", maze_, "--submissions", folder_, "--time-limit", "1s"});
  EXPECT_THAT(run["error"].get<std::string>(), HasSubstr("the time limit"));
}

}  // namespace
}  // namespace lodestar

// What `grade` makes of the files that students hand in.

#include <gmock/gmock.h>

#include "tests/support/homework.hpp"

namespace lodestar::test {
namespace {

using testing::HasSubstr;

class HandedIn : public HomeworkTest {
 protected:
  /// Each is Manhattan distance in another guise.
  void expect_all_right(const Words& names, const Words& flags = {}) const {
    ByName expected;
    const nlohmann::json expanded = solve(maze_, {"--heuristic", "manhattan"})["expanded"];
    for (const std::string& name : names) expected[name] = expanded;
    const test::Run run = grade(flags);
    EXPECT_EQ(each(run, "expanded"), expected) << run.out;
    EXPECT_EQ(run.exit, 0);
    for (const auto& record : run.records) EXPECT_EQ(record["consistent"], "proved");
  }
};

TEST_F(HandedIn, AnyWayOfWritingTheFunction) {
  hand_in("CAPITALS.PY", kRight);
  hand_in("asks.py", std::string(kRight) + "name = input('Your name? ')\n");
  hand_in("comment.py", std::string("# input: a state, not from stdin\n") + kRight);
  hand_in("default.py", "def h(s, goal=(19, 5)):\n    return goal[0] - s[0] + goal[1] - s[1]\n");
  hand_in("lambda.py", "h = lambda s, problem=None: sum(problem.goals[0]) - sum(s)\n");
  hand_in("memo.py", std::string("import functools\n@functools.lru_cache(None)\n") + kRight);
  hand_in("program.py",
          "import json, sys\ndef h(line):\n    return 24 - sum(json.loads(line))\n"
          "if __name__ == '__main__':\n    for line in sys.stdin: print(h(line))\n");
  expect_all_right(
      {"CAPITALS.PY", "asks.py", "comment.py", "default.py", "lambda.py", "memo.py", "program.py"});
}

TEST_F(HandedIn, ABeginnersSlipsAreNamed) {
  hand_in("named.py", "def heuristic(s):\n    return 0\n");
  hand_in("silent.py", "def h(s):\n    sum(s)\n");
  ByName errors = each(grade(), "error");
  EXPECT_THAT(errors["named.py"].dump(), HasSubstr("it has heuristic, so rename one to h"));
  EXPECT_EQ(errors["silent.py"], "h returned None for (19, 5); is a return missing?");
}

TEST_F(HandedIn, FilesSavedOnWindows) {
  const std::string code = "def h(s):\r\n    return 24 - sum(s)\r\n";
  std::string wide = "\xFF\xFE";
  for (const char letter : code) wide += {letter, '\0'};
  hand_in("bom.py", "\xEF\xBB\xBF" + code);
  hand_in("code_page.py", "# Ren\xE9\r\nassert '\xE9' == '\\xe9'\r\n" + code);
  hand_in("notepad.py.txt", code);
  hand_in("wide.py", wide);
  expect_all_right({"bom.py", "code_page.py", "notepad.py.txt", "wide.py"});
}

TEST_F(HandedIn, ANotebookWithMagicsAndStrayCells) {
  hand_in("eve.ipynb",
          notebook({"# Homework",
                    "!pip install nothing\n%matplotlib inline\nimport absent\n%time X = 19",
                    kTooHigh, "%%bash\nexit 1", "this is no Python", "abs?\nfiles = !ls\ninput()",
                    "%%time\ndef h(s):\n    return (X - s[0] + down(s)\n            % 100)",
                    "def down(s):\n    return 5 - s[1]", "while True: h((1, 1))", "w, h = 3, 3"}));
  expect_all_right({"eve.ipynb"});
  EXPECT_THAT(grade()["notes"].dump(),
              testing::AllOf(HasSubstr("cell 2, line 3: ModuleNotFoundError"),
                             HasSubstr("cell 5, line 1: SyntaxError")));
}

TEST_F(HandedIn, ABrokenNotebookSaysWhere) {
  hand_in("cut.ipynb", R"({"cells": [)");
  hand_in("raises.ipynb", notebook({"x = 0", "def h(s):\n    return 1 / x"}));
  hand_in("typo.ipynb", notebook({"x = 0", "def h(s)\n    return 0"}));
  ByName errors = each(grade(), "error");
  EXPECT_THAT(errors["cut.ipynb"].dump(), HasSubstr("it is no notebook"));
  EXPECT_EQ(errors["raises.ipynb"],
            "cell 2, line 2: ZeroDivisionError: division by zero; the state was (19, 5)");
  EXPECT_THAT(errors["typo.ipynb"].dump(), HasSubstr("cell 2, line 1: SyntaxError"));
}

TEST_F(HandedIn, ANotebookIsGradedAsTheFunctionThatItEndsWith) {
  const std::string table = "T = {}\ndef h(s):\n    return T.get(s, 0)";
  hand_in("loop.ipynb",
          notebook({table, "for s in [(18, 5)]:\n    h = 3\n    T[s] = h", table.substr(7)}));
  hand_in("scaled.ipynb", notebook({"W = 1\ndef h(s):\n    return W * (24 - sum(s))",
                                    "a = h((1, 1))", "W = 44 / a"}));
  hand_in("stub.ipynb", notebook({"def h(s):\n    return 0", "def h(s)\n    return 24 - sum(s)"}));
  EXPECT_EQ(each(grade(), "result"),
            (ByName{{"loop.ipynb", "fail"}, {"scaled.ipynb", "fail"}, {"stub.ipynb", "error"}}));
}

TEST_F(HandedIn, TheTextbooksSignatureAndAStudentsOwnTests) {
  hand_in("goal.py", "def h(state, goal):\n    return sum(goal) - sum(state)\n");
  hand_in("leaves.py", std::string(kRight) + "exit()\n");
  hand_in("tried/hw.py", "def h(s):\n    return 24 - sum(s)\n");
  hand_in("tried/try.py", "import hw\nh = hw.h((1, 1))\n");
  expect_all_right({"goal.py", "leaves.py", "tried"});
}

TEST_F(HandedIn, SingleFilesShareNeitherCachesNorCode) {
  const std::string cached =
      "\nimport os\nif not os.path.exists('w'): open('w', 'w').write(str(W))\n"
      "W = int(open('w').read())\ndef h(s):\n    return W * (24 - sum(s))\n";
  hand_in("a.py", "W = 3" + cached);
  hand_in("b.py", "W = 1" + cached);
  hand_in("c.py", "from b import h\n");
  EXPECT_EQ(each(grade({"--threads", "1"}), "result"),
            (ByName{{"a.py", "fail"}, {"b.py", "pass"}, {"c.py", "error"}}));
}

TEST_F(HandedIn, FoldersAndArchivesKeepTheirOwnHelpers) {
  hand_in("ann/src/mine.py", "from util import far\ndef h(s):\n    return far(s)\n");
  hand_in("ann/src/util.py", "def far(s):\n    return 24 - sum(s)\n");
  hand_in("bob/h.py", "import util\ndef h(s):\n    return util.SUM - sum(s)\n");
  hand_in("bob/util.py", "SUM = int(open('sum.txt').read())\n");
  hand_in("bob/sum.txt", "24");
  hand_in("cat.py", "import course\ndef h(s):\n    return course.SUM - sum(s)\n");
  hand_in("course.py", "SUM = 24\n");
  in_python(
      "import tarfile, zipfile\n"
      "with tarfile.open('dan.tar.gz', 'w:gz') as tar: tar.add('bob', 'work')\n"
      "with zipfile.ZipFile('eve.ZIP', 'w') as z:\n"
      "    for name in ('mine', 'util'): z.write(f'ann/src/{name}.py', f'hw\\\\{name}.py')\n"
      "    z.writestr('__MACOSX/hw/._mine.py', 'def h(s): return 99')\n");
  expect_all_right({"ann", "bob", "cat.py", "dan.tar.gz", "eve.ZIP"});

  in_python("import shutil; shutil.make_archive('../all', 'zip', '..', 'class')");
  EXPECT_EQ(each(json({"grade", maze_, "--submissions", folder_ / "all.zip"}), "expanded"),
            each(grade(), "expanded"));
}

TEST_F(HandedIn, EveryFileIsNamedWithAReason) {
  for (const char* name : {"ann.py", "ann (1).py", "bob/h.py", "bob/h copy.py", ".secret.py"})
    hand_in(name, kRight);
  for (const char* name : {"cat.pdf", "dan/report.pdf", "eve.rar", "Thumbs.db", "__MACOSX/._a.py",
                           "bob/plot.py", "fay.java"})
    hand_in(name, "x");
  hand_in("gus", "#!/bin/sh\n");
  const test::Run run = grade();
  EXPECT_EQ(each(run, "result"), (ByName{{"ann (1).py", "pass"},
                                         {"ann.py", "pass"},
                                         {"bob", "pass"},
                                         {"dan", "error"},
                                         {"eve.rar", "error"}}));
  EXPECT_EQ(each(run, "remark")["ann.py"], "the same as ann (1).py");
  const std::string printed = unfolded(text({"grade", maze_, "--submissions", class_}).out);
  ByName reasons = each(grade({"--list-files"}), "reason", "file");
  for (const auto& [name, reason] :
       std::map<std::string, std::string>{{".secret.py", "it is hidden"},
                                          {"Thumbs.db", "Windows adds this"},
                                          {"__MACOSX/", "macOS adds this"},
                                          {"bob/h copy.py", "the same as bob/h.py"},
                                          {"bob/plot.py", "it defines no h"},
                                          {"cat.pdf", "a document"},
                                          {"dan/report.pdf", "a document"},
                                          {"fay.java", "it is no .py file"},
                                          {"gus", "a program that is not marked as executable"}}) {
    EXPECT_THAT(run.err, HasSubstr((name + ": not graded: ").append(reason)));
    EXPECT_THAT(printed, HasSubstr((name + " ").append(reason)));
    EXPECT_THAT(reasons[name].dump(), HasSubstr(reason));
  }
}

TEST_F(HandedIn, SeveralHeuristicsOfOneStudentAreAllGradedUnlessOneIsNamed) {
  hand_in("ann/draft.py", kTooHigh);
  hand_in("ann/Final.py", kRight);
  EXPECT_EQ(each(grade(), "result"), (ByName{{"ann/Final.py", "pass"}, {"ann/draft.py", "fail"}}));
  expect_all_right({"ann"}, {"--entry", "final.py"});
}

TEST_F(HandedIn, AnArchiveStaysInItsFolderAndWithinItsSize) {
  const std::string outside = folder_ / "outside.py";
  in_python(
      "import zipfile\n"
      "with zipfile.ZipFile('up.zip', 'w') as z:\n"
      "    z.writestr('../' * 9 + '" +
      outside +
      "', '')\n"
      "with zipfile.ZipFile('big.zip', 'w', zipfile.ZIP_DEFLATED, compresslevel=1) as z:\n"
      "    z.writestr('h.py', bytes(201 << 20))\n");
  const test::Run run = grade();
  EXPECT_FALSE(std::filesystem::exists(outside));
  EXPECT_THAT(run.err, HasSubstr("a path that leaves the archive"));
  EXPECT_THAT(each(run, "error")["big.zip"].dump(), HasSubstr("over 200 MB"));
}

TEST_F(HandedIn, OneStudentsFileHidesNoModuleFromAnother) {
  hand_in("math.py", "raise SystemExit\n");
  hand_in("heapq.py", "raise SystemExit\n");
  hand_in("zoe.py", std::string("import heapq, math\n") + kRight);
  EXPECT_EQ(each(grade(), "result"),
            (ByName{{"heapq.py", "error"}, {"math.py", "error"}, {"zoe.py", "pass"}}));
}

TEST_F(HandedIn, ExecutablesNeedNoPython) {
  std::filesystem::permissions(hand_in("ann", "#!/bin/sh\nwhile read s; do echo 0; done\n"),
                               std::filesystem::perms::owner_all);
  hand_in("bob.py", kRight);
  const test::Run run = Process({"env", "PATH=/nowhere", LODESTAR_PROGRAM, "grade", maze_,
                                 "--submissions", "class", "--format", "json"},
                                folder_)
                            .finish();
  EXPECT_EQ(each(run, "result"), (ByName{{"ann", "pass"}}));
  EXPECT_THAT(run.err, HasSubstr("bob.py: not graded: without python3"));
}

TEST_F(HandedIn, NothingToGradeIsBadInput) {
  EXPECT_THAT(grade().err, HasSubstr("class: No such file or directory"));
  hand_in("ann.pdf", "x");
  EXPECT_THAT(grade().err, HasSubstr("ann.pdf: not graded"));
  EXPECT_EQ(grade().exit, 2);
  EXPECT_EQ(text({"grade", maze_}).exit, 2);
}

}  // namespace
}  // namespace lodestar::test

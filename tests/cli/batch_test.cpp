// Folders, batches, and the saving of results.

#include <cerrno>
#include <csignal>
#include <functional>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "tests/support/command.hpp"

namespace lodestar::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

/// Takes the command's output, and calls back at each flush with how many there have been.
class ObservedOutput : public std::stringbuf {
 public:
  explicit ObservedOutput(std::function<bool(int)> on_flush) : on_flush_(std::move(on_flush)) {}

 private:
  int sync() override { return on_flush_(++flushes_) ? 0 : -1; }

  std::function<bool(int)> on_flush_;
  int flushes_ = 0;
};

class Batch : public CommandTest {
 protected:
  std::string contents(const std::string& name) const { return test::contents(folder_ / name); }

  std::vector<std::string> names_in_folder() const {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder_))
      names.push_back(entry.path().filename());
    std::ranges::sort(names);
    return names;
  }

  test::Run solve_and_save(std::function<bool(int)> on_flush) const {
    ObservedOutput output(std::move(on_flush));
    std::ostream out(&output);
    std::ostringstream err;
    const int exit = cli::run(
        {"solve", boards_, "--format", "json", "--threads", "1", "--output", folder_ / "out"}, out,
        err);
    return {exit, output.str(), err.str()};
  }

  const std::string boards_ = file("1 2 0 3\n0 2 1 3\n2 1 3 0\n1 2 3 3\n", "boards.txt");
};

TEST_F(Batch, PrintsALineAnInstanceAndASummary) {
  const test::Run run = text({"solve", boards_});
  EXPECT_EQ(std::ranges::count(run.out, '\n'), 5);
  EXPECT_THAT(run.out, ContainsRegex("boards.txt #2: cost 2, optimal; .* tiles, blank last\n"));
  EXPECT_THAT(run.out, HasSubstr("#3: unsolvable"));
  EXPECT_THAT(run.out,
              ContainsRegex("4 instances in .*: 2 solved .2 optimal., 1 unsolvable, 1 invalid\n"));
  EXPECT_THAT(solve(boards_).err, HasSubstr("4 instances"));
  EXPECT_THAT(text({"solve", boards_, "--select", "2"}).out, HasSubstr("Blank   D R"));
}

TEST_F(Batch, AFolderMeansThePuzzleFilesUnderIt) {
  std::filesystem::create_directories(folder_ / "set/deeper");
  std::filesystem::create_directories(folder_ / "set/.git");
  std::filesystem::create_directory_symlink(folder_ / "set", folder_ / "set/deeper/loop");
  file("S..G\n", "set/b.txt");
  file("#####\n#@$.#\n#####\n", "set/deeper/a.xsb");
  file("1 2\n0 3\n", "set/.git/hidden.txt");
  file("Try this:\n\n1 2\n0 3\n", "set/README.md");
  file("Shopping\nbread and tea\n", "set/notes.txt");
  file(std::string("\x7F"
                   "ELF\0\0",
                   6),
       "set/program");
  file("", "set/empty.txt");
  const test::Run run = solve(folder_ / "set");
  EXPECT_EQ(run.exit, 0) << run.err;
  ASSERT_EQ(run.records.size(), 2);
  EXPECT_EQ(run["cost"], 3);
  EXPECT_EQ(run.records[1]["puzzle"], "sokoban");
  EXPECT_THAT(run.err, HasSubstr("4 other files skipped"));
  EXPECT_EQ(solve(folder_ / "set", {"--puzzle", "sokoban"}).records.size(), 1);
  EXPECT_THAT(solve(folder_ / "set", {"--puzzle", "graph"}).err, HasSubstr("no puzzle file"));
}

TEST_F(Batch, TheOutputsNameChoosesItsForm) {
  for (const char* name : {"r.csv", "r.json", "r.txt"}) {
    EXPECT_THAT(text({"solve", boards_, "--output", folder_ / name}).out, HasSubstr("4 instances"));
  }
  EXPECT_THAT(contents("r.csv"), StartsWith("file,index,"));
  EXPECT_EQ(std::ranges::count(contents("r.csv"), '\n'), 5);
  EXPECT_THAT(contents("r.json"), HasSubstr(R"("solution":["D","R"])"));
  EXPECT_THAT(contents("r.txt"), HasSubstr("Blank   D R"));
  EXPECT_THAT(names_in_folder(), ElementsAre("boards.txt", "r.csv", "r.json", "r.txt"));
}

TEST_F(Batch, AnOutputThatCannotBeWrittenStopsTheRunBeforeItStarts) {
  const test::Run run = solve(boards_, {"--output", folder_ / "absent/out"});
  EXPECT_EQ(run.exit, 1);
  EXPECT_EQ(run.out, "");
  EXPECT_EQ(solve(boards_, {"--output", boards_}).exit, 2);
  EXPECT_THAT(contents("boards.txt"), StartsWith("1 2 0 3"));
}

TEST_F(Batch, AnOlderOutputSurvivesAFullDiskAndAnEmptyRun) {
  const std::string path = file("older", "out");
  EXPECT_EQ(solve(folder_ / "absent.txt", {"--output", path}).exit, 2);

  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit quota{100, before.rlim_max};
  const auto on_quota = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &quota);
  const test::Run run = solve(boards_, {"--output", path});
  setrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, on_quota);

  EXPECT_EQ(run.exit, 1);
  EXPECT_THAT(run.err, HasSubstr("out: cannot write"));
  EXPECT_EQ(contents("out"), "older");
  EXPECT_THAT(names_in_folder(), ElementsAre("boards.txt", "out"));
}

TEST_F(Batch, ASignalSavesWhatIsFinished) {
  const test::Run run = solve_and_save([](int flushes) {
    if (flushes == 2) std::raise(SIGTERM);
    return true;
  });
  EXPECT_EQ(run.exit, 130);
  EXPECT_EQ(std::ranges::count(run.out, '\n'), 2);
  EXPECT_EQ(contents("out"), run.out);
}

TEST_F(Batch, AClosedPipeEndsTheRunQuietly) {
  const test::Run run = solve_and_save([](int flushes) {
    errno = EPIPE;
    return flushes < 2;
  });
  EXPECT_EQ(run.exit, 0);
  EXPECT_EQ(run.err, "");
  EXPECT_EQ(std::ranges::count(contents("out"), '\n'), 2);
}

}  // namespace
}  // namespace lodestar::test

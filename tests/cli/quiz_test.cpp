// The command `quiz`. tests/exams checks its keys, and compiles its LaTeX.

#include <set>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>
#include <gmock/gmock.h>

#include "tests/support/command.hpp"

namespace lodestar {
namespace {

using testing::HasSubstr;

class Quiz : public test::CommandTest {
 protected:
  static std::vector<std::string> words(const std::string& flags) {
    return absl::StrSplit("quiz " + flags, ' ');
  }
  std::string place(const char* name) const { return folder_ / name; }

  const std::string quick_ = "graph --point admissible --expansions 5";
};

TEST_F(Quiz, HasDifferentQuestionsOfLikeDifficultyOnEveryPoint) {
  const test::Run run = json(words("graph --count 30"));
  ASSERT_EQ(run.records.size(), 30);
  std::set<nlohmann::json> questions;
  std::set<nlohmann::json> paths;
  std::set<int> expansions;
  std::map<std::string, int> points;
  for (const nlohmann::json& key : run.records) {
    const std::string question = key["question"];
    questions.insert(question.substr(question.find('\n')));
    paths.insert(key["solution"]);
    expansions.insert(key["expanded"].get<int>());
    ++points[key["point"]];
  }
  EXPECT_EQ(questions.size(), 30);
  EXPECT_GE(paths.size(), 15);
  EXPECT_LE(*expansions.rbegin() - *expansions.begin(), 1);
  EXPECT_THAT(points,
              testing::AllOf(testing::SizeIs(5), testing::Each(testing::Pair(testing::_, 6))));
}

TEST_F(Quiz, IsTheSameForASeedOnAnyMachine) {
  const auto instance = [](const std::string& flags) {
    const test::Run run = json(words(flags + " --point admissible --seed 2030"));
    return run["x"].dump() + run["h_of_x"].dump() + run["solution"].dump();
  };
  EXPECT_EQ(instance("graph"), R"("E"0["E","C","D","G"])");
  EXPECT_EQ(instance("grid"), R"([2,2]1["R","U","R","U"])");
  EXPECT_EQ(instance("tiles --size 2x3"), R"([1,0,2,4,5,3]1["L","D","R","U","R","D"])");
}

TEST_F(Quiz, OnlyAddsQuestionsForAGreaterCount) {
  const std::string mix = quick_ + " --point consistent --format json --count ";
  EXPECT_THAT(text(words(mix + "5")).out, testing::StartsWith(text(words(mix + "3")).out));
  EXPECT_NE(text(words(mix + "3 --seed 2")).out, text(words(mix + "3")).out);
}

TEST_F(Quiz, HasAGraphThatSolveAndAuditAgreeOn) {
  const test::Run key =
      json(words("graph --point overestimate --directed --goals 2 --expansions 4"));
  const std::string graph = file(key["instance"], "question.dot");
  const test::Run run = solve(graph, {"--tie-break", "name", "--successors", "name"});
  EXPECT_EQ(run["solution"], key["solution"]);
  EXPECT_EQ(run["expanded"], key["expansion_order"].size());
  EXPECT_EQ(json({"audit", graph})["witness"], key["witness"]);
}

TEST_F(Quiz, MarksASheetAndItsKeyWithOneVersion) {
  const auto versions = [&](const std::string& seed) {
    const std::string out = text(words(quick_ + " --seed " + seed)).out;
    return std::pair(out.substr(out.find("(version "), 13), out.substr(out.rfind("(version "), 13));
  };
  const auto [sheet, key] = versions("1");
  EXPECT_EQ(sheet, key);
  EXPECT_NE(sheet, versions("2").first);
}

TEST_F(Quiz, KeepsTheKeyOutOfTheFileOfQuestions) {
  for (const std::string extension : {".html", ".tex", ".txt"}) {
    const test::Run run = text(words(quick_ + " --output " + place("exam") + extension));
    EXPECT_THAT(run.err, HasSubstr("exam-key" + extension));
    EXPECT_THAT(test::contents(place("exam") + extension),
                testing::AllOf(HasSubstr("In a tie"), testing::Not(HasSubstr("Order of expansion")),
                               testing::Not(HasSubstr("seed"))));
    EXPECT_THAT(test::contents(place("exam-key") + extension), HasSubstr("Order of expansion"));
  }
  const test::Run run = json(words(quick_ + " --key " + place("key.jsonl")));
  EXPECT_THAT(run.out, testing::Not(testing::ContainsRegex("expansion_order|\"point\"|\"seed\"")));
  EXPECT_EQ(test::contents(place("key.jsonl")), json(words(quick_)).out);
}

TEST_F(Quiz, SavesTheKeyOfRecordsApartAndReplacesNoFileUnasked) {
  EXPECT_EQ(text(words(quick_ + " --output " + place("q.json"))).exit, 0);
  EXPECT_THAT(test::contents(place("q.json")), testing::Not(HasSubstr("expansion_order")));
  EXPECT_THAT(test::contents(place("q-key.json")), HasSubstr("expansion_order"));
  const std::string mine = file("mine", "e-key.tex");
  EXPECT_EQ(text(words(quick_ + " --output " + place("e.tex"))).exit, 2);
  EXPECT_EQ(test::contents(mine), "mine");
}

TEST_F(Quiz, RefusesWhatCannotExistAndKeepsOlderFiles) {
  const std::string older = file("older", "exam.html");
  for (const auto& [flags, cause] : std::vector<std::pair<std::string, std::string>>{
           {"graph --point reopening --no-reopen", "without --no-reopen"},
           {"graph --point reopening --algorithm dijkstra", "needs --algorithm astar"},
           {"graph --point overestimate --algorithm bfs", "add --algorithm astar or idastar"},
           {"grid --point worse-path-first", "use quiz graph"},
           {"graph --algorithm idastar --tie-break fifo", "an open list"},
           {"graph --algorithm beam", "beam"},
           {"grid --directed", "takes no --directed"},
           {"tiles --goals 2", "takes no --goals"},
           {"tiles --size 4x4", "2x3, 2x4 or 3x3"},
           {"graph --nodes 3", "from 4 to 20"},
           {"graph --nodes 5 --goals 3", "at least --nodes 6"},
           {"graph --count 1001", "at most 1000"},
           {"graph --point consistent --expansions 7", "at most 6"},
           {"tiles --size 2x3 --point consistent --expansions 8 --count 99", "found only"},
           {"graph --key " + older, "another file"},
           {"graph --key " + place("key.pdf"), "pdflatex"}}) {
    const test::Run run = text(words(absl::StrCat(flags, " --output ", older)));
    EXPECT_EQ(run.exit, 2) << flags;
    EXPECT_THAT(run.err, HasSubstr(cause));
  }
  EXPECT_EQ(test::contents(older), "older");
  EXPECT_FALSE(std::filesystem::exists(place("exam-key.html")));
}

}  // namespace
}  // namespace lodestar

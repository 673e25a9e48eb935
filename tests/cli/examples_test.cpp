// The example programs that have a command line. The manual's tests run the others.

#include <map>
#include <random>
#include <set>

#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace lodestar::test {
namespace {

class Examples : public CommandTest {
 protected:
  test::Run example(const std::string& name, const Words& arguments) const {
    return Process(Words{LODESTAR_EXAMPLES "/" + name} + arguments + Words{"--format", "json"},
                   folder_)
        .finish();
  }
};

/// The cube as pieces and twists, which shares nothing with the example's stickers. The corners are
/// URF, UFL, ULB, UBR, DFR, DLF, DBL and DRB, and each holds 3 × piece + twist.
struct Corners {
  std::array<int, 8> held = {0, 3, 6, 9, 12, 15, 18, 21};

  Corners after(const Words& turns) const {
    static const std::map<char, std::array<int, 4>> kClockwise = {
        {'U', {0, 1, 2, 3}}, {'D', {4, 7, 6, 5}}, {'R', {0, 3, 7, 4}},
        {'L', {2, 1, 5, 6}}, {'F', {1, 0, 4, 5}}, {'B', {3, 2, 6, 7}}};
    Corners now = *this;
    for (const std::string& turn : turns) {
      const std::array<int, 4>& ring = kClockwise.at(turn[0]);
      for (int quarters = turn.size() == 1 ? 1 : turn[1] == '2' ? 2 : 3; quarters > 0; --quarters) {
        const Corners before = now;
        for (int i = 0; i < 4; ++i) {
          const int piece = before.held[ring[i]];
          const int twist = turn[0] == 'U' || turn[0] == 'D' ? 0 : 1 + i % 2;
          now.held[ring[(i + 1) % 4]] = piece / 3 * 3 + (piece + twist) % 3;
        }
      }
    }
    return now;
  }
  auto operator<=>(const Corners&) const = default;
};

void add_every_way_up(const Corners& cube, std::set<Corners>& ways) {
  if (!ways.insert(cube).second) return;
  add_every_way_up(cube.after({"R", "L'"}), ways);
  add_every_way_up(cube.after({"U", "D'"}), ways);
}

TEST_F(Examples, TheCubesSolutionsSolveAnIndependentModelAndNoneIsShorter) {
  std::set<Corners> solved;
  add_every_way_up({}, solved);
  ASSERT_EQ(solved.size(), 24);

  std::mt19937 random(1);
  std::vector<Words> scrambles;
  std::string text;
  for (const int length : {1, 2, 3, 4, 5, 6, 7, 25, 25}) {
    for (Words& scramble = scrambles.emplace_back(); std::ssize(scramble) < length;) {
      scramble.emplace_back(1, "RLUDFB"[random() % 6]);
      text += (scramble.back() += std::array{"", "2", "'"}[random() % 3]) + ' ';
    }
    text += '\n';
  }
  const test::Run run = example("cube", {"solve", file(text)});
  const test::Run blind =
      example("cube", {"solve", file(text), "--select", "1-7", "--algorithm", "bfs"});
  ASSERT_EQ(run.records.size(), scrambles.size()) << run.err;
  for (std::size_t i = 0; i < scrambles.size(); ++i) {
    EXPECT_TRUE(solved.contains(Corners{}.after(scrambles[i]).after(run.records[i]["solution"])));
    EXPECT_EQ(run.records[i]["guarantee"], "optimal");
  }
  for (std::size_t i = 0; i < 7; ++i)
    EXPECT_EQ(run.records[i]["cost"], blind.records.at(i)["cost"]);
}

TEST_F(Examples, TheCubeReadsTypedNotationAndRefusesOther) {
  const test::Run run = example("cube", {"solve", file("R U2 F'\nRU2’F’\nR L'\nR Uw\n")});
  ASSERT_EQ(run.records.size(), 4);
  EXPECT_EQ(run.records[0]["solution"], nlohmann::json({"F", "U2", "R'"}));
  EXPECT_EQ(run.records[1]["solution"], run.records[0]["solution"]);
  EXPECT_EQ(run.records[2]["cost"], 0);
  EXPECT_THAT(run.records[3]["error"], testing::HasSubstr(":4: expected R, L, U"));
}

// In Michael Fogleman's census this is the hardest lot without walls: 51 moves, 4,780 states.
TEST_F(Examples, RushHourAgreesWithThePublishedHardestLot) {
  const std::string lot = file("GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo\n");
  EXPECT_EQ(example("rush-hour", {"solve", lot, "--algorithm", "bfs"})["solution"].size(), 51);
  const test::Run audit = example("rush-hour", {"audit", lot});
  EXPECT_EQ(audit["states"], 4780);
  EXPECT_EQ(audit["consistent"], "proved");
}

TEST_F(Examples, RushHourChargesMoreForALorry) {
  const test::Run run =
      example("rush-hour", {"solve", file("XXL\n..L\n..L\n...\n\nXXC\n..C\n...\n\n"
                                          "XX#\n\nXXC\n.C.\n\nX\nX\n")});
  ASSERT_EQ(run.records.size(), 5);
  EXPECT_EQ(run.records[0]["cost"], 2.5);
  EXPECT_EQ(run.records[0]["solution"], nlohmann::json({"L+1", "X+1"}));
  EXPECT_EQ(run.records[1]["cost"], 2);
  EXPECT_EQ(run.records[2]["status"], "unsolvable");
  EXPECT_THAT(run.records[3]["error"], testing::HasSubstr("C is not two or more cells in a line"));
  EXPECT_THAT(run.records[4]["error"], testing::HasSubstr("along a row"));
}

}  // namespace
}  // namespace lodestar::test

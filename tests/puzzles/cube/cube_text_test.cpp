#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>

#include <lodestar/puzzles/cube/text.hpp>

namespace lodestar::cube {
namespace {

using testing::HasSubstr;

constexpr const char* kSolvedCube = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
// After R and then F, worked out on a net.
constexpr const char* kTurnedCube = "UUFUUFLLLURRURRFRRFFFFFFDDDRRRDDBDDBLLDLLDLLBUBBUBBUBB";
constexpr const char* kTurnedNet =
    "    WWG\n    WWG\n    OOO\n"
    "OOY GGG WRR WBB\nOOY GGG WRR WBB\nOOB YYY GRR WBB\n"
    "    RRR\n    YYB\n    YYB\n";

/// Each cube's facelets or error, with its title and notes.
std::string cubes_in(const std::string& text) {
  const auto entries = read_cubes(Source("f", text));
  if (!entries.ok()) return std::string(entries.status().message());
  std::vector<std::string> parts;
  for (const Entry<Task>& entry : *entries) {
    if (!entry.title.empty()) parts.push_back(entry.title);
    parts.push_back(entry.value.ok() ? letters_of(facelets_of(entry.value->cube))
                                     : std::string(entry.value.status().message()));
    parts.insert(parts.end(), entry.notes.begin(), entry.notes.end());
  }
  return absl::StrJoin(parts, "|");
}

TEST(CubeText, ReadsScramblesAsPeopleTypeThem) {
  for (const char* text :
       {"R F", "RF", "R, F,,", "R1 F1 (2f*)", "1. R F // easy", "\"R F\"\r\n", "R2’ R′ F3 F²",
        "R\u00A0Fi F2", "(R)5 (F (U U')*2)", "R2R'F", "2. (15.01)  R F"})
    EXPECT_EQ(cubes_in(text), kTurnedCube) << text;
  EXPECT_EQ(cubes_in("(R U R' U')6"), kSolvedCube);
  EXPECT_EQ(cubes_in("# One\nR F\n\nTwo: R R'\n"),
            absl::StrCat("One|", kTurnedCube, "|Two|", kSolvedCube));
}

TEST(CubeText, SlicesWideTurnsAndRotationsAreFaceTurnsOfACubeHeldOtherwise) {
  for (const auto& [text, same] : {std::pair("x U x'", "F"),
                                   {"y F y'", "R"},
                                   {"z U z'", "L"},
                                   {"M x", "R L'"},
                                   {"E y", "U D'"},
                                   {"S z'", "F' B"},
                                   {"Rw x'", "L"},
                                   {"r U r'", "L F L'"},
                                   {"Dw2 y2", "U2"},
                                   {"R y", "F"}})
    EXPECT_EQ(cubes_in(text), cubes_in(same)) << text;
  EXPECT_EQ(read_cubes(Source("f", "R x"))->at(0).value->centres[0], Colour::green);
  EXPECT_THAT(cubes_in("r u r' u'"), HasSubstr("read as wide turns"));
}

TEST(CubeText, ReadsFaceletsOnALineOrAsANet) {
  const std::string net = kTurnedNet;
  const std::string boxed = absl::StrReplaceAll(net, {{"\n", " |\n+---+\n"}, {"W", "w"}});
  for (const std::string& text : {std::string(kTurnedCube), net, boxed})
    EXPECT_EQ(cubes_in(text), kTurnedCube) << text;
  EXPECT_EQ(cubes_in(absl::StrReplaceAll(net, {{"W", "Y"}, {"Y", "W"}})), kTurnedCube);
  EXPECT_EQ(cubes_in("U: UUFUUFLLL\nR: URRURRFRR\nF: FFFFFFDDD\nD: RRRDDBDDB\nL: LLDLLDLLB\n"
                     "B: UBBUBBUBB"),
            kTurnedCube);
  EXPECT_EQ(cubes_in("R F\n" + net + net),
            absl::StrJoin({kTurnedCube, kTurnedCube, kTurnedCube}, "|"));
  EXPECT_EQ(cubes_in(absl::StrReplaceAll(net, {{"\n", ""}})),
            absl::StrCat(kTurnedCube, "|the facelets are read as a net's rows"));
  EXPECT_EQ(cubes_in("WWGWWGOOO OOYOOYOOB GGGGGGYYY WRRWRRGRR WBBWBBWBB RRRYYBYYB"),
            absl::StrCat(kTurnedCube, "|the faces are read in the order ULFRBD"));
}

TEST(CubeText, SaysWhatIsWrong) {
  const std::string cube = kTurnedCube;
  std::string mirrored = kSolvedCube;
  std::swap(mirrored[9], mirrored[20]);
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {cube.substr(1), "53 facelets in 1 row"},
           {std::string(kTurnedNet).erase(25, 1), "53 facelets in 9 rows"},
           {"R" + cube.substr(1), "8 of U, 10 of R"},
           {"W" + cube.substr(1), "mix the faces' letters"},
           {mirrored, "the corner at URF has colours that no piece has"},
           {"X" + cube.substr(1), "a facelet is the letter of"},
           {"UUF\nUUF\nLLL\n", "9 facelets in 3 rows"},
           {"R U Q F'", "f:1: 'Q' is not a move"},
           {"R U 3Rw F'", "'3Rw' is not a move"},
           {"[R, U]", "commutator"},
           {"(R U", "not closed"},
           {"((R U)999)999", "over 100000 moves"},
           {"RED\n", "'RED' is not a move"}})
    EXPECT_THAT(cubes_in(text), HasSubstr(message)) << text;
  EXPECT_THAT(cubes_in("Made by a timer\nR F\n"),
              HasSubstr("line 1, 'Made by a timer', is not used"));
}

TEST(CubeText, ReadsATimersList) {
  for (const char* text : {"1. 12.34   R F   @2024-01-01 12:30:45", "3. 1:02.33 R F",
                           "DNF(12.00) R F", "2. 11.11[pll skip]   R F", "4. (9.50[R, U]) R F"})
    EXPECT_EQ(cubes_in(text), kTurnedCube) << text;
  EXPECT_EQ(cubes_in("Scramble #1: R F # easy"), absl::StrCat("Scramble #1|", kTurnedCube));
}

TEST(CubeText, ReadsATimersTable) {
  const std::string both =
      absl::StrCat(kTurnedCube, "|only the column of scrambles is used|", kSolvedCube);
  for (const char* text :
       {"No.;Time;Comment;Scramble;Date;P.1\n1;1:13.52;;R F;2025-01-16 08:49:47;1:13.52\n"
        "2;DNF(44.83);\"U; then\nU'\";R R';2025-01-16 08:52:10;44.83\n",
        "\nscramble,solution\r\n\"R F\",F' R'\r\nU U',\r\n,\r\n",
        "Time\tScramble\n9\tR F\n8\tL L'"}) {
    EXPECT_EQ(cubes_in(text), both) << text;
    EXPECT_TRUE(looks_like_cubes(Source("f", text))) << text;
  }
  EXPECT_THAT(cubes_in("Time,Scramble\n9,\n"), HasSubstr("f:2: this row has no scramble"));
  EXPECT_THAT(cubes_in("sep=;\nTime;Scramble\n9;R F\n"), testing::StartsWith(kTurnedCube));
  EXPECT_THAT(cubes_in("Scramble, easy\nR, U, F\n"), HasSubstr("more cells"));
  EXPECT_THAT(cubes_in("Event,Scramble\n2x2,R U'\n"), HasSubstr("names another puzzle"));
}

TEST(CubeText, DropsNothingThatMayBeMeant) {
  EXPECT_THAT(cubes_in("1.[R, U] F R U'"), HasSubstr("is not a move"));
  for (const char* text : {"6 (R U R' U')", "(R U R' U')(2)", "(R U R' U') (6)"})
    EXPECT_THAT(cubes_in(text), HasSubstr("to repeat a group")) << text;
  EXPECT_THAT(cubes_in("(R U)\tx2"), HasSubstr("read as a rotation"));
  EXPECT_THAT(cubes_in("F: R U R' U'"), HasSubstr("'F' is read as a title"));
  for (const char* text : {"Pyraminx: U L' B", "# 2×2\nR U'"})
    EXPECT_THAT(cubes_in(text), HasSubstr("names another puzzle")) << text;
  EXPECT_FALSE(looks_like_cubes(Source("f", "S B2 D2\nB2 E\nD2 E\n")));
}

TEST(CubeText, TakesMovedCentresAndLabelsAtTheirWord) {
  const std::string moved = cubes_in("UUUDDDUUUBFBRRRRRRRRRFBFFBFDUDDUDDUDFBFLLLLLLLLLBFBBFB");
  EXPECT_THAT(moved, testing::StartsWith(cubes_in("M2 U")));
  EXPECT_THAT(moved, HasSubstr("make another cube if the faces are read in the order DRBULF"));
  EXPECT_EQ(cubes_in("U: WWGWWGOOO\nD: RRRYYBYYB\nF: GGGGGGYYY\nB: WBBWBBWBB\nL: OOYOOYOOB\n"
                     "R: WRRWRRGRR"),
            kTurnedCube);
  // After y alone, R is in front.
  EXPECT_EQ(
      cubes_in("    UUU\n    UUU\n    UUU\nFFF RRR BBB LLL\nFFF RRR BBB LLL\nFFF RRR BBB LLL\n"
               "    DDD\n    DDD\n    DDD\n"),
      kSolvedCube);
}

TEST(CubeText, ClaimsNoProseGraphOrMaze) {
  for (const char* text : {"R U R' U'", "R2 U F2", "scramble: R", kTurnedCube, kTurnedNet})
    EXPECT_TRUE(looks_like_cubes(Source("f", text))) << text;
  for (const char* text :
       {"S B\nB D\nD E\n", "R1 R2\nR2 R3\n", "S: B D\nB: E\n", "R U 2\nU F 3\n", "1 2 3\n4 0 5\n",
        "WWWWWWWWW\nWOOOOOOGW\nWOWWWWWWW\nWOOOOOOOW\nWBOOOOOOW\nWWWWWWWWW\n", "ullDRdL",
        "It's Fred's bus.\n", "BE RED\n",
        "Try\nthis one\nfirst of all,\nand see\nwhy:\nR U'\nis\nso\n"})
    EXPECT_FALSE(looks_like_cubes(Source("f", text))) << text;
  EXPECT_TRUE(looks_like_cubes(Source("f", "R U"), true));
}

}  // namespace
}  // namespace lodestar::cube


#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include <lodestar/engine/detail/reading/registry.hpp>
#include <lodestar/heuristics/cube/piece_tables.hpp>
#include <lodestar/heuristics/tiles/additive_pdb.hpp>
#include <lodestar/present/figures/page_figures.hpp>
#include <lodestar/present/lessons/lessons.hpp>
#include <lodestar/present/write_ups/write_ups.hpp>
#include <lodestar/puzzles/cube/text.hpp>
#include <lodestar/puzzles/tiles/generate.hpp>
#include <lodestar/puzzles/tiles/text.hpp>

namespace lodestar::present::detail {
namespace {

Method astar_with(const char* heuristic) {
  return {.algorithm = "astar", .heuristic = Expression{heuristic}};
}

std::string eight_puzzle(std::uint64_t stream) {
  Random random(1, stream);
  return tiles::write_board(tiles::random_board(random, tiles::blank_last(3, 3)));
}

/// The first seeded 15-puzzle on which counting the blank costs moves.
std::string costly_board() {
  constexpr int kDepth = 14;
  const tiles::Board goal = tiles::blank_last(4, 4);
  const tiles::BoardsAtDepth boards(goal, kDepth);
  for (Random random(1);;) {
    std::string text = tiles::write_board(must(boards.pick(random, {})));
    const OpenedText opened = must(open_text("tiles", text, {puzzle_kinds()}));
    if (must(opened.problem->solve(astar_with("manhattan-with-blank"), {})).cost > kDepth)
      return text;
  }
}

void teach_admissibility(LessonWriter& lesson, const std::string& instance) {
  lesson.page.paragraph(
      "A heuristic is admissible if it is never more than the true cost to the goal. Then A* finds "
      "an optimal solution. In the 8-puzzle a move slides one tile one step, so the "
      "sum of the tiles' distances from home, the Manhattan distance, is admissible. A common slip "
      "is to add the blank's distance too. A move shifts a tile and the blank "
      "at once, so that counts it twice.");
  lesson.use("tiles", eight_puzzle(0));
  const Method mistaken = astar_with("manhattan-with-blank");
  must(write_audit(lesson.subject(mistaken), AuditOptions{}.most_states, lesson.page));
  lesson.add_source({mistaken});
  lesson.page.heading("A board where it costs moves");
  lesson.page.paragraph(
      "An overestimate only permits a worse answer, and on the 8-puzzle this one is hard to catch "
      "in the act. On a 15-puzzle the blank strays further:");
  lesson.use("tiles", instance);
  const Subject subject = lesson.subject(mistaken);
  const ExplainedRun explained = must(run_explanation(subject));
  lesson.page.listing(explained.returned.states[0].board);
  write_explanation(subject, explained, lesson.page);
  lesson.add_source({mistaken});
  lesson.page.paragraph(
      "Trying a few boards may well not find such a slip. An audit checks every state, and shows "
      "where to look.");
}

/// What the table of a few tiles holds for one board.
struct TableEntry {
  Rows picture;
  std::size_t placements = 0;  // Of those tiles and the blank.
  std::size_t table_size = 0;
  int manhattan = 0;
  Ticks value = 0;
};

TableEntry look_up(const tiles::Board& board, const std::vector<tiles::Tile>& group) {
  const tiles::Board goal = tiles::blank_last(board.rows, board.columns);
  const auto table = must(tiles::AdditivePdb::build(goal, {group}, {.uses_mirror = false}));
  TableEntry entry{Rows(board.rows), 1, table.entries(), 0, table(tiles::SmallPosition(board))};
  for (std::size_t i = 0; i <= group.size(); ++i) entry.placements *= board.cells() - i;
  for (int cell = 0; cell < board.cells(); ++cell) {
    const tiles::Tile tile = board.tiles[cell];
    const bool is_chosen = std::ranges::count(group, tile) > 0;
    absl::StrAppend(&entry.picture[cell / board.columns],
                    is_chosen               ? absl::StrCat(tile)
                    : tile == tiles::kBlank ? "_"
                                            : "#",
                    " ");
    if (is_chosen) entry.manhattan += board.distance(cell, goal.cells_by_tile()[tile]);
  }
  return entry;
}

void teach_tables_that_do_not_add(LessonWriter& lesson) {
  lesson.page.heading("Why the tables of Rubik's cube do not add");
  lesson.page.paragraph(
      "The same idea works on the cube, with tables for groups of corners and for groups of edges. "
      "But one turn moves four corners and four edges at once. Each table must count that turn, so "
      "a sum would count it twice. Here are tables for groups of three pieces:");
  const cube::PieceTables corners = must(cube::PieceTables::build({.corners = 3, .edges = 0}));
  const cube::PieceTables edges = must(cube::PieceTables::build({.corners = 0, .edges = 3}));
  const Method by_tables{.algorithm = "astar", .heuristic = Expression{"pdb", "3"}};
  std::vector<Rows> rows = {{"Scramble", "Corners", "Edges", "Sum", "Maximum", "True cost"}};
  for (const char* scramble : {"R'", "R' U F2", "R' U F2 D L'"}) {
    const cube::Cube cube =
        must(std::move(must(cube::read_cubes(Source("cube", scramble)))[0].value)).cube;
    lesson.use("cube", scramble);
    rows.push_back({scramble, absl::StrCat(corners(cube)), absl::StrCat(edges(cube)),
                    absl::StrCat(corners(cube) + edges(cube)),
                    absl::StrCat(std::max(corners(cube), edges(cube))),
                    to_decimal(lesson.run(by_tables).answer.cost)});
  }
  lesson.page.table("lrrrrr", rows);
  lesson.page.paragraph(
      "The sum overestimates, so it is not admissible. Each table alone never does, and so neither "
      "does their maximum. Tables may be added only if no move is counted by two of them.");
}

void teach_pattern_databases(LessonWriter& lesson, const std::string& instance) {
  constexpr int kBoards = 20;
  const tiles::Board board =
      must(std::move(must(tiles::read_boards(Source("board", instance)))[0].value));
  lesson.page.paragraph(
      "Paint all but a few tiles the same grey, and the puzzle gets so small that it can be solved "
      "from every position at once, by one search backward from the goal. "
      "A pattern database is that table: for each placement of the chosen tiles and the blank, the "
      "fewest moves of those tiles that bring them home. The blank moves among the grey tiles for "
      "free, so placements that differ only by such moves share one entry.");
  std::vector<Rows> blocks = {absl::StrSplit(
      "the board\n" + absl::StrReplaceAll(instance, {{"0", "_"}}), '\n', absl::SkipEmpty())};
  std::vector<Rows> rows = {
      {"Table for tiles", "Placements", "Entries", "Their Manhattan distance", "The table says"}};
  Ticks sum = 0;
  int manhattan = 0;
  Rows groups;
  for (const std::vector<tiles::Tile>& group :
       {std::vector<tiles::Tile>{1, 2, 3, 4}, {5, 6, 7, 8}}) {
    const TableEntry entry = look_up(board, group);
    blocks.push_back(entry.picture);
    blocks.back().insert(blocks.back().begin(),
                         "as table " + absl::StrJoin(group, "") + " sees it");
    rows.push_back({groups.emplace_back(absl::StrJoin(group, " ")), grouped(entry.placements),
                    grouped(entry.table_size), absl::StrCat(entry.manhattan),
                    absl::StrCat(entry.value)});
    sum += entry.value;
    manhattan += entry.manhattan;
  }
  lesson.page.listing(side_by_side(blocks, lesson.page.screen().width));
  lesson.page.table("lrrrr", rows);

  lesson.use("tiles", instance);
  const Method by_tables{.algorithm = "astar",
                         .heuristic = Expression{"pdb", absl::StrJoin(groups, "/")}};
  const std::array runs = {lesson.run(astar_with("manhattan"), "manhattan"),
                           lesson.run(by_tables, "the two tables")};
  lesson.page.paragraph(absl::StrCat(
      "Each table counts only the moves of its own tiles, and a move slides one tile. So no move "
      "is counted twice, and the tables add: ",
      sum, " here, where the true cost is ", to_decimal(runs[0].answer.cost),
      ". The Manhattan distance is ", manhattan,
      ". The tables can say more, because each sees its tiles get in each other's way."));
  lesson.show(runs);

  rows = {{"Heuristic", "Nodes expanded"}};
  Chart chart{.title = "What the tables buy",
              .x_label = "heuristic",
              .y_label = "nodes expanded",
              .is_logarithmic = true,
              .series = {{"mean", "bars"}}};
  constexpr std::array kNames = {"misplaced", "manhattan", "linear-conflict", "pdb"};
  std::array<std::uint64_t, kNames.size()> totals{};
  for (int stream = 0; stream < kBoards; ++stream) {
    lesson.use("tiles", eight_puzzle(stream));
    for (std::size_t i = 0; i < kNames.size(); ++i)
      totals[i] += lesson.run(astar_with(kNames[i])).answer.statistics.expanded;
  }
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    rows.push_back({kNames[i], grouped(totals[i] / kBoards)});
    chart.categories.emplace_back(kNames[i]);
    chart.series[0].points.push_back(
        {static_cast<double>(i), static_cast<double>(totals[i]) / kBoards});
  }
  lesson.page.paragraph(absl::StrCat(
      "Here is the work that this saves, as the mean over ", kBoards,
      " random boards. The heuristic pdb is such a sum, with its own groups of tiles."));
  lesson.page.table("lr", rows);
  lesson.page.figure(chart.json());
  lesson.page.paragraph(
      "The price is memory and the time to build the tables, paid once for all boards with the "
      "same goal. The larger the puzzle, the more that pays.");
  teach_tables_that_do_not_add(lesson);
}

}  // namespace

std::vector<Lesson> tile_lessons() {
  return {{"admissibility",
           "A heuristic that counts the blank",
           "board.txt",
           costly_board,
           teach_admissibility,
           {"explain board.txt --heuristic manhattan-with-blank", "generate tiles > eight.txt",
            "audit eight.txt --heuristic manhattan+misplaced", "lesson weights"}},
          {"pattern-databases",
           "What a table stores, when tables add, and what they buy",
           "board.txt",
           [] { return eight_puzzle(2); },
           teach_pattern_databases,
           {"audit board.txt --heuristic pdb",
            "generate tiles --size 4x4 --depth 40 --count 5 > boards.txt",
            "compare boards.txt --heuristic manhattan --heuristic pdb",
            "generate cube --depth 5 > cube.txt",
            "compare cube.txt --heuristic manhattan --heuristic manhattan-undivided"}}};
}

}  // namespace lodestar::present::detail

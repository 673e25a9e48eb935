#include <absl/strings/str_join.h>

#include <lodestar/present/quiz/wording.hpp>
#include <lodestar/puzzles/graph/graph_file.hpp>

namespace lodestar::present::detail {
namespace {

std::string graph_setting(const graph::GraphFile& file) {
  Rows goals = file.other_goals;
  goals.push_back(*file.goal);
  return absl::StrCat(
      "Find a path from ", *file.start, " to ", absl::StrJoin(goals, " or "),
      goals.size() > 1 ? "; any one goal will do. " : ". ",
      file.graph.is_symmetric() ? "An edge can be used both ways"
                                : "An edge can be used only in the direction of its arrow",
      ", and its number is its cost. The heuristic h estimates the cost from a node to a goal.");
}

std::string grid_setting(const Question& question) {
  const bool has_several = std::ranges::count(question.instance.text, 'G') > 1;
  const bool has_costs = question.instance.text.find_first_of("23456789") != std::string::npos;
  return absl::StrCat(
      "Find a path from S to ", has_several ? "any one G" : "G",
      ". The cell (x,y) is in column x and row y, counted from 0 at the top left. A move goes one "
      "cell up, down, left or right, but not into a wall. It costs ",
      has_costs ? "the number in the cell that it enters, or 1 if there is none" : "1",
      ". The heuristic h is the Manhattan distance: the columns plus the rows from a cell to ",
      has_several ? "the G for which that is least." : "G.");
}

std::string tiles_setting(const Question& question) {
  return absl::StrCat(
      "Find a path from the start to the goal. A move takes the blank one cell up, down, left or "
      "right, and costs 1. Write a board row by row, with 0 for the blank: the start is ",
      short_name(question, question.optimal.states[0].name),
      ". The heuristic h is the Manhattan distance: the sum of the rows and columns between each "
      "tile and its place in the goal. The blank does not count.");
}

std::string setting_of(const Question& question) {
  if (question.instance.graph) return graph_setting(*question.instance.graph);
  return absl::StrCat(
      question.puzzle == QuizPuzzle::grid ? grid_setting(question) : tiles_setting(question),
      " X is the ", state_noun(question), " ", prose_name(question, question.asked.name), ".",
      question.is_changed
          ? absl::StrCat(" There is one exception: h(X) = ", estimate_text(question.asked.h, 1),
                         ".")
          : "");
}

Rows parts_of(const Question& question) {
  const std::string noun = state_noun(question);
  Rows parts;
  parts.reserve(question.methods.size());
  for (const Method& method : question.methods) {
    parts.push_back(absl::StrCat("Run ", search_name(method), ". List the ", noun,
                                 "s in the order of their expansion, with ",
                                 algorithm_of(method).has_open_list()
                                     ? "the open and closed lists after each"
                                     : "the bound of each round",
                                 ". Give the path that it returns, and its cost."));
  }
  const std::string asked = question.instance.graph ? question.asked.name : "X";
  parts.insert(
      parts.end(),
      {"What is the cost of a cheapest path from the start to a goal?",
       absl::StrCat("Is h admissible? If not, give a ", noun,
                    " at which it is too high, and the true cost from there."),
       "Is h consistent? If not, give a move that shows it, with its cost and both values of h.",
       absl::StrCat("Change h(", asked, "), and keep all other values of h. For which values of h(",
                    asked, ") is h admissible? For which is it consistent?")});
  return parts;
}

}  // namespace

absl::StatusOr<Sheet> question_sheet(const Question& question, std::size_t number, SheetForm form) {
  absl::StatusOr<SheetBlock> figures = instance_figures(question, false, form);
  if (!figures.ok()) return figures.status();
  Sheet sheet{absl::StrCat("Question ", number, " (", version_text(question), ")"), true};
  sheet.paragraph(setting_of(question));
  sheet.blocks.push_back(*std::move(figures));
  sheet.add(SheetBlock::Kind::parts, parts_of(question));
  Rows rules = search_rules(question);
  rules.emplace_back(
      "h is never negative. It is admissible if it is nowhere above the cost of a cheapest path to "
      "a goal. It is consistent if it is 0 at each goal, and no move makes it fall by more than "
      "the "
      "move costs.");
  sheet.add(SheetBlock::Kind::heading, {"Rules"});
  sheet.add(SheetBlock::Kind::rules, std::move(rules));
  return sheet;
}

}  // namespace lodestar::present::detail

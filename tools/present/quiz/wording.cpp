#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include <lodestar/present/quiz/wording.hpp>
#include <lodestar/puzzles/random.hpp>

namespace lodestar::present::detail {
namespace {

bool ranks_by_depth(const Algorithm& algorithm) {
  return algorithm.order == Order::breadth_first || algorithm.order == Order::depth_first;
}

const char* choice_rule(const Algorithm& algorithm) {
  if (algorithm.order == Order::greedy) return "least h";
  if (algorithm.order == Order::breadth_first) return "least depth";
  if (algorithm.order == Order::depth_first) return "greatest depth";
  return algorithm.is_informed ? "least f = g + h" : "least g";
}

const char* tie_rule(const Method& method, QuizPuzzle puzzle) {
  constexpr std::array kByName = {
      "the one whose name is first in alphabetical order",
      "the one with the least x, and of those the least y",
      "the board whose digits, read row by row with 0 for the blank, make the least number"};
  if (method.tie_break == TieBreak::name) return kByName.at(static_cast<std::size_t>(puzzle));
  if (method.tie_break == TieBreak::fifo) return "the one that joined the open list first";
  // Without h, nodes that rank equal have equal g.
  return method.tie_break == TieBreak::deep && algorithm_of(method).is_informed
             ? "the one with the greatest g, and of those the one that joined the open list last"
             : "the one that joined the open list last";
}

std::string repeat_rule(const Method& method) {
  const Algorithm& algorithm = algorithm_of(method);
  if (algorithm.order == Order::breadth_first)
    return "A successor that is already open or closed is ignored.";
  const char* anew = method.tie_break == TieBreak::name ? "" : ", and the node joins the list anew";
  const bool is_deeper = algorithm.order == Order::depth_first;
  return absl::StrCat(
      "A ", is_deeper ? "deeper" : "strictly cheaper", " path to an open node replaces the old one",
      anew, ". ",
      is_deeper || method.no_reopen
          ? "A closed node is never opened again."
          : "A strictly cheaper path to a closed node moves it back to the open list (reopening).",
      " Any other repeat is ignored.");
}

std::string open_list_rule(const Method& method, QuizPuzzle puzzle) {
  return absl::StrCat(search_title(method), " expands the open node of ",
                      choice_rule(algorithm_of(method)), ", and closes it. In a tie it takes ",
                      tie_rule(method, puzzle), ". ", repeat_rule(method));
}

std::string deepening_rule(const Method& method, QuizPuzzle puzzle) {
  return absl::StrCat(
      search_title(method),
      algorithm_of(method).is_informed
          ? " searches depth-first in rounds, each with a bound on f = g + h. The first bound is h "
            "of the start. A node whose f is above the bound is cut off. Any other is tested for "
            "the goal, and then expanded. The next bound is the least f that was cut off."
          : " searches depth-first in rounds, to a depth of 0, 1, 2 and so on. Each node is tested "
            "for the goal, and then expanded unless it is at that depth.",
      " It visits the first successor first, and skips ",
      puzzle == QuizPuzzle::tiles ? "only the move that undoes the last one."
                                  : "only those that are on the current path.");
}

std::string goal_rule(const Method& method) {
  return absl::StrCat(
      "An open list holds only the start at first. A search with such a list stops ",
      method.goal_test == GoalTest::generate
          ? "after the first expansion that generates a goal, and takes the first such goal."
          : "when it takes a goal from the list, not when it generates one.",
      " Its path leads back from the goal through the latest parent of each node.");
}

}  // namespace

std::string version_text(const Question& question) {
  return absl::StrCat("version ", Random(question.seed, ~std::uint64_t{0}).between(1000, 9999));
}

const char* state_noun(const Question& question) {
  return std::array{"node", "cell", "board"}.at(static_cast<std::size_t>(question.puzzle));
}

std::string short_name(const Question& question, const std::string& name) {
  if (question.puzzle != QuizPuzzle::tiles) return name;
  std::string rows;
  int cell = 0;
  for (const absl::string_view tile : absl::StrSplit(name, ' ')) {
    absl::StrAppend(&rows, cell > 0 && cell % question.instance.shape.columns == 0 ? "/" : "",
                    tile);
    ++cell;
  }
  return rows;
}

std::string prose_name(const Question& question, const std::string& name) {
  return question.puzzle == QuizPuzzle::grid ? "(" + name + ")" : short_name(question, name);
}

std::string search_name(const Method& method) {
  const Algorithm& algorithm = algorithm_of(method);
  if (!algorithm.has_open_list()) return algorithm.is_informed ? "IDA*" : "iterative deepening";
  if (algorithm.order == Order::greedy) return "greedy best-first search";
  if (algorithm.order == Order::breadth_first) return "breadth-first search";
  if (algorithm.order == Order::depth_first) return "depth-first search";
  return algorithm.is_informed ? "A*" : "uniform-cost search (Dijkstra)";
}

std::string search_title(const Method& method) {
  std::string title = search_name(method);
  title[0] = absl::ascii_toupper(title[0]);
  return title;
}

Rows search_rules(const Question& question) {
  constexpr std::array kOrders = {"in alphabetical order", "in the order up, down, left, right",
                                  "by moving the blank up, left, right and down, in that order"};
  const auto has_depth = [](const Method& method) { return ranks_by_depth(algorithm_of(method)); };
  Rows rules = {absl::StrCat(
      "To expand a node is to generate its successors, ",
      kOrders.at(static_cast<std::size_t>(question.puzzle)),
      ". The goal that ends a search is not expanded. g is the cost of the path to a node",
      std::ranges::any_of(question.methods, has_depth) ? ", and its depth is the number of moves."
                                                       : ".")};
  const Method* with_list = nullptr;
  for (const Method& method : question.methods) {
    const bool has_list = algorithm_of(method).has_open_list();
    rules.push_back((has_list ? open_list_rule : deepening_rule)(method, question.puzzle));
    if (has_list) with_list = &method;
  }
  if (with_list != nullptr) rules.push_back(goal_rule(*with_list));
  return rules;
}

}  // namespace lodestar::present::detail

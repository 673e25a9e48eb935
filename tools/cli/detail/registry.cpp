#include <algorithm>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/kinds/graph.hpp>
#include <lodestar/cli/detail/kinds/grid.hpp>
#include <lodestar/cli/detail/kinds/sokoban.hpp>
#include <lodestar/cli/detail/kinds/tiles.hpp>
#include <lodestar/cli/detail/own/own_program.hpp>
#include <lodestar/cli/detail/registry.hpp>
#include <lodestar/cli/detail/suggest.hpp>

namespace lodestar::cli::detail {
namespace {

void add_names(const std::vector<Named>& entries, std::vector<std::string>& names) {
  for (const Named& entry : entries) {
    if (std::ranges::count(names, entry.name) == 0) names.emplace_back(entry.name);
  }
}

absl::Status check_heuristic(const PuzzleKind& kind, const Expression& call,
                             const Settings& settings) {
  std::vector<Named> heuristics = common_heuristics();
  heuristics.insert(heuristics.end(), kind.heuristics.begin(), kind.heuristics.end());
  const auto found = std::ranges::find(heuristics, call.name, &Named::name);
  if (found == heuristics.end()) {
    std::vector<std::string> names;
    add_names(heuristics, names);
    return unknown_name(absl::StrCat(kind.name, " heuristic"), call.name, names);
  }
  if (call.argument && found->argument.empty()) {
    return absl::InvalidArgumentError(
        absl::StrCat("the ", kind.name, " heuristic ", call.name, " takes no argument"));
  }
  if (call.name == "command" && settings.heuristic_command.empty()) {
    return absl::InvalidArgumentError(
        "the heuristic command needs --heuristic-command, as in --heuristic-command my_h.py");
  }
  return absl::OkStatus();
}

/// Two more lines for a message: the expression, and a caret where `call` first stands in it.
std::string caret_under(const Expression& call, const Expression& expression) {
  const std::string text = expression.to_string();
  const std::string word = call.to_string();
  const auto is_boundary = [&](std::size_t i) {
    return i >= text.size() || absl::StrContains("(),+*/", text[i]);
  };
  std::size_t place = text.find(word);
  while (place < text.size() && !(is_boundary(place - 1) && is_boundary(place + word.size())))
    place = text.find(word, place + 1);
  return absl::StrCat("\n  ", text, "\n  ", std::string(std::min(place, text.size()), ' '), "^");
}

}  // namespace

const std::vector<PuzzleKind>& puzzle_kinds() {
  static const std::vector<PuzzleKind> kKinds = {
      sokoban_kind(),
      graph_kind(),
      tiles_kind(),
      grid_kind(),
  };
  return kKinds;
}

std::span<const PuzzleKind> kinds_of(const Settings& settings) {
  if (settings.own != nullptr) return {&settings.own->kind, 1};
  return puzzle_kinds();
}

const std::vector<Named>& common_algorithms() {
  static const std::vector<Named> kAlgorithms = {
      {"auto", "optimal", "The fastest optimal method; A* if given a heuristic, weight or switch"},
      {"astar", "optimal, or within the weight", "Least g + weight × h first"},
      {"idastar", "optimal, or within the weight", "Iterative deepening: stores only one path"},
      {"dijkstra", "optimal", "Least g first"},
      {"ucs", "optimal", "Uniform-cost search, another name for dijkstra"},
      {"anytime", "from the proved lower bound",
       "Better and better solutions, until a limit or the optimum"},
      {"greedy", "none", "Least h first"},
      {"bfs", "optimal if every move costs 1", "Breadth-first: fewest moves first"},
      {"dfs", "none", "Depth-first: follows the first successor as far as it goes"},
  };
  return kAlgorithms;
}

const std::vector<Named>& common_heuristics() {
  static const std::vector<Named> kHeuristics = {
      {"zero", "consistent", "No estimate"},
      {"command", "none; try audit", "Your own, from --heuristic-command"}};
  return kHeuristics;
}

const PuzzleKind& kind_named(absl::string_view name) {
  return *std::ranges::find(puzzle_kinds(), name, &PuzzleKind::name);
}

std::vector<std::string> puzzle_names() {
  std::vector<std::string> names;
  for (const PuzzleKind& kind : puzzle_kinds()) names.emplace_back(kind.name);
  return names;
}

std::vector<std::string> algorithm_names(const Settings& settings) {
  std::vector<std::string> names;
  add_names(common_algorithms(), names);
  for (const PuzzleKind& kind : kinds_of(settings)) add_names(kind.algorithms, names);
  return names;
}

std::vector<std::string> heuristic_names(const Settings& settings) {
  std::vector<std::string> names;
  add_names(common_heuristics(), names);
  for (const PuzzleKind& kind : kinds_of(settings)) add_names(kind.heuristics, names);
  return names;
}

absl::Status check_names(const PuzzleKind& kind, const Settings& settings) {
  std::vector<std::string> names;
  add_names(common_algorithms(), names);
  add_names(kind.algorithms, names);
  std::vector<std::string> algorithms = settings.algorithms;
  algorithms.push_back(settings.algorithm);
  for (const std::string& algorithm : algorithms) {
    if (std::ranges::count(names, algorithm) == 0)
      return unknown_name(absl::StrCat(kind.name, " algorithm"), algorithm, names);
  }
  Expression all{.kind = Expression::Kind::max, .operands = settings.heuristics};
  if (settings.heuristic) all.operands.push_back(*settings.heuristic);
  absl::Status status;
  for (const Expression& call : all.names()) status.Update(check_heuristic(kind, call, settings));
  return status;
}

absl::StatusOr<Expression> parse_heuristic(absl::string_view text,
                                           const std::vector<std::string>& names) {
  absl::StatusOr<Expression> expression = parse_expression(text);
  if (!expression.ok() || expression->kind == Expression::Kind::name) return expression;
  for (const Expression& call : expression->names()) {
    if (std::ranges::count(names, call.name) > 0) continue;
    return absl::InvalidArgumentError(absl::StrCat(
        unknown_name("heuristic", call.name, names).message(), caret_under(call, *expression)));
  }
  return expression;
}

}  // namespace lodestar::cli::detail

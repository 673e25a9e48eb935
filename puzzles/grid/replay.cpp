#include <algorithm>
#include <optional>
#include <set>

#include <absl/strings/str_cat.h>
#include <absl/strings/string_view.h>

#include <lodestar/puzzles/grid/replay.hpp>

namespace lodestar::grid {
namespace {

std::optional<Point> step_of(absl::string_view label) {
  Point step;
  std::size_t read = 0;
  if (read < label.size() && (label[read] == 'U' || label[read] == 'D')) {
    step.y = label[read++] == 'U' ? -1 : 1;
  }
  if (read < label.size() && (label[read] == 'L' || label[read] == 'R')) {
    step.x = label[read++] == 'L' ? -1 : 1;
  }
  return read > 0 && read == label.size() ? std::optional(step) : std::nullopt;
}

}  // namespace

Replay replay(const Map& map, Moves moves, const Query& query,
              std::span<const std::string> labels) {
  Point at = query.start;
  Ticks cost = 0;
  std::set<Point> unvisited;
  if (query.visit_all) unvisited.insert(query.goals.begin(), query.goals.end());
  unvisited.erase(at);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const std::optional<Point> step = step_of(labels[i]);
    if (!step) return Replay::illegal(cost, i, "a move is U, D, L, R, UL, UR, DL or DR");
    const Point to{at.x + step->x, at.y + step->y};
    const bool diagonal = step->x != 0 && step->y != 0;
    if (diagonal && moves == Moves::four) {
      return Replay::illegal(cost, i, "a diagonal step needs --moves 8");
    }
    if (map.at(to) == kWall) {
      return Replay::illegal(
          cost, i,
          absl::StrCat(to.to_string(), map.contains(to) ? " is a wall" : " is off the map"));
    }
    if (diagonal && (map.at({to.x, at.y}) == kWall || map.at({at.x, to.y}) == kWall)) {
      return Replay::illegal(cost, i,
                             absl::StrCat("the step to ", to.to_string(), " cuts a corner"));
    }
    if (map.parts(at, to)) {
      return Replay::illegal(
          cost, i, absl::StrCat("a wall stands between ", at.to_string(), " and ", to.to_string()));
    }
    cost += map.at(to) * (diagonal ? kDiagonalTicks : cost_scale(moves));
    at = to;
    if (!unvisited.empty()) unvisited.erase(at);
  }
  return Replay::finished(
      cost, query.visit_all ? unvisited.empty() : std::ranges::count(query.goals, at) > 0);
}

}  // namespace lodestar::grid

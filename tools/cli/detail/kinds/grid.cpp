#include <utility>

#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include <lodestar/cli/detail/kinds/grid.hpp>
#include <lodestar/cli/detail/search.hpp>
#include <lodestar/cli/detail/typed_moves.hpp>
#include <lodestar/heuristics/grid/distance.hpp>
#include <lodestar/puzzles/grid/maze_text.hpp>
#include <lodestar/puzzles/grid/replay.hpp>

namespace lodestar::cli::detail {
namespace {

class GridInstance final : public Instance {
 public:
  GridInstance(const grid::Map& map, grid::Query query) : map_(map), query_(std::move(query)) {}

  std::string description() const override {
    return absl::StrCat(map_.width, "×", map_.height, " maze, 4 moves");
  }

  absl::StatusOr<Answer> solve(const Settings& settings, const Limits& limits) override {
    using Heuristic = AnyHeuristic<grid::Route>;
    const Plan plan = make_plan(settings, limits, {.heuristic = {"manhattan"}});
    const grid::Grid grid(map_, grid::Moves::four);
    const grid::Route route(grid, query_);
    return search<grid::Route>(route,
                               plan.heuristic.name == "zero"
                                   ? Heuristic(ZeroHeuristic{})
                                   : Heuristic(grid::Distance<grid::Manhattan>(route)),
                               plan);
  }

  absl::StatusOr<std::vector<std::string>> read_moves(absl::string_view text) const override {
    return split_letter_moves(text);
  }

  Replay replay(std::span<const std::string> moves) const override {
    return grid::replay(map_, grid::Moves::four, query_, moves);
  }

  std::vector<Detail> show(std::span<const std::string> moves) const override {
    return {{"Moves", absl::StrJoin(moves, " ")}};
  }

 private:
  const grid::Map& map_;
  grid::Query query_;
};

bool recognises(const Source& source, const Settings& /*settings*/) {
  return grid::looks_like_maze(source);
}

absl::StatusOr<std::vector<Listing>> read(const Source& source, const Settings& /*settings*/) {
  return listings_of(grid::read_mazes(source), [&source](const grid::Maze& maze) -> Opened {
    if (maze.starts.size() != 1) return source.error(maze.first_line, "mark one start with S");
    if (maze.goals.empty()) return source.error(maze.first_line, "mark a goal with G");
    return std::make_unique<GridInstance>(maze.map, grid::Query{maze.starts[0], maze.goals});
  });
}

}  // namespace

PuzzleKind grid_kind() {
  return {.name = "grid",
          .summary = "mazes with terrain",
          .heuristics = {{"manhattan", "consistent", "Rows plus columns to the goal"}},
          .recognises = recognises,
          .read = read};
}

}  // namespace lodestar::cli::detail

#include <algorithm>
#include <utility>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include <lodestar/cli/detail/kinds/grid_instance.hpp>
#include <lodestar/cli/detail/typed_moves.hpp>
#include <lodestar/puzzles/grid/grid.hpp>
#include <lodestar/puzzles/grid/replay.hpp>

namespace lodestar::cli::detail {
namespace {

class GridInstance final : public Instance {
 public:
  GridInstance(std::shared_ptr<GridSolver> solver, grid::Query query, std::string noun)
      : solver_(std::move(solver)), query_(std::move(query)), noun_(std::move(noun)) {}

  std::string description() const override {
    const std::size_t goals = query_.goals.size();
    return absl::StrCat(
        solver_->map().width, "×", solver_->map().height, " ", noun_, ", ", has_diagonals() ? 8 : 4,
        " moves, from ", query_.start.to_string(), " to ",
        goals == 1 ? query_.goals[0].to_string()
                   : absl::StrCat(query_.visit_all ? "all" : "any", " of ", goals, " goals"));
  }

  absl::StatusOr<Answer> solve(const Settings& settings, const Limits& limits,
                               Trace* trace) override {
    return solver_->solve(query_, settings, limits, trace);
  }

  Sketch sketch() const override {
    return solver_->map().width <= 76 && solver_->map().height <= 40 ? Sketch::search
                                                                     : Sketch::nothing;
  }

  OpenedLab lab(const Settings& settings, const Limits& limits) override {
    return solver_->lab(query_, settings, limits);
  }

  absl::StatusOr<std::vector<std::string>> read_moves(absl::string_view text) const override {
    std::vector<std::string> moves = split_letter_moves(text, has_diagonals());
    if (!has_diagonals() || moves.size() != 1 || std::ranges::count(grid::kLabels, moves[0]) > 0) {
      return moves;
    }
    return absl::InvalidArgumentError(
        "with 8 moves UL is one step and U L two, so put spaces between the moves");
  }

  Replay replay(std::span<const std::string> moves) const override {
    return grid::replay(solver_->map(), solver_->moves(), query_, moves);
  }

  std::vector<Detail> show(std::span<const std::string> moves) const override {
    return {{"Moves", absl::StrJoin(moves, " ")}};
  }

  Ticks cost_scale() const override { return grid::cost_scale(solver_->moves()); }

 private:
  bool has_diagonals() const { return solver_->moves() == grid::Moves::eight; }

  std::shared_ptr<GridSolver> solver_;
  grid::Query query_;
  std::string noun_;
};

}  // namespace

Opened open_grid_query(std::shared_ptr<GridSolver> solver, grid::Query query, std::string noun,
                       const Source& source, int line) {
  const grid::Map& map = solver->map();
  const auto refusal = [&](const char* role, grid::Point point) {
    const std::string cause = map.contains(point)
                                  ? "inside a wall"
                                  : absl::StrCat("off the map, which runs from 0,0 to ",
                                                 map.width - 1, ",", map.height - 1);
    return source.error(line, absl::StrCat("the ", role, " ", point.to_string(), " is ", cause));
  };
  if (map.at(query.start) == grid::kWall) return refusal("start", query.start);
  for (const grid::Point goal : query.goals) {
    if (map.at(goal) == grid::kWall) return refusal("goal", goal);
  }
  return std::make_unique<GridInstance>(std::move(solver), std::move(query), std::move(noun));
}

}  // namespace lodestar::cli::detail

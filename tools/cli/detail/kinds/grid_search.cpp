#include <optional>
#include <utility>

#include <absl/strings/str_cat.h>

#include <lodestar/cli/detail/kinds/grid_metrics.hpp>
#include <lodestar/cli/detail/kinds/grid_search.hpp>
#include <lodestar/cli/detail/kinds/grid_tour.hpp>
#include <lodestar/cli/detail/search.hpp>
#include <lodestar/heuristics/combinators.hpp>
#include <lodestar/heuristics/landmarks.hpp>
#include <lodestar/heuristics/pattern_database.hpp>
#include <lodestar/puzzles/grid/blocks.hpp>
#include <lodestar/puzzles/grid/jumps.hpp>

namespace lodestar::cli::detail {
namespace {

using grid::Jumps;
using grid::Route;
using GridLandmarks = Landmarks<std::int32_t>;
using OpenDistance = grid::Distance<grid::StepMetric>;
using LandmarkDistance = Maximum<OpenDistance, GridLandmarks::Toward>;

OpenDistance open_distance(const Route& route) {
  return {route, grid::StepMetric::exact(route.grid().moves())};
}

}  // namespace

class GridSolver::SetUp {
 public:
  SetUp(const grid::Map& map, grid::Moves moves) : grid_(map, moves) {
    open_cells_ = map.cells.size() - std::ranges::count(map.cells, grid::kWall);
  }

  absl::StatusOr<Answer> solve(const grid::Query& query, std::size_t queries,
                               const Settings& settings, const Limits& limits) {
    const Route route(grid_, query);
    const bool names_a_tour = settings.heuristic && is_tour_heuristic(settings.heuristic->name);
    if (query.goals.size() > 1 ? query.visit_all : names_a_tour)
      return solve_tour(route, settings, limits);
    if (names_a_tour) {
      return absl::InvalidArgumentError(
          absl::StrCat(settings.heuristic->name, " is for --goals all"));
    }
    const Plan plan = make_plan(settings, limits, defaults(route, queries, settings));
    if (plan.algorithm != "jps") return run(route, plan, steps_memory_);
    if (!grid_.is_uniform() || grid_.cheapest() == 0) {
      return absl::InvalidArgumentError(
          "jps needs a map whose open cells all have one cost, above 0; use astar");
    }
    if (settings.no_reopen)
      return absl::InvalidArgumentError("jps needs reopening; leave out --no-reopen");
    return run(Jumps(route, jump_points()), plan, jumps_memory_);
  }

 private:
  // Jump points win on any uniform map large enough for the time to matter. Placing the landmarks
  // costs about as much as 8 searches of every cell, and saves a part of each query, which visits a
  // part of the nodes.
  Defaults defaults(const Route& route, std::size_t queries, const Settings& settings) {
    constexpr std::size_t kFewCells = 1 << 14;
    constexpr std::size_t kNodeVisitsToPayForACell = 64;
    Defaults chosen{.heuristic = {grid_.moves() == grid::Moves::four ? "manhattan" : "octile"}};
    if (!settings.leaves_method_open() || open_cells_ * queries < kFewCells) return chosen;
    const bool jumps = grid_.is_uniform() && grid_.cheapest() > 0 && route.goals().size() == 1;
    if (jumps) chosen.algorithm = "jps";
    const std::size_t nodes = jumps ? std::min(jump_points().count(), open_cells_) : open_cells_;
    if (queries * nodes > kNodeVisitsToPayForACell * open_cells_ &&
        limits_allow_landmarks(settings)) {
      chosen.heuristic = {"landmarks", "8"};
    }
    return chosen;
  }

  /// One query pays for the landmarks, and must not fail for it. This goes by generous estimates,
  /// since `auto` may not look at the clock.
  bool limits_allow_landmarks(const Settings& settings) const {
    constexpr auto kTimePerCell = std::chrono::microseconds(10);
    constexpr std::size_t kBytesPerCell = 256;
    return settings.time_limit.value_or(Clock::duration::max()) >
               static_cast<int>(open_cells_) * kTimePerCell &&
           settings.memory_limit > grid_.size() * kBytesPerCell;
  }

  template <typename P>
  absl::StatusOr<Answer> run(const P& puzzle, const Plan& plan, Workspace<P>& memory) {
    const auto hot = [&](const auto& heuristic) {
      return answer_with(puzzle, heuristic.declaration(), plan, [&] {
        return astar(puzzle, heuristic, plan.options, NoObserver{}, memory);
      });
    };
    const std::string& name = plan.heuristic.name;
    if (plan.algorithm == "astar" || plan.algorithm == "jps") {
      if (const auto metric = step_metric(name, grid_.moves()))
        return hot(OpenDistance(puzzle, *metric));
      if (name == "landmarks") {
        const absl::StatusOr<LandmarkDistance> heuristic = landmarks(puzzle, plan);
        return heuristic.ok() ? hot(*heuristic) : stopped_in_setup(plan, heuristic.status());
      }
    }
    using Erased = absl::StatusOr<AnyHeuristic<P>>;
    return search(puzzle,
                  name == "landmarks" ? Erased(landmarks(puzzle, plan))
                  : name == "pdb"     ? block_table<P>(puzzle, plan)
                                      : Erased(metric_heuristic<P>(name, puzzle)),
                  plan, memory);
  }

  const grid::JumpPoints& jump_points() {
    if (!jump_points_) jump_points_.emplace(grid_);
    return *jump_points_;
  }

  absl::StatusOr<LandmarkDistance> landmarks(const Route& route, const Plan& plan) {
    if (!landmarks_) {
      const absl::StatusOr<int> count = whole_argument(plan.heuristic, 8, GridLandmarks::kMaxCount);
      if (!count.ok()) return count.status();
      absl::StatusOr<GridLandmarks> built =
          GridLandmarks::build(grid_, *count, plan.options.limits);
      if (!built.ok()) return built.status();
      landmarks_ = *std::move(built);
    }
    return LandmarkDistance(open_distance(route), landmarks_->toward(route.goals()));
  }

  template <typename P>
  absl::StatusOr<AnyHeuristic<P>> block_table(const Route& route, const Plan& plan) {
    const Limits& limits = plan.options.limits;
    if (!blocks_) {
      const absl::StatusOr<int> k = whole_argument(plan.heuristic, 2, grid::kMaxSide);
      if (!k.ok()) return k.status();
      absl::StatusOr<grid::Blocks> built = grid::Blocks::build(grid_, *k, limits);
      if (!built.ok()) return built.status();
      blocks_ = *std::move(built);
    }
    const auto table =
        PatternDatabase<grid::Blocks::Toward, std::uint64_t>::build(blocks_->toward(route), limits);
    if (!table.ok()) return table.status();
    return AnyHeuristic<P>(Maximum(open_distance(route), *table));
  }

  grid::Grid grid_;
  std::size_t open_cells_;
  std::optional<grid::JumpPoints> jump_points_;
  std::optional<GridLandmarks> landmarks_;
  std::optional<grid::Blocks> blocks_;
  Workspace<Route> steps_memory_;
  Workspace<Jumps> jumps_memory_;
};

GridSolver::GridSolver(grid::Map map, grid::Moves moves, std::size_t queries)
    : map_(std::move(map)), moves_(moves), queries_(queries) {}

GridSolver::~GridSolver() = default;

absl::StatusOr<Answer> GridSolver::solve(const grid::Query& query, const Settings& settings,
                                         const Limits& limits) {
  if (!set_up_) {
    if (!Watchdog(limits).allows(3 * map_.cells.size())) return status_of(Limit::memory);
    set_up_ = std::make_unique<SetUp>(map_, moves_);
  }
  absl::StatusOr<Answer> answer = set_up_->solve(query, queries_, settings, limits);
  if (answer.ok() && answer->limit == Limit::memory)
    set_up_.reset();  // Or it would stop the next too.
  return answer;
}

}  // namespace lodestar::cli::detail

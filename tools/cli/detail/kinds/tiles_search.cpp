#include <lodestar/cli/detail/kinds/tiles_lab.hpp>
#include <lodestar/cli/detail/kinds/tiles_search.hpp>
#include <lodestar/cli/detail/search.hpp>
#include <lodestar/heuristics/tiles/tile_sums.hpp>
#include <lodestar/solver/idastar.hpp>

namespace lodestar::cli::detail {
namespace {

using tiles::Board;
using SmallPuzzle = tiles::Puzzle<tiles::SmallPosition>;

Plan plan_for(const Board& goal, const Settings& settings, const Limits& limits) {
  Plan plan = make_plan(
      settings, limits,
      {.algorithm = "idastar",
       .heuristic = settings.fast ? Expression{"linear-conflict"} : usual_tile_heuristic(goal),
       .fast_weight = std::max({2, goal.rows - 1, goal.columns - 1})});
  if (settings.algorithm == "auto" && plan.heuristic.name == "pdb" && plan.options.weight == 1 &&
      !settings.has_teaching_switch()) {
    plan.algorithm = "idastar";
  }
  return plan;
}

/// The pairs that are worth an instantiation of their own. Empty for any other.
std::optional<absl::StatusOr<Answer>> search_hot(const SmallPuzzle& puzzle, const Plan& plan,
                                                 const Board& goal, TileSolver& solver) {
  const bool deepening = plan.algorithm == "idastar";
  if (plan.heuristic.name == "manhattan" && (deepening || plan.algorithm == "astar")) {
    const tiles::TileSum manhattan = tiles::TileSum::manhattan(goal);
    return answer_with(puzzle, kConsistent, plan, [&] {
      return deepening ? idastar(puzzle, manhattan, plan.options)
                       : astar(puzzle, manhattan, plan.options);
    });
  }
  if (plan.heuristic.name == "pdb" && deepening) {
    const auto pdb = solver.tables(goal, plan.options.limits);
    if (!pdb.ok()) return stopped_in_setup(plan, pdb.status());
    return answer_with(puzzle, kConsistent, plan,
                       [&] { return idastar(puzzle, *pdb, plan.options); });
  }
  return std::nullopt;
}

/// Gives the optimum up after a node budget worth about ten seconds, and keeps its lower bound.
absl::StatusOr<Answer> optimal_or_fast(Lab& lab, Plan plan, const Board& goal, Settings settings,
                                       Trace* trace) {
  constexpr std::uint64_t kCellsToExpand = 1'000'000'000;
  Limits limits = plan.options.limits;
  plan.options.limits.nodes = std::min(limits.nodes, kCellsToExpand / goal.cells());
  const absl::StatusOr<Answer> first = lab.search(plan, nullptr, trace);
  if (!first.ok() || first->limit != Limit::nodes || plan.options.limits.nodes == limits.nodes)
    return first;

  settings.fast = true;
  limits.nodes -= first->statistics.expanded;
  absl::StatusOr<Answer> answer = lab.search(plan_for(goal, settings, limits), nullptr, trace);
  if (!answer.ok()) return answer;
  answer->statistics += first->statistics;
  answer->search_time += first->search_time;
  answer->lower_bound = std::max(answer->lower_bound, first->lower_bound);
  if (answer->outcome == Outcome::solved)
    answer->proof = prove_from_lower_bound(answer->cost, answer->lower_bound);
  answer->notes.emplace_back(kFellBackNote);
  return answer;
}

}  // namespace

// Up to the 8-puzzle, a search takes less time than building tables would.
Expression usual_tile_heuristic(const Board& goal) {
  return {goal.cells() > 9 && goal.cells() <= tiles::Pattern::kMaxBoardCells ? "pdb"
                                                                             : "linear-conflict"};
}

absl::StatusOr<Answer> TileSolver::solve(const Board& start, const Board& goal,
                                         const Settings& settings, const Limits& limits,
                                         Trace* trace) {
  const Plan plan = plan_for(goal, settings, limits);
  if (!tiles::is_solvable(start, goal)) {  // Before any table is built.
    Answer answer = blank_answer(plan);
    answer.outcome = Outcome::unsolvable;
    return answer;
  }
  if (goal.cells() <= tiles::SmallPosition::kCapacity) {
    auto answer = trace == nullptr ? search_hot({start, goal}, plan, goal, *this) : std::nullopt;
    if (answer) return *std::move(answer);
  } else if (settings.leaves_method_open() && !settings.optimal && !settings.fast) {
    return optimal_or_fast(*tile_lab(start, goal, *this, settings), plan, goal, settings, trace);
  }
  return tile_lab(start, goal, *this, settings)->search(plan, nullptr, trace);
}

absl::StatusOr<tiles::AdditivePdb> TileSolver::tables(const Board& goal, const Limits& limits) {
  if (tables_ && tables_goal_ == goal) return *tables_;
  tables_.reset();
  absl::StatusOr<tiles::AdditivePdb> built = tiles::AdditivePdb::build(goal, limits);
  if (built.ok()) tables_ = *built;
  tables_goal_ = goal;
  return built;
}

}  // namespace lodestar::cli::detail

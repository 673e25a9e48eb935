#include <lodestar/cli/detail/kinds/tiles_search.hpp>
#include <lodestar/cli/detail/search.hpp>
#include <lodestar/heuristics/tiles/linear_conflict.hpp>

namespace lodestar::cli::detail {
namespace {

using tiles::Board;
using SmallPuzzle = tiles::Puzzle<tiles::SmallPosition>;
using LargePuzzle = tiles::Puzzle<tiles::LargePosition>;

Plan plan_for(const Board& goal, const Settings& settings, const Limits& limits) {
  // Up to the 8-puzzle, a search takes less time than building tables would.
  const bool tables_pay = goal.cells() > 9 && goal.cells() <= tiles::Pattern::kMaxBoardCells;
  const bool wants_tables = tables_pay && !settings.fast;
  Plan plan = make_plan(settings, limits,
                        {.algorithm = "idastar",
                         .heuristic = {wants_tables ? "pdb" : "linear-conflict"},
                         .fast_weight = std::max({2, goal.rows - 1, goal.columns - 1})});
  if (settings.algorithm == "auto" && plan.heuristic.name == "pdb" && plan.options.weight == 1 &&
      !settings.has_teaching_switch()) {
    plan.algorithm = "idastar";
  }
  return plan;
}

template <typename P>
absl::StatusOr<AnyHeuristic<P>> heuristic_for(const Plan& plan, const Board& goal,
                                              TileSolver& solver) {
  const std::string& name = plan.heuristic.name;
  if (name == "manhattan") return AnyHeuristic<P>(tiles::TileSum::manhattan(goal));
  if (name == "misplaced") return AnyHeuristic<P>(tiles::TileSum::misplaced(goal));
  if (name == "linear-conflict") return AnyHeuristic<P>(tiles::LinearConflict(goal));
  if (name == "pdb")
    return absl::StatusOr<AnyHeuristic<P>>(solver.tables(goal, plan.options.limits));
  return AnyHeuristic<P>(ZeroHeuristic{});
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

}  // namespace

absl::StatusOr<Answer> TileSolver::solve(const Board& start, const Board& goal,
                                         const Settings& settings, const Limits& limits) {
  const Plan plan = plan_for(goal, settings, limits);
  if (!tiles::is_solvable(start, goal)) {  // Before any table is built.
    Answer answer = blank_answer(plan);
    answer.outcome = Outcome::unsolvable;
    return answer;
  }
  if (goal.cells() > tiles::SmallPosition::kCapacity) {
    return search(LargePuzzle(start, goal), heuristic_for<LargePuzzle>(plan, goal, *this), plan);
  }
  const SmallPuzzle puzzle(start, goal);
  if (auto answer = search_hot(puzzle, plan, goal, *this)) return *std::move(answer);
  return search(puzzle, heuristic_for<SmallPuzzle>(plan, goal, *this), plan);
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

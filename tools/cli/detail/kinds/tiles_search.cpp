#include <lodestar/cli/detail/kinds/tiles_lab.hpp>
#include <lodestar/cli/detail/kinds/tiles_search.hpp>
#include <lodestar/cli/detail/search.hpp>
#include <lodestar/heuristics/tiles/fast.hpp>
#include <lodestar/heuristics/tiles/tile_sums.hpp>
#include <lodestar/solver/idastar.hpp>

namespace lodestar::cli::detail {
namespace {

using tiles::Board;

class BoardSolver {
 public:
  BoardSolver(const Board& start, const Board& goal, TileFile& file, const Settings& settings,
              Trace* trace)
      : start_(start), goal_(goal), file_(file), settings_(settings), trace_(trace) {}

  absl::StatusOr<Answer> solve(const Limits& limits) const {
    Plan plan = make_plan(settings_, limits,
                          {.algorithm = "idastar", .heuristic = usual_tile_heuristic(goal_)});
    if (settings_.algorithm == "auto" && plan.heuristic.name == "pdb" && plan.options.weight == 1 &&
        !settings_.has_teaching_switch()) {
      plan.algorithm = "idastar";
    }
    if (!tiles::is_solvable(start_, goal_)) {  // Before any table is built.
      Answer answer = blank_answer(plan);
      answer.outcome = Outcome::unsolvable;
      return answer;
    }
    if (!settings_.leaves_method_open()) return search(plan);
    return settings_.fast ? search_fast(limits) : escalate(plan);
  }

 private:
  static constexpr std::uint64_t kEndless = Limits{}.nodes;

  /// A heuristic, and the count of expansions, with those of earlier stages, at which to move on.
  struct Stage {
    Expression heuristic;
    std::uint64_t until;
  };

  /// A table is worth building once the search has taken as long as that would, with the file's
  /// boards to share the cost.
  Stage stage(int number, const Limits& limits) const {
    constexpr std::uint64_t kNodesToBuildSmallTables = 400'000;
    constexpr std::uint64_t kFewestBeforeLargeTables = 4'000'000;
    if (usual_tile_heuristic(goal_).name != "pdb") return {usual_tile_heuristic(goal_), kEndless};
    if (number == 0) return {{"manhattan"}, kNodesToBuildSmallTables / file_.boards};
    const std::optional<LargeTables> large = file_.tables.large(goal_, limits.memory_bytes);
    if (number == 2) return {large->call, kEndless};
    if (!large) return {{"pdb"}, kEndless};
    return {{"pdb"}, std::max(large->nodes_to_build / file_.boards, kFewestBeforeLargeTables)};
  }

  /// The expansions, worth about ten seconds, after which the optimum is given up.
  std::uint64_t patience() const {
    constexpr std::uint64_t kNodesWithTables = 100'000'000;
    constexpr std::uint64_t kCellsToRead = 1'000'000'000;
    if (settings_.optimal || goal_.cells() <= 16) return kEndless;
    return goal_.cells() <= tiles::AdditivePdb::kMaxCells ? kNodesWithTables
                                                          : kCellsToRead / goal_.cells();
  }

  /// Each stage starts afresh. The answer has the work of all, and the best of their lower bounds.
  absl::StatusOr<Answer> escalate(Plan plan) const {
    const Limits limits = plan.options.limits;
    Answer so_far;
    for (int number = 0;; ++number) {
      const std::uint64_t spent = so_far.statistics.expanded;
      const bool gives_up = spent >= patience();
      const Stage next = gives_up ? Stage{{}, kEndless} : stage(number, limits);
      const std::uint64_t until =
          std::min({next.until, gives_up ? kEndless : patience(), limits.nodes});
      plan.heuristic = next.heuristic;
      plan.options.limits.nodes = until == kEndless ? kEndless : until - spent;
      if (trace_ != nullptr) trace_->clear();
      absl::StatusOr<Answer> answer = gives_up ? search_fast(plan.options.limits) : search(plan);
      if (!answer.ok()) return answer;
      answer->statistics += so_far.statistics;
      answer->search_time += so_far.search_time;
      answer->lower_bound = std::max(answer->lower_bound, so_far.lower_bound);
      if (gives_up && answer->outcome == Outcome::solved)
        answer->proof = prove_from_lower_bound(answer->cost, answer->lower_bound);
      if (gives_up && answer->proof.guarantee != Guarantee::optimal)
        answer->notes.emplace_back(kFellBackNote);
      if (answer->limit != Limit::nodes || until == limits.nodes) return answer;
      so_far = *std::move(answer);
    }
  }

  absl::StatusOr<Answer> search(Plan plan) const {
    const Limits& limits = plan.options.limits;
    const bool deepens = plan.algorithm == "idastar";
    const bool is_hot = trace_ == nullptr && goal_.cells() <= tiles::ArrayPosition::kCapacity;
    if (deepens && plan.heuristic.name == "pdb") {
      const auto pdb = file_.tables.pdb(goal_, plan.heuristic, is_hot, limits);
      if (!pdb.ok()) return stopped_in_setup(plan, pdb.status());
      const auto automaton = file_.prunes_moves ? file_.tables.automaton(goal_, limits) : nullptr;
      if (!automaton.ok()) return stopped_in_setup(plan, automaton.status());
      plan.options.move_pruning = automaton->get();
      return is_hot ? deepen(*pdb, plan) : search_in_lab(plan);
    }
    if (!is_hot || plan.heuristic.name != "manhattan") return search_in_lab(plan);
    const tiles::TileSum manhattan = tiles::TileSum::manhattan(goal_);
    if (deepens) return deepen(manhattan, plan);
    if (plan.algorithm != "astar" || goal_.cells() > tiles::SmallPosition::kCapacity)
      return search_in_lab(plan);
    const tiles::Puzzle<tiles::SmallPosition> puzzle(start_, goal_);
    return answer_with(puzzle, kConsistent, plan,
                       [&] { return astar(puzzle, manhattan, plan.options); });
  }

  absl::StatusOr<Answer> deepen(const auto& heuristic, const Plan& plan) const {
    const tiles::Puzzle<tiles::ArrayPosition> puzzle(start_, goal_);
    return answer_with(puzzle, heuristic.declaration(), plan,
                       [&] { return idastar(puzzle, heuristic, plan.options); });
  }

  absl::StatusOr<Answer> search_in_lab(const Plan& plan) const {
    return tile_lab(start_, goal_, file_.tables, settings_)->search(plan, nullptr, trace_);
  }

  absl::StatusOr<Answer> search_fast(const Limits& limits) const {
    const Clock::time_point started = Clock::now();
    const absl::StatusOr<tiles::FastSolution> found = tiles::solve_fast(start_, goal_, limits);
    if (!found.ok()) return found.status();
    const bool is_beam = found->method == tiles::FastSolution::Method::beam;
    return Answer{.outcome = found->outcome,
                  .limit = found->limit,
                  .proof = *found,
                  .cost = std::ssize(found->moves),
                  .lower_bound = found->lower_bound,
                  .solution = tiles::Puzzle<tiles::SmallPosition>::spell({}, found->moves),
                  .statistics = found->statistics,
                  .algorithm = is_beam ? "beam" : "reduction",
                  .heuristic = "linear-conflict",
                  .search_time = Clock::now() - started};
  }

  const Board& start_;
  const Board& goal_;
  TileFile& file_;
  const Settings& settings_;
  Trace* trace_;
};

}  // namespace

// Up to the 8-puzzle, a search takes less time than building tables would.
Expression usual_tile_heuristic(const Board& goal) {
  const bool has_tables = goal.cells() > 9 && goal.cells() <= tiles::AdditivePdb::kMaxCells;
  return {has_tables ? "pdb" : "linear-conflict"};
}

absl::StatusOr<Answer> solve_board(const Board& start, const Board& goal, TileFile& file,
                                   const Settings& settings, const Limits& limits, Trace* trace) {
  return BoardSolver(start, goal, file, settings, trace).solve(limits);
}

}  // namespace lodestar::cli::detail



#include <lodestar/engine/detail/search/fall_back.hpp>
#include <lodestar/engine/kinds/tiles/tiles.hpp>
#include <lodestar/heuristics/tiles/detail/stages.hpp>
#include <lodestar/heuristics/tiles/detail/typed_search.hpp>
#include <lodestar/puzzles/tiles/position.hpp>

namespace lodestar::engine::detail {
namespace {

using tiles::detail::Stage;

/// Empty unless this pair of algorithm and heuristic is compiled for speed.
template <typename H>
std::optional<absl::StatusOr<Answer>> search_typed(const TileQuery& query, const Plan& plan,
                                                   const H& h) {
  if constexpr (requires { tiles::detail::deepen(query.start, query.goal, h, plan.options); }) {
    if (plan.is_plain(Loop::deepening)) {
      return carry_out(plan, h.declaration(), true, [&] {
        return tiles::detail::deepen(query.start, query.goal, h, plan.options);
      });
    }
  }
  if constexpr (std::same_as<H, tiles::TileSum>) {
    if (plan.is_plain(Loop::best_first) && query.goal.cells() <= tiles::SmallPosition::kCapacity) {
      return carry_out(plan, h.declaration(), true, [&] {
        return tiles::detail::search_best_first(query.start, query.goal, h, plan.options);
      });
    }
  }
  return std::nullopt;
}

absl::StatusOr<Answer> search_board(const TileQuery& query, const Host& host, Plan plan,
                                    Trace* trace) {
  const Limits& limits = plan.options.limits;
  const TileHeuristicRow* row = find_row(tile_heuristics(), plan.heuristic);
  if (row == nullptr) return tile_space(query, host)->search(plan, nullptr, trace);
  const bool may_be_typed =
      trace == nullptr && query.goal.cells() <= tiles::ArrayPosition::kCapacity;
  const bool prunes = row->is_table && plan.is_plain(Loop::deepening);
  const absl::StatusOr<TileHeuristic> heuristic =
      row->make({query, plan.heuristic, limits, prunes && may_be_typed});
  if (!heuristic.ok()) return with_method(plan, heuristic.status());
  const auto automaton = prunes ? query.tables->automaton(query.goal, limits) : nullptr;
  if (!automaton.ok()) return with_method(plan, automaton.status());
  plan.options.move_pruning = automaton->get();
  if (may_be_typed) {
    auto answer =
        std::visit([&](const auto& h) { return search_typed(query, plan, h); }, *heuristic);
    if (answer) return *std::move(answer);
  }
  return tile_space(query, host)->search(plan, nullptr, trace);
}

}  // namespace

absl::StatusOr<Answer> solve_board(const TileQuery& query, const Host& host, const Method& method,
                                   const Limits& limits, Trace* trace) {
  Plan plan =
      make_plan(method, limits, {&kIdaStar, tiles::detail::usual_stage(query.goal).heuristic});
  const TileHeuristicRow* row = find_row(tile_heuristics(), plan.heuristic);
  if (algorithm_of(method).is_automatic && row != nullptr && row->is_table &&
      plan.options.weight == 1 && !has_teaching_switch(method)) {
    plan.algorithm = &kIdaStar;
  }
  if (!tiles::is_solvable(query.start, query.goal))  // Before any table is built.
    return with_method(plan, Answer{{}, Outcome::unsolvable});
  if (!is_open(method)) return search_board(query, host, plan, trace);

  absl::StatusOr<Answer> answer = tiles::detail::search_in_stages(
      query.goal, aim_of(method), *query.tables, limits,
      [&](const Stage& stage, const Limits& within) {
        if (trace != nullptr) trace->clear();
        if (trace == nullptr || stage.kind == Stage::Kind::fast)
          return search_stage(query.start, query.goal, stage, *query.tables, within);
        plan.heuristic = stage.heuristic;
        plan.options.limits = within;
        return search_board(query, host, plan, trace);
      });
  if (!answer.ok()) return answer;
  // The fast method may have given the answer before the last search began.
  if (trace != nullptr && answer->reason == Reason::lower_bound) trace->clear();
  note_fall_back(aim_of(method), *answer);
  return answer;
}

}  // namespace lodestar::engine::detail

#include <utility>

#include <lodestar/heuristics/sokoban/detail/optimal/filling_order.hpp>
#include <lodestar/heuristics/sokoban/detail/optimal/optimal_search.hpp>
#include <lodestar/heuristics/sokoban/detail/restriction.hpp>
#include <lodestar/solver/astar.hpp>

namespace lodestar::sokoban::detail {

// Two counts need the states and the rules of `moves`. They leave few ties for an order to break.
OptimalSearch::OptimalSearch(SolveContext& context, Play play)
    : context_(context),
      puzzle_(context.level(),
              has_second(context.request().metric) ? Metric::moves : context.request().metric,
              context.request().rules, play),
      weights_(context.request().metric),
      tables_(context.tables(play)),
      needs_filling_order_(play == Play::forward && puzzle_.rules().filling_order &&
                           !has_second(context.request().metric)) {}

std::optional<Ticks> OptimalSearch::estimate(const Position& position) const {
  const PatternDatabase::Value pushes = (*tables_.heuristic)(position);
  return pushes ? std::optional(weights_.cost(*pushes, *pushes)) : std::nullopt;
}

absl::Status OptimalSearch::prepare(std::size_t table_effort) {
  const Limits limits = context_.limits();
  if (std::exchange(needs_filling_order_, false)) {
    absl::StatusOr<Squares> order = filling_order(context_.level(), limits);
    if (!order.ok()) return order.status();
    puzzle_.set_filling_order(*std::move(order));
  }
  const std::size_t group_size = PatternDatabase::boxes_within(puzzle_, table_effort, limits);
  if (group_size <= tables_.group_size) return absl::OkStatus();
  absl::StatusOr<PatternDatabase> built = PatternDatabase::create(puzzle_, group_size, limits);
  if (!built.ok()) return built.status();
  tables_ = {*std::move(built), group_size};
  return absl::OkStatus();
}

absl::Status OptimalSearch::run_with_tables(std::size_t table_effort, const auto& search) {
  if (context_.is_over()) return absl::OkStatus();
  if (const absl::Status status = prepare(table_effort); !status.ok()) {
    context_.stop(status);
    return context_.is_over() ? absl::OkStatus() : status;
  }
  const Clock::time_point started = Clock::now();
  const auto result = search();
  if (!result.ok()) return result.status();
  context_.record(*result, started);
  lower_bound_ = result->lower_bound.value_or(0);
  statistics_ = result->statistics;

  Solution& solution = context_.solution();
  solution.method = puzzle_.board().play() == Play::forward ? Solution::Method::astar
                                                            : Solution::Method::backward_astar;
  solution.group_size = tables_.group_size;
  if (result->solved()) {
    static_cast<Proof&>(solution) = *result;
    solution.cost = result->cost;
    solution.lurd = puzzle_.spell(result->states, result->moves);
  }
  return absl::OkStatus();
}

absl::Status OptimalSearch::run(std::uint64_t nodes, std::size_t table_effort) {
  if (!has_second(context_.request().metric)) {
    return run_with_tables(
        table_effort, [&] { return astar(puzzle_, *tables_.heuristic, context_.options(nodes)); });
  }
  const Restriction whole{.weights = weights_,
                          .estimate = [&](const Position& position) { return estimate(position); }};
  return run_with_tables(
      table_effort, [&] { return search_restricted(puzzle_, whole, context_.options(nodes)); });
}

// Most positions that a search stores are never expanded, so asking the tables for dead ends only
// then saves most of the look-ups.
absl::Status OptimalSearch::run_toward(const Perimeter& perimeter, std::uint64_t nodes,
                                       std::size_t table_effort, Perimeter* surveyed) {
  Restriction alive{
      .weights = weights_,
      .estimate = std::cref(perimeter),
      .may_expand = [&](const Position& position) { return estimate(position).has_value(); }};
  if (surveyed != nullptr) {
    alive.observer = [&](const Event<Position>& event) {
      if (event.kind == EventKind::expanded) surveyed->add(event.state, event.g);
    };
  }
  return run_with_tables(
      table_effort, [&] { return search_restricted(puzzle_, alive, context_.options(nodes)); });
}

Ticks OptimalSearch::estimate_of_start() const {
  return tables_.heuristic ? estimate(puzzle_.starts()[0]).value_or(0) : 0;
}

bool OptimalSearch::is_ahead_of(const OptimalSearch& other) const {
  if (lower_bound_ != other.lower_bound_) return lower_bound_ > other.lower_bound_;
  return statistics_.stored < other.statistics_.stored;
}

}  // namespace lodestar::sokoban::detail

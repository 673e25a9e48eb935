#include <algorithm>

#include <lodestar/heuristics/sokoban/detail/optimal/rounds.hpp>

namespace lodestar::sokoban::detail {

// Each child of a position costs a walk over the floor and a repair of the matching.
std::uint64_t nodes_per_second(const Level& level) {
  const std::uint64_t floor = std::ranges::count(level.cells(), true, &Level::Cell::in_play);
  const std::uint64_t boxes = level.box_count();
  return 1 + 200'000'000 / ((boxes + 4) * (floor + boxes * boxes / 8 + 40));
}

Rounds::Rounds(SolveContext& context)
    : request_(context.request()),
      second_(nodes_per_second(context.level())),
      forward_(context, Play::forward),
      backward_(context, Play::backward) {}

void Rounds::run(OptimalSearch& search, std::uint64_t nodes, std::size_t table_effort) {
  if (status_.ok() && (request_.rules.backward || &search == &forward_))
    status_ = search.run(nodes, table_effort);
}

absl::Status Rounds::run_first() {
  run(forward_, 1 + second_ / 20, PatternDatabase::kSmallEffort);
  run(backward_, 1 + second_ / 20, PatternDatabase::kSmallEffort);
  return status_;
}

absl::Status Rounds::run_later(const std::function<void()>& before_last) {
  constexpr std::size_t kMiddlingEffort = PatternDatabase::kDefaultEffort / 10;
  const std::uint64_t last_round = request_.aim == Aim::optimal ? Limits{}.nodes : 6 * second_;
  if (first_of(request_.metric) == Metric::moves && request_.rules.backward) {
    // The tables count pushes and not the walks between them, so it pays to search from both ends,
    // unless the pushes alone are more than the backward search can get through.
    Perimeter perimeter;
    status_ = backward_.run_toward({}, 6 * second_, kMiddlingEffort, &perimeter);
    if (status_.ok() && perimeter.radius() >= forward_.estimate_of_start())
      return forward_.run_toward(perimeter, std::max(last_round, 12 * second_), kMiddlingEffort);
  }
  run(forward_, 1 + second_ / 3, kMiddlingEffort);
  run(backward_, 1 + second_ / 3, kMiddlingEffort);
  if (status_.ok()) before_last();
  run(backward_.is_ahead_of(forward_) ? backward_ : forward_, last_round,
      PatternDatabase::kDefaultEffort);
  return status_;
}

}  // namespace lodestar::sokoban::detail

#include <utility>

#include <lodestar/heuristics/sokoban/detail/fast/attempt.hpp>

namespace lodestar::sokoban::detail {

absl::StatusOr<MacroGame> MacroGame::create(const Level& level, const Rules& rules, Play play,
                                            const Limits& limits) {
  absl::StatusOr<DeadEnds> dead_ends = DeadEnds::create(level, rules, play, limits);
  if (!dead_ends.ok()) return dead_ends.status();
  const Puzzle puzzle(level, Metric::pushes, rules, play);
  Watchdog watchdog(limits);
  Obstructions obstructions(puzzle.board(), watchdog);
  if (watchdog.reached()) return watchdog.status();
  return MacroGame{puzzle, *std::move(dead_ends), std::move(obstructions)};
}

Attempt::Attempt(MacroGame& game, std::unique_ptr<Guide> guide, Style style, const Limits& limits)
    : puzzle_(game.puzzle),
      guide_(std::move(guide)),
      packing_(game.puzzle, game.dead_ends, game.obstructions, *guide_, style),
      search_(packing_, limits) {}

ResultOf<Packing> Attempt::run(Attempt* opposite) {
  if (opposite != nullptr)
    packing_.meet(
        [=](const Position& position) { return opposite->search_.has_reached(position); });
  ResultOf<Packing> result = search_.run();
  if (result.outcome == Outcome::unsolvable && !guide_->is_repeatable()) {
    // The search asks for a position's moves in batches, and may have missed one between two.
    result.outcome = Outcome::limit;
  }
  if (!result.solved()) return result;

  ResultOf<Packing> back;
  if (opposite != nullptr && !puzzle_.is_goal(result.states.back()))
    back = opposite->search_.path_to(result.states.back());
  if (puzzle_.board().play() == Play::backward) {
    std::swap(result.moves, back.moves);
    std::swap(result.states, back.states);
  }
  for (std::size_t i = back.moves.size(); i-- > 0;) {
    const MacroMove& pulls = back.moves[i];
    result.moves.push_back({pulls.to, pulls.from, back.states[i].player, pulls.pushes});
  }
  result.cost += back.cost;
  result.states.clear();
  return result;
}

}  // namespace lodestar::sokoban::detail

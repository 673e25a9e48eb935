#pragma once

#include <memory>

#include <lodestar/heuristics/sokoban/detail/fast/packing.hpp>
#include <lodestar/solver/feature_space.hpp>

namespace lodestar::sokoban::detail {

/// What all attempts in one direction share.
struct MacroGame {
  /// Fails only with the `status_of` a limit.
  static absl::StatusOr<MacroGame> create(const Level& level, const Rules& rules, Play play,
                                          const Limits& limits);

  Puzzle puzzle;
  DeadEnds dead_ends;
  Obstructions obstructions;
};

/// One feature-space search. It keeps its positions, so that one from the other end can meet it.
class Attempt {
 public:
  /// The game outlives this.
  Attempt(MacroGame& game, std::unique_ptr<Guide> guide, Style style, const Limits& limits);

  /// To be called once. It also ends on any position that `opposite` has reached, if that is given.
  /// The moves of the result are those of forward play, from the level's start to its goal. It has
  /// no states. It says `unsolvable` only where that is proved.
  ResultOf<Packing> run(Attempt* opposite);

  const Position& best() const { return packing_.best(); }

 private:
  const Puzzle& puzzle_;
  std::unique_ptr<Guide> guide_;
  Packing packing_;
  lodestar::detail::FeatureSpaceSearch<Packing> search_;
};

}  // namespace lodestar::sokoban::detail

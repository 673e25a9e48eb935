#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include <lodestar/heuristics/sokoban/detail/bounds/push_distances.hpp>
#include <lodestar/heuristics/sokoban/detail/fast/macro_moves.hpp>
#include <lodestar/puzzles/sokoban/puzzle.hpp>
#include <lodestar/solver/proposal.hpp>

namespace lodestar::sokoban::detail {

/// An easier level, played backward to learn in what order the goals can be filled. The boxes are
/// pulled off the goals, and each vanishes on a square where one of the level's boxes starts.
/// To plan backward play, the two directions change places.
/// It is an AdvisedPuzzle, but its proposals may lose a solution.
class Unpacking {
 public:
  struct State {
    Position position;
    Squares homes;  ///< The starting squares that have not taken a box yet.

    bool operator==(const State&) const = default;
    template <typename H>
    friend H AbslHashValue(H hash, const State& state) {
      return H::combine(std::move(hash), state.position, state.homes);
    }
  };
  struct Move {
    MacroMove macro;
    bool vanishes = false;
  };
  using Cost = std::int32_t;
  using Features = std::pair<int, int>;  // Boxes that are not home, and regions.

  /// `backward` counts pushes, and outlives this. Not to be used if the watchdog has stopped.
  Unpacking(const Puzzle& backward, unsigned variant, Watchdog& watchdog);

  /// How far a square lies from where the boxes start, with some noise in every variant but 0.
  int depth(Square square) const { return depths_[square]; }
  /// The first of the states with the fewest boxes astray that a search has expanded.
  const std::optional<State>& best() const { return best_; }

  std::vector<State> starts() const;
  bool is_goal(const State& state) const { return astray(state) == 0; }
  std::optional<Features> features(const State& state);
  void propose(const State& state, Watchdog& watchdog, std::vector<Proposal<Move>>& moves);
  State after(const State& state, const Move& move) const;
  static Cost cost(const Move& move) { return move.macro.pushes; }

 private:
  using Tenants = std::vector<PushDistances::Row>;  // The box that each home is matched with.

  static int astray(const State& state);
  bool house(const State& state, PushDistances::Row box, Tenants& tenants) const;
  std::optional<Tenants> match(const State& state) const;
  const MacroMove* way_home(const State& state, const Tenants& tenants,
                            std::span<const MacroMove> macros) const;

  const Puzzle& backward_;
  const Board& board_;
  PushDistances distances_;
  MacroMoveFinder finder_;
  std::vector<int> depths_;
  std::vector<int> home_numbers_;      // By square: its place among the targets of distances_.
  std::vector<std::int32_t> nowhere_;  // The row of a box that cannot be evicted.
  std::optional<State> best_;
};

}  // namespace lodestar::sokoban::detail

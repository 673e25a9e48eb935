#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include <lodestar/heuristics/sokoban/detail/bounds/priced_distances.hpp>
#include <lodestar/heuristics/sokoban/detail/fast/dead_ends.hpp>
#include <lodestar/heuristics/sokoban/detail/fast/obstructions.hpp>
#include <lodestar/heuristics/sokoban/detail/guides/guide.hpp>
#include <lodestar/solver/proposal.hpp>

namespace lodestar::sokoban::detail {

/// How a search orders its moves. No one way suits most levels, so the attempts differ.
struct Style {
  bool regions_first = false;  ///< Fewer regions count for more than fewer steps left.
  bool clashes_make_cells = false;
  unsigned noise = 0;  ///< If not 0, the seed from which ties are broken at random.
  /// If given, the advisors prefer moves that waste few pushes against these distances.
  const PricedDistances* priced = nullptr;
  int thrift = 0;  ///< What each wasted push weighs.
};

/// Sokoban in either direction as an AdvisedPuzzle of macro moves. The guide and the advisors only
/// order them, and what is pruned is lost or has an equal, so a search that runs out proves there
/// is no solution.
class Packing {
 public:
  using State = Position;
  using Move = MacroMove;
  using Cost = std::int32_t;
  using Features = std::array<int, 4>;

  /// The puzzle counts pushes. All that is given by reference outlives this.
  Packing(const Puzzle& puzzle, DeadEnds& dead_ends, const Obstructions& obstructions, Guide& guide,
          Style style);

  /// Adds goals: the positions from which the rest of the way is known.
  void meet(std::function<bool(const Position&)> is_known) { is_known_ = std::move(is_known); }
  /// The best that a search has expanded, or else a start.
  const Position& best() const { return best_; }

  const std::vector<Position>& starts() const { return puzzle_.starts(); }
  bool is_goal(const Position& position) const {
    return puzzle_.is_goal(position) || (is_known_ && is_known_(position));
  }
  std::optional<Features> features(const Position& position);
  void propose(const Position& position, Watchdog& watchdog,
               std::vector<Proposal<MacroMove>>& moves);
  Position after(const Position& position, const MacroMove& macro) const;
  static Cost cost(const MacroMove& macro) { return macro.pushes; }

  std::size_t packed_size() const { return puzzle_.packed_size(); }
  void pack(const Position& position, std::span<std::uint8_t> bytes) const {
    puzzle_.pack(position, bytes);
  }
  void unpack(std::span<const std::uint8_t> bytes, Position& position) const {
    puzzle_.unpack(bytes, position);
  }

 private:
  /// What the advisors know about a position.
  struct Evaluation : Guide::Estimate {
    int regions = 0;
    int euler = 0;  // Regions less loops of floor, up to a constant. Each blocked passage adds 1.
    int clashes = 0;
    int waste = 0;          // Of the move to it.
    bool explores = false;  // The move to it lets the player into a corral.
  };

  void look_at(const Position& position);
  Evaluation evaluate_after(std::size_t box, const MacroMove& macro) const;
  std::vector<std::size_t> boxes_to_move() const;
  bool undoes_progress(const Evaluation& next) const {
    return next.steps_left > now_.steps_left || next.stranded > now_.stranded;
  }
  Features features_of(const Evaluation& evaluation) const;
  std::uint64_t rank(const Evaluation& evaluation, int tie_break = 0) const;
  int tie_break(const MacroMove& macro) const;
  void take_advice(std::vector<Proposal<MacroMove>>& moves, const auto& approves);
  void advise(std::vector<Proposal<MacroMove>>& moves);

  const Puzzle& puzzle_;
  const Board& board_;
  DeadEnds& dead_ends_;
  const Obstructions& obstructions_;
  Guide& guide_;
  Style style_;
  std::function<bool(const Position&)> is_known_;
  Position best_;
  std::uint64_t best_rank_ = UINT64_MAX;

  // About the position that was last looked at.
  Position position_;
  Layout layout_;
  MacroMoveFinder finder_;
  Evaluation now_;
  std::vector<std::int16_t> clashes_;    // By square, with the boxes that are not packed.
  std::vector<Evaluation> evaluations_;  // One for each proposal.
};

}  // namespace lodestar::sokoban::detail

#pragma once

#include <utility>

#include <lodestar/heuristics/sokoban/detail/corral_deadlocks.hpp>
#include <lodestar/heuristics/sokoban/pattern_database.hpp>

namespace lodestar::sokoban::detail {

/// The deadlock tests of the search for any solution. It meets few positions, and one lost position
/// can hold it for long, so it looks deeper into corrals than the heuristics do.
class DeadEnds {
 public:
  /// The puzzle outlives this. Fails only with the `status_of` a limit.
  static absl::StatusOr<DeadEnds> create(const Puzzle& puzzle, const Limits& limits) {
    const std::size_t group_size =
        PatternDatabase::boxes_within(puzzle, PatternDatabase::kSmallEffort, limits);
    absl::StatusOr<PatternDatabase> tables = PatternDatabase::create(puzzle, group_size, limits);
    if (!tables.ok()) return tables.status();
    return DeadEnds(puzzle, *std::move(tables), group_size);
  }

  std::size_t group_size() const { return group_size_; }

  bool contains(const Position& position) {
    if (!tables_(position)) return true;
    if (!puzzle_->rules().corral_deadlocks) return false;
    Layout layout(puzzle_->board(), position.boxes);
    return corrals_.is_deadlock(layout, position.player);
  }

 private:
  DeadEnds(const Puzzle& puzzle, PatternDatabase tables, std::size_t group_size)
      : puzzle_(&puzzle),
        tables_(std::move(tables)),
        group_size_(group_size),
        corrals_(puzzle.board(), {.boxes = 16, .positions = 300}) {}

  const Puzzle* puzzle_;
  PatternDatabase tables_;
  std::size_t group_size_;
  CorralDeadlocks corrals_;
};

}  // namespace lodestar::sokoban::detail

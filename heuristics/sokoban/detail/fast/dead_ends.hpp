#pragma once

#include <utility>

#include <lodestar/heuristics/sokoban/detail/bounds/corral_deadlocks.hpp>
#include <lodestar/heuristics/sokoban/pattern_database.hpp>

namespace lodestar::sokoban::detail {

/// The deadlock tests of the search for any solution. It meets few positions, and one lost position
/// can hold it for long, so it looks deeper into corrals than the heuristics do.
class DeadEnds {
 public:
  /// Fails only with the `status_of` a limit.
  static absl::StatusOr<DeadEnds> create(const Level& level, Rules rules, Play play,
                                         const Limits& limits) {
    const bool tests_corrals = std::exchange(rules.corral_deadlocks, false);
    const Puzzle puzzle(level, Metric::pushes, rules, play);
    const std::size_t group_size =
        PatternDatabase::boxes_within(puzzle, PatternDatabase::kSmallEffort, limits);
    absl::StatusOr<PatternDatabase> tables = PatternDatabase::create(puzzle, group_size, limits);
    if (!tables.ok()) return tables.status();
    return DeadEnds(puzzle, *std::move(tables), group_size, tests_corrals);
  }

  std::size_t group_size() const { return group_size_; }

  /// The player may be anywhere in his region.
  bool contains(const Position& position, bool may_have_corral = true) {
    if (!tables_(position)) return true;
    if (!tests_corrals_ || !may_have_corral) return false;
    Layout layout(board_, position.boxes);
    return corrals_.is_deadlock(layout, position.player);
  }

 private:
  DeadEnds(const Puzzle& puzzle, PatternDatabase tables, std::size_t group_size, bool tests_corrals)
      : board_(puzzle.board()),
        tables_(std::move(tables)),
        group_size_(group_size),
        tests_corrals_(tests_corrals),
        corrals_(board_, {.boxes = 16, .positions = 300}) {}

  const Board& board_;  // The tables keep it alive.
  PatternDatabase tables_;
  std::size_t group_size_;
  bool tests_corrals_;
  CorralDeadlocks corrals_;
};

}  // namespace lodestar::sokoban::detail

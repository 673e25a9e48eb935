#include <algorithm>

#include <absl/strings/str_cat.h>

#include <lodestar/heuristics/sokoban/detail/bounds/pattern_builder.hpp>
#include <lodestar/heuristics/sokoban/pattern_database.hpp>

namespace lodestar::sokoban {
namespace {

static_assert(PatternDatabase::kMostBoxes == detail::kLargestPattern);

constexpr std::size_t kBytesPerGroup = 64;  // While building, with room to spare for the search.
constexpr std::size_t kMostGroups = std::size_t{1} << 28;

}  // namespace

// The board outlives these, since the Matching beside them shares it.
struct PatternDatabase::Tables {
  Tables(const Board& board, Watchdog& watchdog) : priced(board, watchdog), patterns(board) {}

  detail::PricedDistances priced;
  detail::Patterns patterns;
};

std::size_t PatternDatabase::boxes_within(const Puzzle& puzzle, std::size_t effort,
                                          const Limits& limits) {
  const Board& board = puzzle.board();
  const std::size_t live = detail::Patterns(board).live_count();
  const std::size_t most_groups =
      std::min(effort / board.size(), limits.memory_bytes / kBytesPerGroup);
  std::size_t boxes = 1;
  while (boxes < std::min(kMostBoxes, board.boxes().size()) &&
         detail::combinations(live, boxes + 1) <= most_groups) {
    ++boxes;
  }
  return boxes;
}

absl::StatusOr<PatternDatabase> PatternDatabase::create(const Puzzle& puzzle, std::size_t boxes,
                                                        const Limits& limits) {
  if (boxes < 1 || boxes > kMostBoxes) {
    return absl::InvalidArgumentError(
        absl::StrCat("a pattern database takes groups of 1 to ", kMostBoxes, " boxes"));
  }
  const Board& board = puzzle.board();
  boxes = std::min(boxes, board.boxes().size());
  if (detail::combinations(detail::Patterns(board).live_count(), boxes) > kMostGroups) {
    return absl::InvalidArgumentError(
        absl::StrCat("the level is too large for groups of ", boxes, " boxes; ask for fewer"));
  }
  absl::StatusOr<Matching> matching = Matching::create(puzzle, limits);
  if (!matching.ok()) return matching.status();

  Watchdog watchdog(limits);
  auto tables = std::make_shared<Tables>(board, watchdog);
  for (std::size_t size = 2; size <= boxes && !watchdog.reached(); ++size) {
    watchdog = Watchdog(limits);
    detail::add_patterns(board, tables->priced, size, tables->patterns, watchdog);
  }
  if (watchdog.reached()) return watchdog.status();
  return PatternDatabase(*std::move(matching), std::move(tables));
}

PatternDatabase::Value PatternDatabase::raise(Value matched, const Position& position) const {
  if (!matched) return kDeadEnd;  // So from here on, every box is on a live square.
  const std::int32_t penalty = tables_->patterns.penalty(position.boxes, position.player);
  if (penalty == detail::kUnreachable) return kDeadEnd;
  const std::int64_t alone =
      tables_->priced.cost(position.boxes, position.player) - tables_->priced.sum_of_prices();
  // Keeps both optima. Colour the floor as a chessboard: each push takes one box to the other
  // colour. So the pushes of every solution are odd if the matching's are, and even if not.
  const std::int64_t gain = std::max<std::int64_t>(alone + penalty - *matched, 0);
  return *matched + gain + gain % 2;
}

}  // namespace lodestar::sokoban

#include <algorithm>
#include <utility>

#include <absl/strings/str_cat.h>
#include <boost/unordered/unordered_flat_set.hpp>

#include <lodestar/puzzles/tiles/generate.hpp>

namespace lodestar::tiles {
namespace {

using SeenBoards = boost::unordered_flat_set<std::vector<Tile>>;

std::vector<Board> one_move_from(const Board& board) {
  const auto blank = static_cast<int>(std::ranges::find(board.tiles, kBlank) - board.tiles.begin());
  std::vector<Board> boards;
  for (int cell = std::max(blank - board.columns, 0);
       cell <= std::min(blank + board.columns, board.cells() - 1); ++cell) {
    if (board.distance(cell, blank) != 1) continue;
    Board& next = boards.emplace_back(board);
    std::swap(next.tiles[blank], next.tiles[cell]);
  }
  return boards;
}

}  // namespace

Board random_board(Random& random, const Board& goal) {
  Board board = goal;
  if (std::min(goal.rows, goal.columns) == 1) {  // Tiles in a line keep their order.
    std::erase(board.tiles, kBlank);
    board.tiles.insert(board.tiles.begin() + random.below(goal.cells()), kBlank);
    return board;
  }
  do {
    random.shuffle(board.tiles);
  } while (!is_solvable(board, goal));
  return board;
}

BoardsAtDepth::BoardsAtDepth(const Board& goal, int depth) : depth_(depth), listed_{goal} {
  constexpr std::size_t kMostTiles = 2'000'000;
  for (SeenBoards seen = {goal.tiles};
       listed_depth_ < depth && seen.size() * goal.cells() < kMostTiles; ++listed_depth_) {
    std::vector<Board> deeper;
    for (const Board& board : listed_) {
      for (Board& next : one_move_from(board)) {
        if (seen.insert(next.tiles).second) deeper.push_back(std::move(next));
      }
    }
    is_deepest_ = deeper.empty();
    if (is_deepest_) return;
    listed_ = std::move(deeper);
  }
}

absl::StatusOr<Board> BoardsAtDepth::pick(Random& random, const Solver& solve) const {
  constexpr std::size_t kMostTried = 20'000;
  if (is_deepest_) {
    return absl::InvalidArgumentError(
        absl::StrCat("no board of this shape needs more than ", listed_depth_, " moves"));
  }
  SeenBoards seen;
  std::vector<std::pair<Board, int>> waiting;  // With the depth that each should have.
  for (std::size_t tried = 0; tried < kMostTried; ++tried) {
    if (waiting.empty()) waiting.emplace_back(random.pick(listed_), listed_depth_);
    const auto [board, depth] = waiting.back();
    waiting.pop_back();
    const absl::StatusOr<int> length = depth == listed_depth_ ? depth : solve(board);
    if (!length.ok()) return length.status();
    if (*length != depth) continue;
    if (depth == depth_) return board;
    seen.insert(board.tiles);
    std::vector<Board> neighbours = one_move_from(board);
    random.shuffle(neighbours);
    for (Board& next : neighbours) {
      if (!seen.contains(next.tiles)) waiting.emplace_back(std::move(next), depth + 1);
    }
  }
  return absl::InvalidArgumentError(absl::StrCat("found no board that needs ", depth_,
                                                 " moves among ", kMostTried, "; ask for fewer"));
}

std::vector<Board> nearer_than(const Board& board, const Board& goal) {
  const std::vector<int> homes = goal.cells_by_tile();
  const auto manhattan = [&](const Board& other) {
    int sum = 0;
    for (int cell = 0; cell < other.cells(); ++cell) {
      if (other.tiles[cell] != kBlank) sum += other.distance(cell, homes[other.tiles[cell]]);
    }
    return sum;
  };
  std::vector<Board> nearer = one_move_from(board);
  // Sending a tile home, and one more exchange to keep the parity.
  constexpr int kMostCells = 36;
  for (int cell = 0; board.cells() <= kMostCells && cell < board.cells(); ++cell) {
    for (int third = 0; third < board.cells(); ++third) {
      Board turned = board;
      std::swap(turned.tiles[cell], turned.tiles[homes[board.tiles[cell]]]);
      std::swap(turned.tiles[cell], turned.tiles[third]);
      if (is_solvable(turned, goal)) nearer.push_back(std::move(turned));
    }
  }
  std::erase_if(nearer, [&, before = manhattan(board)](const Board& other) {
    return manhattan(other) >= before;
  });
  std::ranges::stable_sort(nearer, {}, manhattan);
  return nearer;
}

}  // namespace lodestar::tiles

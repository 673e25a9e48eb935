#include <algorithm>

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include <lodestar/engine/detail/output/board_view.hpp>

namespace lodestar::engine::detail {

BoardView tile_board(std::span<const int> tiles, int columns, std::span<const int> goal) {
  constexpr std::uint32_t kAtHome = 0xCFE6F7;
  BoardView board{columns};
  board.squares.resize(tiles.size(), {BoardSquare::Ground::wall});
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    if (tiles[i] == 0) continue;
    BoardSquare& square = board.squares[i];
    square.piece = BoardSquare::Piece::tile;
    square.text = std::to_string(tiles[i]);
    if (!goal.empty() && goal[i] == tiles[i]) square.colour = kAtHome;
  }
  if (!goal.empty()) {
    board.legend = {{"tile in its place",
                     {BoardSquare::Ground::wall, BoardSquare::Piece::tile, false, kAtHome}}};
  }
  return board;
}

BoardView coloured_board(const std::vector<std::string>& lines, const Palette& palette) {
  BoardView board;
  for (const std::string& line : lines) board.columns = std::max<int>(board.columns, line.size());
  for (std::string line : lines) {
    line.resize(board.columns, ' ');
    for (const char letter : line) {
      BoardSquare& square = board.squares.emplace_back();
      if (letter == ' ') continue;
      square = {BoardSquare::Ground::wall, BoardSquare::Piece::tile};
      square.text = letter;
      if (palette.contains(letter)) square.colour = palette.at(letter);
    }
  }
  return board;
}

std::vector<int> numbers_in(const std::string& state) {
  std::vector<int> numbers;
  for (const absl::string_view word : absl::StrSplit(state, absl::ByAnyChar("[],"))) {
    if (int number = 0; absl::SimpleAtoi(word, &number)) numbers.push_back(number);
  }
  return numbers;
}

}  // namespace lodestar::engine::detail

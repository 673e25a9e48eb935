// A state as squares. It is all that a puzzle must give to be drawn in figures.

#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace lodestar::engine::detail {

struct BoardSquare {
  enum class Ground : std::uint8_t { none, floor, wall };
  enum class Piece : std::uint8_t { none, tile, box, player };

  Ground ground = Ground::none;
  Piece piece = Piece::none;
  bool is_goal = false;
  std::uint32_t colour = 0xFFFFFF;  ///< Of a tile, as 0xRRGGBB. Black text must show on it.
  std::string text{};
};

struct BoardView {
  int columns = 1;
  std::vector<BoardSquare> squares{};  ///< In reading order.
  std::vector<std::string> lines{};    ///< In place of squares, the state as it prints.
  std::vector<std::pair<std::string, BoardSquare>> legend{};
};

/// The characters of a printed state that are drawn as coloured cells, each with its 0xRRGGBB.
using Palette = std::map<char, std::uint32_t>;

/// A square for each character. Spaces are gaps, and other characters with no colour are white.
BoardView coloured_board(const std::vector<std::string>& lines, const Palette& palette);

/// From a state's JSON. It refers to nothing that its puzzle holds.
using BoardViewer = std::function<BoardView(const std::string& state)>;

/// 0 is the blank. If a goal is given, the tiles that are in their places are blue.
BoardView tile_board(std::span<const int> tiles, int columns, std::span<const int> goal = {});

/// The whole numbers in a state's JSON, in order.
std::vector<int> numbers_in(const std::string& state);

}  // namespace lodestar::engine::detail

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace lodestar::sokoban {

/// The cells in play, numbered from 1 row by row. Every other cell is kWall.
using Square = std::uint16_t;
inline constexpr Square kWall = 0;
using Squares = std::vector<Square>;

/// Left, up, right and down, as in LURD.
using Direction = std::uint8_t;
inline constexpr std::array<Direction, 4> kDirections{0, 1, 2, 3};
constexpr Direction opposite(Direction direction) { return direction ^ 2; }
constexpr Direction clockwise(Direction direction) { return (direction + 1) & 3; }

/// A walk to a box, and then one or more pushes of it in a line. In backward play, pulls.
struct Push {
  Square from = kWall;
  Direction direction = 0;
  std::uint8_t length = 1;

  bool operator==(const Push&) const = default;
};

struct Position {
  Squares boxes;  ///< In ascending order.
  /// When pushes are counted, the least square that the player can walk to.
  Square player = kWall;

  void move_box(Square from, Square to) {
    auto box = std::ranges::find(boxes, from);
    for (; box + 1 != boxes.end() && box[1] < to; ++box) box[0] = box[1];
    for (; box != boxes.begin() && box[-1] > to; --box) box[0] = box[-1];
    *box = to;
  }

  bool operator==(const Position&) const = default;
  template <typename H>
  friend H AbslHashValue(H hash, const Position& position) {
    return H::combine(std::move(hash), position.boxes, position.player);
  }
};

}  // namespace lodestar::sokoban

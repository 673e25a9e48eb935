// The forms of a board during search. None knows the board's shape.

#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include <lodestar/puzzles/tiles/board.hpp>

namespace lodestar::tiles {

/// Up to 16 cells in one word, four bits each.
class SmallPosition {
 public:
  static constexpr int kCapacity = 16;

  SmallPosition() = default;
  explicit SmallPosition(const Board& board) {
    for (int cell = 0; cell < board.cells(); ++cell) {
      nibbles_ |= std::uint64_t{board.tiles[cell]} << 4 * cell;
    }
  }

  Tile tile(int cell) const { return nibbles_ >> 4 * cell & 15; }

  /// Subtracting 1 from every nibble borrows first at the lowest that is zero.
  int blank() const {
    constexpr std::uint64_t kOnes = 0x1111'1111'1111'1111;
    return std::countr_zero((nibbles_ - kOnes) & ~nibbles_ & kOnes << 3) / 4;
  }

  /// Calls `use` with the position after the tile on `from` slides into the blank.
  void with_slide(int from, int blank, auto&& use) const {
    const std::uint64_t moved = tile(from);
    SmallPosition child;
    child.nibbles_ = nibbles_ ^ moved << 4 * from ^ moved << 4 * blank;
    use(child);
  }

  bool operator==(const SmallPosition&) const = default;
  template <typename H>
  friend H AbslHashValue(H hash, SmallPosition position) {
    return H::combine(std::move(hash), position.nibbles_);
  }

 private:
  std::uint64_t nibbles_ = 0;
};

/// Up to 64 cells, a byte each. It is the quickest to change in place, and so suits IDA*.
class ArrayPosition {
 public:
  static constexpr int kCapacity = 64;

  ArrayPosition() = default;
  explicit ArrayPosition(const Board& board) : blank_(board.cells_by_tile()[kBlank]) {
    std::ranges::copy(board.tiles, tiles_.begin());
  }

  Tile tile(int cell) const { return static_cast<Tile>(tiles_[cell]); }
  int blank() const { return blank_; }

  /// The tile on `from` slides into the blank.
  void slide(int from) {
    tiles_[blank_] = std::exchange(tiles_[from], char8_t{kBlank});
    blank_ = from;
  }
  void with_slide(int from, int blank, auto&& use) {
    slide(from);
    use(std::as_const(*this));
    slide(blank);
  }

  bool operator==(const ArrayPosition&) const = default;
  template <typename H>
  friend H AbslHashValue(H hash, const ArrayPosition& position) {
    return H::combine_contiguous(std::move(hash), position.tiles_.data(), kCapacity);
  }

 private:
  // Unlike a store to a char, one to a char8_t does not make the compiler reload all else.
  std::array<char8_t, kCapacity> tiles_{};
  int blank_ = 0;
};

/// Any number of cells.
struct LargePosition {
  std::vector<Tile> tiles;

  LargePosition() = default;
  explicit LargePosition(const Board& board) : tiles(board.tiles) {}

  Tile tile(int cell) const { return tiles[cell]; }
  int blank() const { return static_cast<int>(std::ranges::find(tiles, kBlank) - tiles.begin()); }

  /// Slides in place, and back after `use`.
  void with_slide(int from, int blank, auto&& use) {
    std::swap(tiles[from], tiles[blank]);
    use(std::as_const(*this));
    std::swap(tiles[from], tiles[blank]);
  }

  bool operator==(const LargePosition&) const = default;
  template <typename H>
  friend H AbslHashValue(H hash, const LargePosition& position) {
    return H::combine(std::move(hash), position.tiles);
  }
};

}  // namespace lodestar::tiles

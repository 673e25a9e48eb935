#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <absl/strings/string_view.h>

#include <lodestar/puzzles/sokoban/board.hpp>

namespace lodestar::sokoban::detail {

/// A run of a solution's pushes, each with the walk before it.
struct Window {
  static constexpr std::size_t kMostPushes = 511;

  /// Of a valid solution: those that follow `skipped` pushes, `length` if there are so many.
  Window(const Board& board, absl::string_view lurd, std::size_t skipped, std::size_t length);

  std::size_t first_letter = 0;
  std::size_t letters = 0;
  bool is_last = true;  ///< Then it has all the letters that are left.
  Position start;
  Position end;
  std::vector<Push> pushes;
};

/// How far a search may stray from a window.
struct Leeway {
  static constexpr std::size_t kMostBoxes = 6;
  static constexpr int kAnywhere = -1;

  /// So many may be elsewhere than in one of the window's positions.
  std::size_t boxes;
  /// They stay within so many steps of the squares that the window moves boxes over. Only with
  /// `kAnywhere` may a box move that the window leaves alone.
  int steps;
};

/// The positions that are like one of a window's. They are tested, and never listed.
class Vicinity {
 public:
  Vicinity(const Board& board, const Window& window, Leeway leeway);

  /// Makes a position of the vicinity the one that `admits` is about.
  void look_at(std::span<const Square> boxes);
  /// Whether the push leads to another.
  bool admits(const Push& push) const;

 private:
  /// A bit for each of the window's positions.
  using Times = std::bitset<Window::kMostPushes + 1>;

  const Board& board_;
  std::size_t boxes_;
  std::vector<Times> occupied_;        // By square.
  std::vector<std::uint8_t> is_open_;  // By square: boxes may enter and leave it.
  // At k + 1, the window's positions that lack at most k of the boxes that were looked at.
  std::array<Times, Leeway::kMostBoxes + 3> within_;
};

}  // namespace lodestar::sokoban::detail

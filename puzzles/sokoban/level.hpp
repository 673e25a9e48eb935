#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

namespace lodestar::sokoban {

inline constexpr std::size_t kMaxSide = 128;
inline constexpr std::size_t kMaxBoxes = 1024;

/// A valid level as it is drawn: one player, closed walls, and as many boxes as goals in play.
class Level {
 public:
  struct Cell {
    bool wall = false;
    bool goal = false;
    bool box = false;
    /// False for walls and decoration: whatever the player could never reach, and boxes on goals
    /// that could never move.
    bool in_play = false;

    bool operator==(const Cell&) const = default;
  };

  /// From rows in XSB notation. The error names the cause, and the row and column if there is one.
  static absl::StatusOr<Level> from_rows(const std::vector<std::string>& rows);

  /// In XSB notation, each row ended by a newline.
  std::string to_xsb() const;

  int width() const { return width_; }
  int height() const { return static_cast<int>(cells_.size()) / width_; }
  /// Row by row from the top left.
  const std::vector<Cell>& cells() const { return cells_; }
  /// An index into `cells()`.
  int player() const { return player_; }
  /// Those in play.
  std::size_t box_count() const;

  bool operator==(const Level&) const = default;

 private:
  Level() = default;

  absl::Status draw(const std::vector<std::string>& rows);
  std::vector<bool> fixed_cells() const;
  absl::Status find_cells_in_play();
  /// The given cells, and then those that they lead to, nearest first.
  std::vector<int> flood(std::vector<int> reached, std::vector<bool> closed) const;
  absl::Status check_boxes() const;
  std::string place(int cell) const;
  bool on_edge(int cell) const;

  int width_ = 0;
  int player_ = -1;
  std::vector<Cell> cells_;
};

}  // namespace lodestar::sokoban

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <lodestar/puzzles/sokoban/level.hpp>
#include <lodestar/puzzles/sokoban/position.hpp>

namespace lodestar::sokoban {

/// Boxes are pushed in forward play, and pulled in backward play.
enum class Play { forward, backward };
constexpr Play opposite(Play play) {
  return play == Play::forward ? Play::backward : Play::forward;
}

/// The squares involved when a box moves by one. It is legal if the player can walk to `stand`, and
/// `ahead` is free.
struct Shift {
  Square stand;
  Square ahead;
  Square box;     ///< Where the box ends.
  Square player;  ///< Where the player ends.
};

/// A level's floor as a graph, and what never changes during a search.
class Board {
 public:
  /// In backward play the boxes start on the level's goals, and their goals are the level's boxes.
  explicit Board(const Level& level, Play play = Play::forward);

  Play play() const { return play_; }
  /// One more than the largest square.
  std::size_t size() const { return neighbours_.size(); }
  /// Every neighbour of kWall is kWall.
  Square next(Square square, Direction direction) const { return neighbours_[square][direction]; }
  const std::array<Square, 4>& neighbours(Square square) const { return neighbours_[square]; }
  int x(Square square) const { return cells_[square] % width_; }
  int y(Square square) const { return cells_[square] / width_; }

  const Squares& boxes() const { return boxes_; }
  const Squares& goals() const { return goals_; }
  /// Where the level puts the player, which is where backward play must end.
  Square player() const { return player_; }

  bool is_goal(Square square) const { return (traits_[square] & goal_bit) != 0; }
  /// Not even a lone box could get from here to a goal. True of kWall.
  bool is_dead(Square square) const { return (traits_[square] & live_bit) == 0; }
  /// No goal, walled on two opposite sides, and the only way between the other two.
  bool is_one_way_tunnel(Square square) const { return (traits_[square] & tunnel_bit) != 0; }

  Shift shift(Square from, Direction direction) const { return shift(from, direction, play_); }
  Shift shift(Square from, Direction direction, Play play) const {
    const Square to = next(from, direction);
    if (play == Play::forward) return {next(from, opposite(direction)), to, to, from};
    const Square beyond = next(to, direction);
    return {to, beyond, to, beyond};
  }
  /// Where the box ends.
  Square end_of(const Push& push) const;

  /// The LURD letters of a solution in this board's play, as the level is played forward. The
  /// player takes a shortest walk to each push.
  std::vector<std::string> spell(std::span<const Push> solution) const;
  /// The same for pushes from any position.
  std::vector<std::string> spell_from(const Position& position, std::span<const Push> pushes) const;

 private:
  enum Trait : std::uint8_t { goal_bit = 1, live_bit = 2, tunnel_bit = 4 };

  void find_live_squares();
  void find_tunnels();

  Play play_;
  int width_;
  std::vector<int> cells_;
  std::vector<std::array<Square, 4>> neighbours_;
  std::vector<std::uint8_t> traits_;
  Squares boxes_;
  Squares goals_;
  Square player_;
};

}  // namespace lodestar::sokoban

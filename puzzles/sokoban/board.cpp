#include <algorithm>

#include <lodestar/puzzles/sokoban/board.hpp>
#include <lodestar/puzzles/sokoban/detail/layout.hpp>
#include <lodestar/puzzles/sokoban/detail/sides.hpp>

namespace lodestar::sokoban {

Board::Board(const Level& level, Play play) : play_(play), width_(level.width()), cells_{0} {
  Squares square_at(level.cells().size(), kWall);
  for (std::size_t cell = 0; cell < square_at.size(); ++cell) {
    if (!level.cells()[cell].in_play) continue;
    square_at[cell] = static_cast<Square>(cells_.size());
    cells_.push_back(static_cast<int>(cell));
    if (level.cells()[cell].box) boxes_.push_back(square_at[cell]);
    if (level.cells()[cell].goal) goals_.push_back(square_at[cell]);
  }
  if (play == Play::backward) std::swap(boxes_, goals_);
  player_ = square_at[level.player()];

  neighbours_.push_back({kWall, kWall, kWall, kWall});
  for (const int cell : std::span(cells_).subspan(1)) {
    neighbours_.push_back({square_at[cell - 1], square_at[cell - width_], square_at[cell + 1],
                           square_at[cell + width_]});
  }
  traits_.resize(size());
  for (const Square goal : goals_) traits_[goal] = goal_bit | live_bit;
  find_live_squares();
  find_tunnels();
}

// Plays a lone box the other way from every goal, and lets the player stand anywhere.
void Board::find_live_squares() {
  Squares live = goals_;
  for (std::size_t i = 0; i < live.size(); ++i) {
    for (const Direction direction : kDirections) {
      const Shift undone = shift(live[i], direction, opposite(play_));
      if (undone.stand == kWall || undone.ahead == kWall || !is_dead(undone.box)) continue;
      traits_[undone.box] |= live_bit;
      live.push_back(undone.box);
    }
  }
}

void Board::find_tunnels() {
  detail::Sides sides(*this);
  sides.survey(detail::Layout(*this, {}));
  for (Square square = 1; square < size(); ++square) {
    const auto [left, up, right, down] = neighbours_[square];
    const bool is_narrow = (left == kWall && right == kWall) || (up == kWall && down == kWall);
    if (is_narrow && !is_goal(square) && sides.count(square) == 2) traits_[square] |= tunnel_bit;
  }
}

Square Board::end_of(const Push& push) const {
  Square square = push.from;
  for (int i = 0; i < push.length; ++i) square = next(square, push.direction);
  return square;
}

std::vector<std::string> Board::spell(std::span<const Push> solution) const {
  std::vector<Push> pushes(solution.begin(), solution.end());
  if (play_ == Play::backward) {
    std::ranges::reverse(pushes);
    for (Push& push : pushes) push = {end_of(push), opposite(push.direction), push.length};
  }

  return spell_from({play_ == Play::forward ? boxes_ : goals_, player_}, pushes);
}

std::vector<std::string> Board::spell_from(const Position& position,
                                           std::span<const Push> pushes) const {
  std::vector<std::string> letters;
  detail::Layout layout(*this, position.boxes);
  Square player = position.player;
  for (const Push& push : pushes) {
    const auto steps = layout.steps_from(next(push.from, opposite(push.direction)));
    while (steps[player] > 0) {
      const auto nearer = std::ranges::find_if(
          neighbours_[player], [&](Square square) { return steps[square] == steps[player] - 1; });
      letters.emplace_back(1, "lurd"[nearer - neighbours_[player].begin()]);
      player = *nearer;
    }
    letters.insert(letters.end(), push.length, std::string(1, "LURD"[push.direction]));
    layout.move_box(push.from, end_of(push));
    player = next(end_of(push), opposite(push.direction));
  }
  return letters;
}

}  // namespace lodestar::sokoban

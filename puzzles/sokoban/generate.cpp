#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <string>

#include <absl/strings/str_split.h>

#include <lodestar/puzzles/sokoban/generate.hpp>

namespace lodestar::sokoban {
namespace {

/// A game played backward. Cells are indices in reading order, and the edge is wall.
class ReversePlay {
 public:
  ReversePlay(Random& random, const LevelRecipe& recipe)
      : random_(random),
        recipe_(recipe),
        steps_{-1, 1, -recipe.width, recipe.width},
        cells_(recipe.width * recipe.height, '#') {}

  /// The position that was farthest from the goals. Empty if no box left one.
  std::optional<Level> run() {
    if (!furnish()) return std::nullopt;
    std::optional<Level> farthest;
    int most_strayed = 0;
    for (int pulls = 0; pulls < recipe_.pulls && pull_a_box(pulls);) {
      const int strayed = stray_distance();
      if (strayed <= most_strayed) continue;
      if (absl::StatusOr<Level> level = Level::from_rows(rows()); level.ok())
        farthest = *std::move(level);
      most_strayed = strayed;
    }
    return farthest;
  }

 private:
  bool furnish() {
    for (int y = 1; y + 1 < recipe_.height; ++y) {
      for (int x = 1; x + 1 < recipe_.width; ++x) {
        if (!random_.chance(recipe_.density)) cells_[y * recipe_.width + x] = ' ';
      }
    }
    player_ = random_.below(static_cast<int>(cells_.size()));
    if (cells_[player_] == '#') return false;
    std::vector<int> floor = within_reach();
    if (std::ssize(floor) < std::max<int>(recipe_.boxes + 2, std::ranges::count(cells_, ' ') / 2))
      return false;
    std::ranges::fill(cells_, '#');
    for (const int cell : floor) cells_[cell] = ' ';
    random_.shuffle(floor);
    player_ = floor.back();
    goals_.assign(floor.begin(), floor.begin() + recipe_.boxes);
    for (const int goal : goals_) cells_[goal] = '$';
    return true;
  }

  std::vector<int> within_reach() const {
    std::string unseen = cells_;
    std::vector<int> reached = {player_};
    unseen[player_] = '#';
    for (std::size_t i = 0; i < reached.size(); ++i) {
      for (const int step : steps_) {
        if (std::exchange(unseen[reached[i] + step], '#') == ' ')
          reached.push_back(reached[i] + step);
      }
    }
    return reached;
  }

  /// One or more squares in a line. False if no box can be pulled.
  bool pull_a_box(int& pulls) {
    std::vector<std::pair<int, int>> choices;
    for (const int cell : within_reach()) {
      for (const int step : steps_) {
        if (cells_[cell - step] == '$' && cells_[cell + step] == ' ')
          choices.emplace_back(cell, step);
      }
    }
    if (choices.empty()) return false;
    const auto [from, step] = random_.pick(choices);
    player_ = from;
    do {
      std::swap(cells_[player_ - step], cells_[player_]);
      player_ += step;
    } while (++pulls < recipe_.pulls && cells_[player_ + step] == ' ' && random_.chance({1, 2}));
    return true;
  }

  /// Getting a box off the goals counts for more than taking it further.
  int stray_distance() const {
    constexpr int kOffGoal = 3;
    const int width = recipe_.width;
    int sum = 0;
    for (int cell = 0; cell < std::ssize(cells_); ++cell) {
      if (cells_[cell] != '$') continue;
      int nearest = static_cast<int>(cells_.size());
      for (const int goal : goals_) {
        nearest = std::min(
            nearest, std::abs(cell % width - goal % width) + std::abs(cell / width - goal / width));
      }
      sum += nearest > 0 ? nearest + kOffGoal : 0;
    }
    return sum;
  }

  std::vector<std::string> rows() const {
    std::string drawing = cells_;
    for (const int goal : goals_) drawing[goal] = drawing[goal] == '$' ? '*' : '.';
    drawing[player_] = drawing[player_] == '.' ? '+' : '@';
    return absl::StrSplit(drawing, absl::ByLength(recipe_.width));
  }

  Random& random_;
  const LevelRecipe& recipe_;
  std::array<int, 4> steps_;
  std::string cells_;  // Wall, floor or box.
  std::vector<int> goals_;
  int player_ = 0;
};

}  // namespace

absl::StatusOr<Level> random_level(Random& random, const LevelRecipe& recipe) {
  constexpr int kMostRooms = 1000;
  for (int room = 0; room < kMostRooms; ++room) {
    if (std::optional<Level> level = ReversePlay(random, recipe).run()) return *std::move(level);
  }
  return absl::InvalidArgumentError(
      "the boxes have no room to move; give a larger size, or fewer boxes or walls");
}

std::vector<Level> smaller_than(const Level& level) {
  constexpr std::size_t kMostCells = 1024;
  const int width = level.width();
  std::string cells;
  for (const absl::string_view row : absl::StrSplit(level.to_xsb(), '\n', absl::SkipEmpty())) {
    cells += std::string(row) + std::string(width - row.size(), ' ');
  }
  std::vector<Level> smaller;
  const auto offer = [&](const std::string& drawing, int columns) {
    absl::StatusOr<Level> cut = Level::from_rows(absl::StrSplit(drawing, absl::ByLength(columns)));
    if (cut.ok()) smaller.push_back(*std::move(cut));
  };
  const auto redrawn = [](std::string drawing, std::size_t cell, char symbol) {
    drawing[cell] = symbol;
    return drawing;
  };

  for (int y = 0; y < level.height(); ++y) offer(std::string(cells).erase(y * width, width), width);
  for (int x = 0; x < width; ++x) {
    std::string drawing = cells;
    for (int y = level.height() - 1; y >= 0; --y) drawing.erase(y * width + x, 1);
    offer(drawing, width - 1);
  }
  for (std::size_t cell = 0; cells.size() <= kMostCells && cell < cells.size(); ++cell) {
    if (cells[cell] == '*') offer(redrawn(cells, cell, ' '), width);
    for (std::size_t goal = 0; cells[cell] == '$' && goal < cells.size(); ++goal) {
      if (cells[goal] == '.') offer(redrawn(redrawn(cells, cell, ' '), goal, ' '), width);
    }
    if (cells[cell] == ' ' && level.cells()[cell].in_play) offer(redrawn(cells, cell, '#'), width);
  }
  return smaller;
}

}  // namespace lodestar::sokoban

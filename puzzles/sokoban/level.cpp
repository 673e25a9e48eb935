#include <algorithm>
#include <numeric>

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/sokoban/level.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::sokoban {
namespace {

absl::Status invalid(const auto&... words) {
  return absl::InvalidArgumentError(absl::StrCat(words...));
}

char symbol_of(const Level::Cell& cell, bool has_player) {
  if (cell.wall) return '#';
  if (cell.box) return cell.goal ? '*' : '$';
  if (has_player) return cell.goal ? '+' : '@';
  return cell.goal ? '.' : ' ';
}

}  // namespace

absl::StatusOr<Level> Level::from_rows(const std::vector<std::string>& rows) {
  Level level;
  absl::Status status = level.draw(rows);
  if (status.ok()) status = level.find_cells_in_play();
  if (status.ok()) status = level.check_boxes();
  if (!status.ok()) return status;
  return level;
}

absl::Status Level::draw(const std::vector<std::string>& rows) {
  std::size_t width = 0;
  for (const std::string& row : rows) width = std::max(width, row.size());
  if (width > kMaxSide || rows.size() > kMaxSide) {
    return invalid("the board is larger than the limit of ", kMaxSide, "×", kMaxSide, " cells");
  }
  width_ = static_cast<int>(width);
  cells_.resize(width * rows.size());
  for (std::size_t y = 0; y < rows.size(); ++y) {
    int cell = static_cast<int>(y * width);
    for (const char symbol : rows[y]) {
      const auto among = [&](absl::string_view set) { return absl::StrContains(set, symbol); };
      if (!among("#@+$*. -_")) {
        return invalid("unknown symbol '", absl::CHexEscape({&symbol, 1}), "' at ", place(cell),
                       "; a board is drawn with # @ + $ * . and spaces");
      }
      if (among("@+")) {
        if (player_ >= 0) return invalid("there is a second player at ", place(cell));
        player_ = cell;
      }
      cells_[cell++] = {.wall = among("#"), .goal = among(".*+"), .box = among("$*")};
    }
  }
  return player_ < 0 ? invalid("there is no player; mark one with @, or + on a goal")
                     : absl::OkStatus();
}

// Walls, and boxes on goals that walls and each other hold on both axes. Some levels use such boxes
// as part of the outer wall.
std::vector<bool> Level::fixed_cells() const {
  std::vector<bool> fixed;
  fixed.reserve(cells_.size());
  for (const Cell& cell : cells_) fixed.push_back(cell.wall || (cell.box && cell.goal));
  std::vector<int> doubtful(cells_.size());
  std::iota(doubtful.begin(), doubtful.end(), 0);
  while (!doubtful.empty()) {
    const int cell = doubtful.back();
    doubtful.pop_back();
    if (!fixed[cell] || cells_[cell].wall || on_edge(cell)) continue;
    if ((fixed[cell - 1] || fixed[cell + 1]) && (fixed[cell - width_] || fixed[cell + width_])) {
      continue;
    }
    fixed[cell] = false;
    doubtful.insert(doubtful.end(), {cell - 1, cell + 1, cell - width_, cell + width_});
  }
  return fixed;
}

absl::Status Level::find_cells_in_play() {
  const std::vector<bool> fixed = fixed_cells();
  std::vector<int> reached = flood({player_}, fixed);
  for (const int cell : reached) {
    if (on_edge(cell)) return invalid("a gap in the wall lets the player out at ", place(cell));
  }

  // Only walls make decoration. Work that fixed boxes shut off inside the walls is still to be
  // done, so it is put in play, where a search finds the level unsolvable.
  std::vector<int> edge;
  std::vector<bool> closed(cells_.size());
  for (int cell = 0; cell < std::ssize(cells_); ++cell) {
    closed[cell] = cells_[cell].wall || on_edge(cell);
    if (on_edge(cell) && !fixed[cell]) edge.push_back(cell);
  }
  for (const int outside : flood(std::move(edge), fixed)) closed[outside] = true;
  const std::vector<int> inside = flood({player_}, closed);
  const auto is_work = [&](int cell) { return cells_[cell].box != cells_[cell].goal; };
  if (std::ranges::count_if(inside, is_work) > std::ranges::count_if(reached, is_work))
    reached = inside;
  for (const int cell : reached) cells_[cell].in_play = true;
  return absl::OkStatus();
}

std::vector<int> Level::flood(std::vector<int> reached, std::vector<bool> closed) const {
  for (const int cell : reached) closed[cell] = true;
  for (std::size_t i = 0; i < reached.size(); ++i) {
    const int cell = reached[i];
    const int x = cell % width_;
    for (const int next : {x > 0 ? cell - 1 : cell, x + 1 < width_ ? cell + 1 : cell, cell - width_,
                           cell + width_}) {
      if (next < 0 || next >= std::ssize(cells_) || closed[next]) continue;
      closed[next] = true;
      reached.push_back(next);
    }
  }
  return reached;
}

absl::Status Level::check_boxes() const {
  const auto count = [&](auto test) {
    return static_cast<std::size_t>(std::ranges::count_if(cells_, test));
  };
  const std::size_t boxes = box_count();
  const std::size_t goals = count([](const Cell& cell) { return cell.in_play && cell.goal; });
  if (boxes != goals) {
    return invalid("the player can reach ", counted(boxes, "box", "boxes"), " but ",
                   counted(goals, "goal"), "; the numbers must be equal");
  }
  if (boxes > kMaxBoxes) return invalid(boxes, " boxes are more than the limit of ", kMaxBoxes);
  if (count([](const Cell& cell) { return cell.box; }) == 0) return invalid("there is no box");
  if (boxes == 0 && count([](const Cell& cell) { return cell.box != cell.goal; }) > 0) {
    return invalid("walls keep the player from every box and goal");
  }
  return absl::OkStatus();
}

std::size_t Level::box_count() const {
  return std::ranges::count_if(cells_, [](const Cell& cell) { return cell.in_play && cell.box; });
}

std::string Level::to_xsb() const {
  std::string text;
  for (int y = 0; y < height(); ++y) {
    std::string row;
    for (int cell = y * width_; cell < (y + 1) * width_; ++cell) {
      row += symbol_of(cells_[cell], cell == player_);
    }
    absl::StripTrailingAsciiWhitespace(&row);
    absl::StrAppend(&text, row.empty() ? "-" : row, "\n");  // A blank line would end the board.
  }
  return text;
}

std::string Level::place(int cell) const {
  return absl::StrCat("row ", cell / width_ + 1, ", column ", cell % width_ + 1);
}

bool Level::on_edge(int cell) const {
  const int x = cell % width_;
  const int y = cell / width_;
  return x == 0 || y == 0 || x == width_ - 1 || y == height() - 1;
}

}  // namespace lodestar::sokoban

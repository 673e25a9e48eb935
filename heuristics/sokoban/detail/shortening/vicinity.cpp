#include <algorithm>
#include <utility>

#include <absl/strings/ascii.h>

#include <lodestar/heuristics/sokoban/detail/shortening/vicinity.hpp>

namespace lodestar::sokoban::detail {

Window::Window(const Board& board, absl::string_view lurd, std::size_t skipped, std::size_t length)
    : start{board.boxes(), board.player()}, end(start) {
  for (std::size_t i = 0; i < lurd.size(); ++i) {
    const auto direction =
        static_cast<Direction>(absl::string_view("lurd").find(absl::ascii_tolower(lurd[i])));
    const bool is_push = absl::ascii_isupper(lurd[i]);
    if (is_push && pushes.size() == length) {
      is_last = false;
      end.player = pushes.back().from;
      return;
    }
    end.player = board.next(end.player, direction);
    if (!is_push) continue;
    end.move_box(end.player, board.next(end.player, direction));
    if (skipped == 0) {
      pushes.push_back({end.player, direction});
      letters = i + 1 - first_letter;
    } else if (--skipped == 0) {
      start = end;
      first_letter = i + 1;
    }
  }
  letters = lurd.size() - first_letter;
}

Vicinity::Vicinity(const Board& board, const Window& window, Leeway leeway)
    : board_(board),
      boxes_(leeway.boxes),
      occupied_(board.size()),
      is_open_(board.size(), leeway.steps == Leeway::kAnywhere ? 1 : 0) {
  Times later = ~Times();
  for (const Square box : window.start.boxes) occupied_[box] = later;
  Squares opened;
  const auto open = [&](Square square) {
    if (!board.is_dead(square) && !occupied_[square].all() &&
        std::exchange(is_open_[square], 1) == 0)
      opened.push_back(square);
  };
  for (const Push& push : window.pushes) {
    later <<= 1;
    for (const Square square : {push.from, board.end_of(push)}) {
      occupied_[square] ^= later;
      open(square);
    }
  }
  for (int step = 0; step < leeway.steps; ++step) {
    for (const Square square : std::exchange(opened, {})) {
      for (const Square neighbour : board.neighbours(square)) open(neighbour);
    }
  }
}

void Vicinity::look_at(std::span<const Square> boxes) {
  std::fill_n(within_.begin() + 1, boxes_ + 2, ~Times());
  for (const Square box : boxes) {
    if (is_open_[box] == 0) continue;
    for (std::size_t k = boxes_ + 2; k > 0; --k) {
      within_[k] &= occupied_[box];
      within_[k] |= within_[k - 1];
    }
  }
}

bool Vicinity::admits(const Push& push) const {
  const Square to = board_.end_of(push);
  if (is_open_[push.from] == 0 || is_open_[to] == 0) return false;
  const Times lacked = ~occupied_[push.from];
  return (within_[boxes_] | (within_[boxes_ + 1] & (lacked | occupied_[to])) |
          (within_[boxes_ + 2] & lacked & occupied_[to]))
      .any();
}

}  // namespace lodestar::sokoban::detail

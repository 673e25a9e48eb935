#include <algorithm>
#include <optional>
#include <utility>

#include <lodestar/heuristics/sokoban/detail/bounds/push_distances.hpp>
#include <lodestar/heuristics/sokoban/detail/shortening/tighten.hpp>

namespace lodestar::sokoban::detail {
namespace {

constexpr std::int64_t kMostSquaresVisited = 20'000'000;  // About half a second.

int pushes_in(std::span<const MacroMove> macros) {
  int pushes = 0;
  for (const MacroMove& macro : macros) pushes += macro.pushes;
  return pushes;
}

class Tightener {
 public:
  Tightener(const Board& board, std::vector<MacroMove> solution, Watchdog& watchdog)
      : board_(board), solution_(std::move(solution)), watchdog_(watchdog), finder_(board) {}

  /// Whether it saved a push.
  bool sweep() {
    const int before = pushes_in(solution_);
    Layout layout(board_, board_.boxes());
    Square player = board_.player();
    for (std::size_t i = 0; i < solution_.size() && may_go_on(); ++i) {
      while (i < solution_.size() && improve_stop(i, layout, player)) {
      }
      if (i == solution_.size()) break;
      layout.move_box(solution_[i].from, solution_[i].to);
      player = solution_[i].player;
    }
    return pushes_in(solution_) < before;
  }

  std::vector<Push> pushes() {
    std::vector<Push> pushes;
    Layout layout(board_, board_.boxes());
    Square player = board_.player();
    for (const MacroMove& macro : solution_) {
      finder_.append_pushes(*play(macro, layout, player), pushes);
    }
    return pushes;
  }

 private:
  bool may_go_on() { return work_left_ > 0 && !watchdog_.should_stop(); }

  /// Makes the shortest macro move with the same two ends, or returns null.
  const MacroMove* play(const MacroMove& wanted, Layout& layout, Square& player) {
    work_left_ -= std::int64_t(board_.size());
    finder_.look_at(layout);
    finder_.of(wanted.from, player);
    const MacroMove* found = finder_.find(wanted.to, wanted.player);
    if (found == nullptr) return nullptr;
    layout.move_box(found->from, found->to);
    player = found->player;
    return found;
  }

  /// `part` as it turns out when played, without the macro moves that are no longer needed.
  std::optional<std::vector<MacroMove>> play_all(std::span<const MacroMove> part, Layout layout,
                                                 Square player) {
    std::vector<MacroMove> played;
    for (const MacroMove& wanted : part) {
      const MacroMove* found = play(wanted, layout, player);
      if (found == nullptr && (wanted.from != wanted.to || &wanted == &part.back()))
        return std::nullopt;
      if (found != nullptr && found->pushes > 0) played.push_back(*found);
    }
    return played;
  }

  /// Looks for a better square on which to end macro move `i`, which starts from `layout`.
  bool improve_stop(std::size_t i, Layout& layout, Square player) {
    const auto first = solution_.begin() + i;
    const auto second = std::ranges::find(first + 1, solution_.end(), first->to, &MacroMove::from);
    if (second == solution_.end()) return false;
    // One macro move more, in case the second is not needed and so leaves the player elsewhere.
    const auto end = second + 1 == solution_.end() ? second + 1 : second + 2;
    std::vector<MacroMove> part(first, end);
    const int pushes = pushes_in(part);
    for (const MacroMove& stop : stops_on_the_way(*first, *second, layout, player)) {
      if (!may_go_on()) return false;
      part.front() = stop;
      part[second - first].from = stop.to;
      const auto played = play_all(part, layout, player);
      if (!played || pushes_in(*played) >= pushes) continue;
      solution_.insert(solution_.erase(first, end), played->begin(), played->end());
      return true;
    }
    return false;
  }

  /// Macro moves that could replace `first` and shorten the two, most promising first.
  std::vector<MacroMove> stops_on_the_way(const MacroMove& first, const MacroMove& second,
                                          Layout& layout, Square player) {
    const PushDistances onward(board_, std::span(&second.to, 1), {}, watchdog_);
    if (watchdog_.reached()) return {};
    finder_.look_at(layout);
    const std::span<const MacroMove> all = finder_.of(first.from, player);
    std::vector<MacroMove> stops{{first.from, first.from, player, 0}};
    stops.insert(stops.end(), all.begin(), all.end());
    const auto total = [&](const MacroMove& stop) {
      return stop.pushes + onward.row(stop.to, stop.player)[0];
    };
    std::erase_if(
        stops, [&](const MacroMove& stop) { return total(stop) >= first.pushes + second.pushes; });
    std::ranges::stable_sort(stops, {}, total);
    return stops;
  }

  const Board& board_;
  std::vector<MacroMove> solution_;
  Watchdog& watchdog_;
  MacroMoveFinder finder_;
  std::int64_t work_left_ = kMostSquaresVisited;
};

}  // namespace

std::vector<Push> tighten(const Board& board, std::vector<MacroMove> solution, Watchdog& watchdog) {
  Tightener tightener(board, std::move(solution), watchdog);
  while (tightener.sweep()) {
  }
  return tightener.pushes();
}

}  // namespace lodestar::sokoban::detail

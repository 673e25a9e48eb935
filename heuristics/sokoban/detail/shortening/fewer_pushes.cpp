#include <algorithm>
#include <random>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include <lodestar/heuristics/sokoban/detail/shortening/fewer_pushes.hpp>

namespace lodestar::sokoban::detail {
namespace {

/// A window that begins after the last push has none.
std::size_t waste_of(const Window& window, const PricedDistances& priced) {
  if (window.pushes.empty()) return 0;
  return window.pushes.size() + priced.cost(window.end.boxes, window.end.player) -
         priced.cost(window.start.boxes, window.start.player);
}

/// Uniform-cost search by waste: the pushes made, less the fall in the priced distances. All ways
/// between two positions have the same fall, so the least waste means the fewest pushes.
class WasteSearch {
 public:
  WasteSearch(const Board& board, const PricedDistances& priced, const Window& window,
              Vicinity& vicinity)
      : board_(board),
        priced_(priced),
        window_(window),
        vicinity_(vicinity),
        codes_(board.size()),
        open_(waste_of(window, priced)),
        layout_(board, {}) {
    std::ranges::generate(codes_, std::mt19937_64());
  }

  Result<Position, Push, Ticks> run(const Limits& limits) {
    Result<Position, Push, Ticks> result;
    Watchdog watchdog(limits);
    if (!open_.empty()) open_[0].push_back({0, kNone, {kWall, 0}, window_.start.player});
    for (std::size_t waste = 0; waste < open_.size(); ++waste) {
      while (!open_[waste].empty()) {
        const Arc arc = open_[waste].back();
        open_[waste].pop_back();
        if (is_closed(arc)) continue;
        if (watchdog.should_stop() || result.statistics.expanded == limits.nodes) {
          result.outcome = Outcome::limit;
          result.limit = watchdog.reached().value_or(Limit::nodes);
          return result;
        }
        close(arc);
        if (is_at_end()) return with_path(std::move(result));
        result.statistics.stored = ++result.statistics.expanded;
        result.statistics.generated += expand(waste);
      }
    }
    return result;
  }

 private:
  static constexpr std::uint32_t kNone = UINT32_MAX;

  struct Arc {
    std::uint64_t key;  // Of the boxes after it. A collision only hides a position.
    std::uint32_t parent;
    Push push;
    Square player;
  };
  struct Closed {
    Arc arc;
    std::uint32_t same_boxes;  // The one before with the same key.
  };

  bool is_closed(const Arc& arc) const {
    const auto latest = latest_.find(arc.key);
    if (latest == latest_.end()) return false;
    for (std::uint32_t id = latest->second; id != kNone; id = closed_[id].same_boxes) {
      if (regions_[id * board_.size() + arc.player]) return true;
    }
    return false;
  }

  /// Makes the position after the arc the present one.
  void close(const Arc& arc) {
    for (const Square box : position_.boxes) layout_.remove_box(box);
    if (arc.parent == kNone) {
      position_ = window_.start;
    } else {
      const std::size_t count = position_.boxes.size();
      std::copy_n(&boxes_[arc.parent * count], count, position_.boxes.begin());
      position_.move_box(arc.push.from, board_.end_of(arc.push));
      position_.player = arc.player;
    }
    layout_.forget_reach();
    for (const Square box : position_.boxes) layout_.add_box(box);

    const std::size_t first = regions_.size();
    regions_.resize(first + board_.size());
    for (const Square square : layout_.reach(arc.player)) regions_[first + square] = true;
    boxes_.insert(boxes_.end(), position_.boxes.begin(), position_.boxes.end());
    std::uint32_t& latest = latest_.try_emplace(arc.key, kNone).first->second;
    closed_.push_back({arc, std::exchange(latest, static_cast<std::uint32_t>(closed_.size()))});
  }

  bool is_at_end() const {
    return position_.boxes == window_.end.boxes &&
           (window_.is_last || layout_.is_reached(window_.end.player));
  }

  int expand(std::size_t waste) {
    const auto id = static_cast<std::uint32_t>(closed_.size() - 1);
    int children = 0;
    vicinity_.look_at(position_.boxes);
    for (const Square box : position_.boxes) {
      for (const Direction direction : kDirections) {
        const Shift shift = board_.shift(box, direction);
        if (!layout_.allows(shift)) continue;
        const std::size_t total =
            waste + 1 + priced_.cost(shift.box, box) - priced_.cost(box, shift.stand);
        if (total >= open_.size() || !vicinity_.admits({box, direction})) continue;
        if (layout_.freezes(box, shift.box)) continue;
        const std::uint64_t key = closed_[id].arc.key ^ codes_[box] ^ codes_[shift.box];
        open_[total].push_back({key, id, {box, direction}, box});
        ++children;
      }
    }
    return children;
  }

  Result<Position, Push, Ticks> with_path(Result<Position, Push, Ticks> result) const {
    for (Arc arc = closed_.back().arc; arc.parent != kNone; arc = closed_[arc.parent].arc)
      result.moves.push_back(arc.push);
    std::ranges::reverse(result.moves);
    result.cost = std::ssize(result.moves);
    result.outcome = Outcome::solved;
    return result;
  }

  const Board& board_;
  const PricedDistances& priced_;
  const Window& window_;
  Vicinity& vicinity_;
  std::vector<std::uint64_t> codes_;    // By square, for Zobrist hashing.
  std::vector<std::vector<Arc>> open_;  // By waste, which must be less than the window's own.

  std::vector<Closed> closed_;
  Squares boxes_;              // Those of each closed position.
  std::vector<bool> regions_;  // The player's in each, by square.
  boost::unordered_flat_map<std::uint64_t, std::uint32_t> latest_;

  Position position_;
  Layout layout_;
};

}  // namespace

Result<Position, Push, Ticks> find_fewer_pushes(const Board& board, const PricedDistances& priced,
                                                const Window& window, Vicinity& vicinity,
                                                const Limits& limits) {
  return WasteSearch(board, priced, window, vicinity).run(limits);
}

}  // namespace lodestar::sokoban::detail

#include <algorithm>
#include <array>
#include <random>
#include <utility>
#include <vector>

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include <lodestar/heuristics/sokoban/detail/shortening/fewer_pushes.hpp>
#include <lodestar/solver/astar.hpp>

namespace lodestar::sokoban::detail {
namespace {

/// A position, as a push from one that has been expanded.
struct Arrival {
  std::uint64_t key = 0;  ///< Of its boxes. A collision only hides a position.
  NodeId parent = kNoNode;
  Push push{};
  std::int32_t waste = 0;

  bool operator==(const Arrival&) const = default;
  template <typename H>
  friend H AbslHashValue(H hash, const Arrival& arrival) {
    return H::combine(std::move(hash), arrival.key);
  }
};

/// The positions that have been expanded, each with the region in which the player can walk.
class ExpandedPositions {
 public:
  ExpandedPositions(const Board& board, const Position& start)
      : board_(board), start_(start), layout_(board, {}) {}

  bool contains(const Arrival& arrival) const {
    const auto latest = latest_.find(arrival.key);
    if (latest == latest_.end()) return false;
    for (NodeId id = latest->second; id != kNoNode; id = same_key_[id]) {
      if (regions_[id * board_.size() + arrival.push.from]) return true;
    }
    return false;
  }

  void spell_out(const Arrival& arrival, Position& position) const {
    position = start_;
    if (arrival.parent == kNoNode) return;
    const std::size_t count = start_.boxes.size();
    std::copy_n(&boxes_[arrival.parent * count], count, position.boxes.begin());
    position.move_box(arrival.push.from, board_.end_of(arrival.push));
    position.player = arrival.push.from;
  }

  /// Returns its number.
  NodeId add(const Arrival& arrival) {
    for (const Square box : newest_.boxes) layout_.remove_box(box);
    spell_out(arrival, newest_);
    layout_.forget_reach();
    for (const Square box : newest_.boxes) layout_.add_box(box);

    const auto id = static_cast<NodeId>(same_key_.size());
    const std::size_t first = regions_.size();
    regions_.resize(first + board_.size());
    for (const Square square : layout_.reach(newest_.player)) regions_[first + square] = true;
    boxes_.insert(boxes_.end(), newest_.boxes.begin(), newest_.boxes.end());
    same_key_.push_back(std::exchange(latest_.try_emplace(arrival.key, kNoNode).first->second, id));
    return id;
  }

  // Of the one that was added last.
  const Squares& boxes() const { return newest_.boxes; }
  Layout& layout() { return layout_; }

 private:
  const Board& board_;
  const Position& start_;
  Squares boxes_;                 // Those of each position.
  std::vector<bool> regions_;     // The player's in each, by square.
  std::vector<NodeId> same_key_;  // For each, the one before it with its key.
  boost::unordered_flat_map<std::uint64_t, NodeId> latest_;
  Position newest_;
  Layout layout_;
};

/// The ways between the ends of a window that waste less than the window does. A push wastes 1,
/// less the fall in the priced distances. All ways between two positions have the same fall, so the
/// least waste means the fewest pushes.
class WastePuzzle {
 public:
  using State = Arrival;
  using Move = NoMove;
  using Cost = std::int32_t;

  WastePuzzle(const Board& board, const PricedDistances& priced, const Window& window,
              Vicinity& vicinity, ExpandedPositions& expanded)
      : board_(board),
        priced_(priced),
        window_(window),
        vicinity_(vicinity),
        expanded_(expanded),
        codes_(board.size()),
        own_waste_(std::ssize(window.pushes) + priced.cost(window.end.boxes, window.end.player) -
                   priced.cost(window.start.boxes, window.start.player)) {
    std::ranges::generate(codes_, std::mt19937_64());
    for (const Push& push : window.pushes) end_key_ ^= code_of(push);
  }

  /// A window that begins after the last push has no waste.
  bool is_unsolvable() const { return window_.pushes.empty() || own_waste_ == 0; }

  static std::array<Arrival, 1> starts() { return {}; }

  bool is_goal(const Arrival& arrival) const { return arrival.key == end_key_ && is_end(arrival); }

  void successors(const Arrival& arrival, auto&& emit) const {
    for (const Arrival& child : expand(arrival)) emit(child, Move{}, child.waste - arrival.waste);
  }

 private:
  // Inlined into A*'s loop, these two would only slow it down.

  [[gnu::noinline]] bool is_end(const Arrival& arrival) const {
    Position position;
    expanded_.spell_out(arrival, position);
    Layout layout(board_, position.boxes);
    layout.reach(position.player);
    return position.boxes == window_.end.boxes &&
           (window_.is_last || layout.is_reached(window_.end.player));
  }

  [[gnu::noinline]] boost::container::small_vector<Arrival, 16> expand(Arrival arrival) const {
    boost::container::small_vector<Arrival, 16> children;
    const NodeId id = expanded_.add(arrival);
    Layout& layout = expanded_.layout();
    vicinity_.look_at(expanded_.boxes());
    for (const Square box : expanded_.boxes()) {
      for (const Direction direction : kDirections) {
        const Shift shift = board_.shift(box, direction, Play::forward);
        if (!layout.allows(shift)) continue;
        const Cost waste =
            arrival.waste + 1 + priced_.cost(shift.box, box) - priced_.cost(box, shift.stand);
        const Push push{box, direction};
        if (waste >= own_waste_ || !vicinity_.admits(push)) continue;
        if (layout.freezes(box, shift.box)) continue;
        children.push_back({arrival.key ^ code_of(push), id, push, waste});
      }
    }
    return children;
  }

  std::uint64_t code_of(const Push& push) const {
    return codes_[push.from] ^ codes_[board_.next(push.from, push.direction)];
  }

  const Board& board_;
  const PricedDistances& priced_;
  const Window& window_;
  Vicinity& vicinity_;
  ExpandedPositions& expanded_;
  std::vector<std::uint64_t> codes_;  // By square, for Zobrist hashing.
  std::int64_t own_waste_;
  std::uint64_t end_key_ = 0;
};

/// Takes every arrival as new, since the player's region is not yet known.
struct ArrivalStore {
  std::vector<std::pair<Arrival, Node<WastePuzzle>>> items;

  void reset(const WastePuzzle& /*puzzle*/, Watchdog& /*watchdog*/) { items.clear(); }
  Interned intern(const Arrival& arrival) {
    items.push_back({arrival, {}});
    return {static_cast<NodeId>(items.size() - 1), true};
  }
  Node<WastePuzzle>& node(NodeId id) { return items[id].second; }
  Arrival state(NodeId id) const { return items[id].first; }
};

/// Drops an arrival when its turn comes, if its position has been expanded by then.
struct ArrivalQueue : OpenList<> {
  const ArrivalStore& store;
  const ExpandedPositions& expanded;

  NodeId pop(auto&& /*is_current*/) {
    return OpenList::pop([&](NodeId id, Ticks) { return !expanded.contains(store.state(id)); });
  }
};

}  // namespace

absl::StatusOr<Result<Position, Push, Ticks>> find_fewer_pushes(const Board& board,
                                                                const PricedDistances& priced,
                                                                const Window& window,
                                                                Vicinity& vicinity,
                                                                const Limits& limits) {
  ExpandedPositions expanded(board, window.start);
  ArrivalStore store;
  Workspace<WastePuzzle, ArrivalStore&, ArrivalQueue> workspace{store, {{}, store, expanded}};
  const auto found = astar(WastePuzzle(board, priced, window, vicinity, expanded), ZeroHeuristic{},
                           {.limits = limits}, NoObserver{}, workspace);
  if (!found.ok()) return found.status();
  Result<Position, Push, Ticks> result{{}, found->outcome, found->limit};
  result.statistics = found->statistics;
  for (std::size_t i = 1; i < found->states.size(); ++i)
    result.moves.push_back(found->states[i].push);
  result.cost = std::ssize(result.moves);
  return result;
}

}  // namespace lodestar::sokoban::detail

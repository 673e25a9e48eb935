#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <absl/status/statusor.h>

#include <lodestar/heuristics/tiles/detail/pattern_table.hpp>
#include <lodestar/heuristics/tiles/partition.hpp>
#include <lodestar/puzzles/tiles/puzzle.hpp>
#include <lodestar/solver/detail/instructions.hpp>
#include <lodestar/solver/heuristic.hpp>

namespace lodestar::tiles {

struct PdbOptions {
  Limits limits;
  /// Where tables are looked for and kept. With none they are built.
  TableStore* store = nullptr;
  /// One bit an entry even for small tables, which then build sooner. It suits IDA*, which goes
  /// from parent to child; a state on its own takes about a hundred times as long to look up.
  bool is_compact = false;
  /// Without it the value is the plain sum.
  bool uses_mirror = true;
};

/// The sum of zero-aware pattern databases over a partition of the tiles. A move is charged to one
/// group only, so the sum is consistent. Copies share the tables.
///
/// Where a mirror leaves the blank's home in place, the partition's image in it has the same
/// tables, and the larger of the two sums is taken.
class AdditivePdb {
  static constexpr int kViews = 2;

  /// A group's tiles in the state in hand.
  struct GroupState {
    detail::CellSet occupied = 0;
    std::uint32_t order = 0;
    int distance = 0;
  };

 public:
  static constexpr int kMaxCells = 64;
  static constexpr int kMaxGroupSize = detail::Orders::kMaxTiles;

  struct Memo {
    std::vector<GroupState> groups;
    std::array<int, kViews> sums{};
  };
  struct Probe {
    struct Change {
      GroupState standing;
      [[no_unique_address]] detail::PatternTable::Entry entry;
      std::int16_t group;
      int sum;
    };
    std::array<Change, kViews> views;
  };

  /// With the `default_partition`.
  static absl::StatusOr<AdditivePdb> build(const Board& goal, const Limits& limits = {});
  /// Refuses an unsound partition, and a board or a group past the sizes above.
  static absl::StatusOr<AdditivePdb> build(const Board& goal, const Partition& partition,
                                           const PdbOptions& options);

  /// What `build` would refuse, or else about the most memory that it takes. It answers at once.
  static absl::StatusOr<double> bytes_needed(const Board& goal, const Partition& partition,
                                             bool is_compact);

  /// In the tables of all the groups.
  std::size_t entries() const;

  int operator()(const auto& position) const {
    Memo memo;
    return evaluate(position, memo);
  }
  static constexpr Declaration declaration() { return kConsistent; }

  int evaluate(const auto& position, Memo& memo) const {
    memo.groups.clear();
    memo.sums = {};
    for (const Group& group : groups_) {
      const auto placement = group.table.place(
          [&](int cell) { return group.slots[position.tile(group.board_cells[cell])]; });
      const int distance = group.table.distance(placement, group.cells[position.blank()]);
      memo.groups.push_back({placement.occupied, placement.order, distance});
      memo.sums[group.view] += distance;
    }
    return std::max(memo.sums[0], memo.sums[1]);
  }

  int advance(const Memo& parent, Direction move, const auto& child, Memo& memo) const {
    Probe probe;
    follow(parent, offsets_.slide_that_made(child, move), probe);
    const int value = read(parent, probe);
    memo = parent;
    exchange(memo, probe);
    return value;
  }

  void probe(const Memo& memo, const auto& parent, Direction move, Probe& probe) const {
    follow(memo, offsets_.slide_from(parent, move), probe);
  }

  int read(const Memo& memo, Probe& probe) const {
    for (int view = 0; view < kViews; ++view) {
      Probe::Change& change = probe.views[view];
      change.sum = memo.sums[view];
      if (change.group == kNoGroup) continue;
      const int step = change.entry.change(change.standing.distance);
      change.standing.distance += step;
      change.sum += step;
    }
    return std::max(probe.views[0].sum, probe.views[1].sum);
  }

  static void exchange(Memo& memo, Probe& probe) {
    for (int view = 0; view < kViews; ++view) {
      Probe::Change& change = probe.views[view];
      if (change.group == kNoGroup) continue;
      std::swap(memo.groups[change.group], change.standing);
      std::swap(memo.sums[view], change.sum);
    }
  }

 private:
  static constexpr std::int16_t kNoGroup = -1;

  struct Group {
    detail::PatternTable table;
    int view;
    std::array<std::uint8_t, kMaxCells> cells;        // The table's, by the board's.
    std::array<std::uint8_t, kMaxCells> board_cells;  // The other way.
    std::array<std::int8_t, kMaxCells> slots;         // By tile; -1 for others.
  };

  explicit AdditivePdb(const Board& goal);

  void add_group(const Board& goal, const std::vector<Tile>& tiles, int view,
                 const std::vector<int>& cells, detail::PatternTable table);

  void follow(const Memo& memo, Slide slide, Probe& probe) const {
    for (int view = 0; view < kViews; ++view) {
      Probe::Change& change = probe.views[view];
      change.group = group_of_[slide.tile][view];
      if (change.group == kNoGroup) continue;
      const Group& group = groups_[change.group];
      const GroupState& before = memo.groups[change.group];
      const int from = group.cells[slide.from];
      const auto after =
          group.table.after({before.occupied, before.order}, from, group.cells[slide.to]);
      change.standing = {after.occupied, after.order, before.distance};
      change.entry = group.table.entry(after, from);
      lodestar::detail::prefetch_address(change.entry.byte);
    }
  }

  Offsets offsets_;
  std::vector<Group> groups_;
  std::array<std::array<std::int16_t, kViews>, kMaxCells> group_of_;  // By tile.
};

}  // namespace lodestar::tiles

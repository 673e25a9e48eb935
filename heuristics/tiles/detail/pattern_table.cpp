#include <algorithm>
#include <utility>

#include <lodestar/heuristics/tiles/detail/pattern_table.hpp>

namespace lodestar::tiles::detail {
namespace {

constexpr std::uint8_t kUnreached = 255;

}  // namespace

PatternTable::PatternTable(Pattern pattern) : pattern_(std::move(pattern)) {
  for (int from = 0; from < pattern_.tile_count(); ++from) {
    for (int to = 0; to < pattern_.tile_count(); ++to) {
      for (std::uint32_t order = 0; order < pattern_.orders(); ++order) {
        reorderings_.push_back(pattern_.reorder(order, from, to));
      }
    }
  }
}

absl::StatusOr<PatternTable> PatternTable::build(const Board& goal, std::span<const Tile> tiles,
                                                 const Limits& limits) {
  Watchdog watchdog(limits);
  if (watchdog.should_stop()) return watchdog.status();
  PatternTable table{Pattern(goal, tiles)};
  if (absl::Status status = table.fill(watchdog); !status.ok()) return status;
  return table;
}

// Breadth-first from the goal, with the table as its own queue. The k! entries of a zone lie
// together and all have the same shifts, so a zone's share of a layer is expanded within a few
// kilobytes, where a search by single states would miss the cache at every step.
absl::Status PatternTable::fill(Watchdog& watchdog) {
  if (!watchdog.allows(pattern_.size())) return watchdog.status();
  std::fill_n(entries_.extend(pattern_.size()), pattern_.size(), kUnreached);
  const std::size_t orders = pattern_.orders();
  const std::size_t goal = pattern_.goals()[0];
  entries_[goal] = 0;

  std::vector<std::uint16_t> layer(orders + 1);
  std::vector<bool> entered(pattern_.size() / orders);  // Zones that may hold part of the layer.
  entered[goal / orders] = true;
  for (std::uint8_t depth = 0; depth < kUnreached && std::ranges::count(entered, true) > 0;
       ++depth) {
    const auto zones = std::exchange(entered, std::vector<bool>(entered.size()));
    const auto next_depth = static_cast<std::uint8_t>(depth + 1);
    for (std::size_t zone = 0; zone < zones.size(); ++zone) {
      if (!zones[zone]) continue;
      if (watchdog.should_stop()) return watchdog.status();
      const std::uint8_t* row = &entries_[zone * orders];
      std::size_t count = 0;
      for (std::size_t order = 0; order < orders; ++order) {
        layer[count] = static_cast<std::uint16_t>(order);
        count += static_cast<std::size_t>(row[order] == depth);
      }
      if (count == 0) continue;
      for (const Pattern::Shift& shift : pattern_.shifts(zone)) {
        std::uint8_t* target = &entries_[shift.zone * orders];
        const std::uint16_t* reordered = reordering(shift.from_place, shift.to_place);
        for (const std::uint16_t order : std::span(layer).first(count)) {
          std::uint8_t& entry = target[reordered[order]];
          entry = std::min(entry, next_depth);
        }
        entered[shift.zone] = true;
      }
    }
  }
  return absl::OkStatus();
}

}  // namespace lodestar::tiles::detail

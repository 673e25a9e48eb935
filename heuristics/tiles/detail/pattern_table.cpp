#include <optional>
#include <utility>

#include <absl/strings/str_cat.h>

#include <lodestar/heuristics/tiles/detail/pattern_table.hpp>
#include <lodestar/heuristics/tiles/detail/table_builder.hpp>
#include <lodestar/heuristics/tiles/partition.hpp>

namespace lodestar::tiles::detail {

bool Pattern::is_small() const { return tile_count() <= largest_small_group(rows * columns); }

std::string Pattern::description() const {
  std::string text = absl::StrCat("tiles ", rows, "x", columns, ", cells");
  for_each_cell(homes, [&](int cell) { absl::StrAppend(&text, " ", cell); });
  return absl::StrCat(text, ", blank ", blank);
}

PatternTable::PatternTable(const Pattern& pattern, Zones zones, Orders orders)
    : row_bytes_(orders.size() / 8),
      orders_(std::move(orders)),
      zones_(std::move(zones)),
      tile_count_(pattern.tile_count()),
      homes_(pattern.homes) {
  for_each_cell(pattern.frame().all(), [&](int cell) {
    if ((cell / pattern.columns + cell % pattern.columns) % 2 == 0) black_ |= only(cell);
  });
}

absl::StatusOr<PatternTable> PatternTable::build(const Pattern& pattern, Zones zones, Orders orders,
                                                 bool with_halves, TableStore* store,
                                                 const Limits& limits) {
  const std::size_t bit_bytes = zones.size() * orders.size() / 8;
  const TableRequest request{
      .description = pattern.description() + (with_halves ? ", with halves" : ""),
      .bytes = bit_bytes * (with_halves ? 9 : 1),
      .is_slow_to_build = !pattern.is_small(),
      .build = [&](const Limits& within) {
        return find_distances(zones, orders, zones.find(pattern.homes, pattern.blank), with_halves,
                              within);
      }};
  absl::StatusOr<TableBytes> bytes =
      store != nullptr ? store->fetch(request, limits) : request.build(limits);
  if (!bytes.ok()) return bytes.status();
  PatternTable table(pattern, std::move(zones), std::move(orders));
  table.bytes_ = *std::move(bytes);
  if (with_halves) table.halves_ = &table.bytes_[bit_bytes];
  return table;
}

std::size_t PatternTable::entries() const {
  std::size_t entries = zones_.size();
  for (int tiles = 2; tiles <= tile_count_; ++tiles) entries *= tiles;
  return entries;
}

// An entry that cannot be reached holds 0, and so counts as 0 or 1: whichever has its parity.
int PatternTable::distance(Placement placement, int blank) const {
  std::uint32_t zone = zones_.find(placement.occupied, blank);
  std::uint32_t order = placement.order;
  const int parity = std::popcount((placement.occupied ^ homes_) & black_) % 2;
  if (halves_ != nullptr) return 2 * halves_[zone * row_bytes_ * 8 + order] + parity;

  const int low_bits = 2 * entry(zone, order).value() + parity;
  for (int steps = 0;; ++steps) {
    std::optional<Zones::Shift> nearer;
    zones_.for_each_shift(zone, [&](Zones::Shift shift) {
      const std::uint32_t shifted = orders_.after(order, shift.from_place, shift.to_place);
      if (entry(shift.zone, shifted).change(low_bits - steps) < 0) nearer = shift;
    });
    if (!nearer) return steps;
    zone = nearer->zone;
    order = orders_.after(order, nearer->from_place, nearer->to_place);
  }
}

}  // namespace lodestar::tiles::detail

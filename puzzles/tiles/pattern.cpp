#include <algorithm>
#include <array>
#include <numeric>

#include <lodestar/puzzles/tiles/pattern.hpp>
#include <lodestar/puzzles/tiles/position.hpp>

namespace lodestar::tiles {
namespace {

constexpr CellSet only(int cell) { return CellSet{1} << cell; }

void for_each_cell(CellSet cells, auto&& visit) {
  for (; cells != 0; cells &= cells - 1) visit(std::countr_zero(cells));
}

/// Visits every set of `count` more cells below `end`, in rising order of their bit patterns.
void for_each_subset(int count, int end, CellSet chosen,
                     const std::function<void(CellSet)>& visit) {
  if (count == 0) return visit(chosen);
  for (int top = count - 1; top < end; ++top) {
    for_each_subset(count - 1, top, chosen | only(top), visit);
  }
}

}  // namespace

Pattern::Pattern(const Board& goal, std::span<const Tile> tiles)
    : cells_(goal.cells()),
      tile_count_(static_cast<int>(tiles.size())),
      slots_(cells_, -1),
      neighbours_(cells_),
      binomials_(tile_count_ * cells_) {
  for (int slot = 0; const Tile tile : goal.tiles) {
    if (std::ranges::count(tiles, tile) == 0) continue;
    slots_[tile] = slot++;
    orders_ *= slot;
  }
  for (int cell = 0; cell < cells_; ++cell) {
    for (int other = 0; other < cells_; ++other) {
      if (goal.distance(cell, other) == 1) neighbours_[cell] |= only(other);
    }
    for (int i = 0; i < tile_count_ && cell > 0; ++i) {
      const int above = i * cells_ + cell - 1;
      binomials_[above + 1] = binomials_[above] + (i == 0 ? 1 : binomials_[above - cells_]);
    }
  }
  for_each_subset(tile_count_, cells_, 0, [this](CellSet occupied) { add_zones(occupied); });
  goal_index_ = index(LargePosition(goal));
}

void Pattern::add_zones(CellSet occupied) {
  const std::size_t row = zone_of_.size();
  zone_of_.resize(row + cells_);
  for (CellSet free = ~CellSet{0} >> (64 - cells_) & ~occupied; free != 0;) {
    CellSet region = 0;
    for (CellSet edge = only(std::countr_zero(free)); edge != 0;) {
      const int cell = std::countr_zero(edge);
      zone_of_[row + cell] = static_cast<std::uint32_t>(zones_.size());
      region |= only(cell);
      edge = (edge | neighbours_[cell]) & free & ~region;
    }
    zones_.push_back({occupied, region});
    free &= ~region;
  }
}

std::vector<Pattern::Shift> Pattern::shifts(std::size_t zone) const {
  const Zone& here = zones_[zone];
  std::vector<Shift> shifts;
  for_each_cell(here.occupied, [&](int from) {
    for_each_cell(neighbours_[from] & here.region, [&](int to) {
      const CellSet others = here.occupied ^ only(from);
      shifts.push_back({zone_of_[rank(others | only(to)) * cells_ + from], place_of(others, from),
                        place_of(others, to)});
    });
  });
  return shifts;
}

std::uint32_t Pattern::reorder(std::uint32_t order, int from_place, int to_place) const {
  // An order's digits, in the factorial base, count the smaller slots that come later.
  std::array<int, kMaxTiles> sequence{};
  for (int place = tile_count_ - 1; place >= 0; --place) {
    sequence[place] = static_cast<int>(order % (tile_count_ - place));
    order /= tile_count_ - place;
    for (int later = place + 1; later < tile_count_; ++later) {
      sequence[later] += static_cast<int>(sequence[later] >= sequence[place]);
    }
  }
  for (int place = from_place, step = to_place > from_place ? 1 : -1; place != to_place;
       place += step) {
    std::swap(sequence[place], sequence[place + step]);
  }
  for (int place = 0; place < tile_count_; ++place) {
    order *= tile_count_ - place;
    for (int later = place + 1; later < tile_count_; ++later) {
      order += static_cast<int>(sequence[later] < sequence[place]);
    }
  }
  return order;
}

// Every slide can be undone, so the predecessors are the successors.
void Pattern::predecessors(std::size_t index,
                           const std::function<void(std::size_t, Ticks)>& emit) const {
  const auto order = static_cast<std::uint32_t>(index % orders_);
  for (const Shift& shift : shifts(index / orders_)) {
    emit(shift.zone * orders_ + reorder(order, shift.from_place, shift.to_place), 1);
  }
}

}  // namespace lodestar::tiles

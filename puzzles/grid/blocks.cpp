#include <algorithm>
#include <limits>

#include <lodestar/puzzles/grid/blocks.hpp>

namespace lodestar::grid {

absl::StatusOr<Blocks> Blocks::build(const Grid& grid, int k, const Limits& limits) {
  Watchdog watchdog(limits);
  if (!watchdog.allows(grid.size() * (8 + 80 / k))) return watchdog.status();
  Blocks blocks;
  for (const Cell cell : blocks.number_pieces(grid, k, watchdog)) {
    if (watchdog.should_stop()) break;
    blocks.add_crossings_into(grid, cell);
  }
  if (watchdog.reached()) return watchdog.status();
  blocks.first_crossing_.push_back(blocks.crossings_.size());
  return blocks;
}

std::vector<Cell> Blocks::number_pieces(const Grid& grid, int k, Watchdog& watchdog) {
  piece_of_.assign(grid.size(), kNoNode);
  const auto block_of = [&](Cell cell) {
    return Point{grid.point(cell).x / k, grid.point(cell).y / k};
  };
  std::vector<Cell> cells;
  NodeId pieces = 0;
  for (Cell seed = 0; seed < grid.size() && !watchdog.reached(); ++seed) {
    if (!grid.is_open(seed) || piece_of_[seed] != kNoNode) continue;
    const Point block = block_of(seed);
    piece_of_[seed] = pieces;
    cells.push_back(seed);
    for (std::size_t i = cells.size() - 1; i < cells.size() && !watchdog.should_stop(); ++i) {
      grid.arcs_from(cells[i], [&](Cell next, Ticks /*cost*/) {
        if (piece_of_[next] != kNoNode || block_of(next) != block) return;
        piece_of_[next] = pieces;
        cells.push_back(next);
      });
    }
    ++pieces;
  }
  return cells;
}

void Blocks::add_crossings_into(const Grid& grid, Cell cell) {
  if (piece_of_[cell] == first_crossing_.size()) first_crossing_.push_back(crossings_.size());
  grid.arcs_to(cell, [&](Cell earlier, Ticks ticks) {
    // An abstract arc may cost less than the real one.
    const Ticks capped = std::min<Ticks>(ticks, std::numeric_limits<std::int32_t>::max());
    const Crossing crossing{piece_of_[earlier], static_cast<std::int32_t>(capped)};
    if (crossing.from == piece_of_[cell]) return;
    const auto known = std::span(crossings_).subspan(first_crossing_.back());
    const auto same = std::ranges::find(known, crossing.from, &Crossing::from);
    if (same == known.end()) {
      crossings_.push_back(crossing);
    } else {
      same->cost = std::min(same->cost, crossing.cost);
    }
  });
}

Blocks::Toward Blocks::toward(const Route& route) const {
  Toward abstraction{this, {}};
  for (const Cell goal : route.goals()) abstraction.goal_pieces.push_back(piece_of_[goal]);
  return abstraction;
}

}  // namespace lodestar::grid

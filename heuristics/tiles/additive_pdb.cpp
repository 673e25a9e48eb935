#include <absl/strings/str_cat.h>

#include <lodestar/heuristics/tiles/additive_pdb.hpp>
#include <lodestar/heuristics/tiles/detail/partition.hpp>

namespace lodestar::tiles {

AdditivePdb::AdditivePdb(const Board& goal) : offsets_(goal.columns), pattern_of_(goal.cells()) {
  const std::vector<int> home = goal.cells_by_tile();
  const auto add_view = [&](auto&& image_of) {
    View& view = views_.emplace_back();
    for (int i = 0; i < goal.cells(); ++i) {
      view.cells.push_back(image_of(i));
      view.tiles.push_back(goal.tiles[image_of(home[i])]);
    }
  };
  const auto reflect = [side = goal.columns](int cell) { return cell % side * side + cell / side; };
  add_view([](int cell) { return cell; });
  if (goal.rows == goal.columns && reflect(home[kBlank]) == home[kBlank]) add_view(reflect);
}

absl::StatusOr<AdditivePdb> AdditivePdb::build(const Board& goal, const Limits& limits) {
  if (goal.cells() > Pattern::kMaxBoardCells) {
    return absl::InvalidArgumentError(absl::StrCat(
        "pdb is limited to boards of ", Pattern::kMaxBoardCells, " cells; use linear-conflict"));
  }
  AdditivePdb pdb(goal);
  std::vector<detail::PatternTable> tables;
  for (const std::vector<Tile>& tiles : detail::default_partition(goal)) {
    for (const Tile tile : tiles) pdb.pattern_of_[tile] = static_cast<int>(tables.size());
    absl::StatusOr<detail::PatternTable> table = detail::PatternTable::build(goal, tiles, limits);
    if (!table.ok()) return table.status();
    tables.push_back(*std::move(table));
  }
  pdb.tables_ = std::make_shared<std::vector<detail::PatternTable>>(std::move(tables));
  return pdb;
}

}  // namespace lodestar::tiles

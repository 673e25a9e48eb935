#include <lodestar/puzzles/sokoban/replay.hpp>

#include "tests/fuzz/fuzz.hpp"

void lodestar::test::fuzz(const Source& source) {
  static const sokoban::Level kLevel =
      sokoban::Level::from_rows({"#**####", "#     #", "# $@$ #", "# . . #", "#######"}).value();
  const auto moves = sokoban::read_moves(source.text(), kLevel);
  if (!moves.ok()) return;
  const Replay replay = sokoban::replay(kLevel, sokoban::Metric::moves, *moves);
  require(static_cast<std::size_t>(replay.cost) == replay.bad_move.value_or(moves->size() + 1) - 1,
          "each legal move costs 1");
}

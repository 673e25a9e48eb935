#include <lodestar/puzzles/sokoban/detail/slc.hpp>

#include "tests/fuzz/fuzz.hpp"

void lodestar::test::fuzz(const Source& source) {
  const auto levels = sokoban::detail::list_slc_levels(source);
  if (!levels.ok()) return;
  for (const sokoban::detail::WrittenLevel& written : *levels) {
    const absl::StatusOr<sokoban::Level> level = written.draw(source);
    require(!level.ok() || level->cells().at(level->player()).in_play, "the player is in play");
  }
}

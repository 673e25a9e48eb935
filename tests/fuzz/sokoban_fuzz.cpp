#include <lodestar/puzzles/sokoban/detail/collection.hpp>
#include <lodestar/puzzles/sokoban/reader.hpp>

#include "tests/fuzz/fuzz.hpp"

void lodestar::test::fuzz(const Source& source) {
  sokoban::looks_like_levels(source);
  const auto levels = sokoban::detail::list_levels(source);
  if (!levels.ok()) return;
  for (const sokoban::detail::WrittenLevel& written : *levels) {
    const absl::StatusOr<sokoban::Level> level = written.draw(source);
    if (!level.ok()) continue;
    const Source saved("again", sokoban::detail::write_sok(written));
    const auto again = sokoban::detail::list_levels(saved);
    require(again.ok() && again->size() == 1, "a written level is one level");
    const absl::StatusOr<sokoban::Level> redrawn = again->at(0).draw(saved);
    require(redrawn.ok() && redrawn->box_count() == level->box_count(), "with the same boxes");
    require(again->at(0).solutions.size() == written.solutions.size(), "and as many solutions");
  }
}

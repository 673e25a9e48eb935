#include <lodestar/puzzles/sokoban/detail/collection.hpp>
#include <lodestar/puzzles/sokoban/detail/collection_edits.hpp>
#include <lodestar/puzzles/sokoban/detail/own_symbols.hpp>
#include <lodestar/puzzles/sokoban/reader.hpp>

#include "tests/fuzz/fuzz.hpp"

void lodestar::test::fuzz(const Source& source) {
  sokoban::looks_like_levels(source);
  sokoban::detail::symbols_to_name(source);
  const char* own = "wall=X,wall=1,floor=0,player=4,box=2,box=J,goal=3";
  const auto levels = sokoban::detail::list_levels(
      source, source.text().size() % 4 == 0 ? *detail::parse_symbols(own) : detail::Symbols{});
  if (!levels.ok()) return;
  const auto edited =
      sokoban::detail::insert_solutions(source, "again", {{levels->size() - 1, "R"}});
  require(!edited || edited->size() > source.text().size(), "a solution only adds text");
  for (const sokoban::detail::WrittenLevel& written : *levels) {
    const absl::StatusOr<sokoban::Level> level = written.draw(source);
    if (!level.ok()) continue;
    require(written.stored_solutions().size() >= written.solutions.size(), "no solution is lost");
    const Source saved("again", sokoban::detail::write_sok(written));
    const auto again = sokoban::detail::list_levels(saved);
    require(again.ok() && again->size() == 1, "a written level is one level");
    const absl::StatusOr<sokoban::Level> redrawn = again->at(0).draw(saved);
    require(redrawn.ok() && redrawn->box_count() == level->box_count(), "with the same boxes");
    require(again->at(0).solutions.size() == written.solutions.size(), "and as many solutions");
  }
}


#include <absl/strings/numbers.h>

#include <lodestar/engine/kinds/sokoban/sokoban.hpp>
#include <lodestar/heuristics/sokoban/manhattan.hpp>
#include <lodestar/heuristics/sokoban/matching.hpp>
#include <lodestar/heuristics/sokoban/pattern_database.hpp>

namespace lodestar::engine::detail {
namespace {

using LevelHeuristic = absl::StatusOr<AnyHeuristic<sokoban::Puzzle>>;

LevelHeuristic box_groups(const sokoban::Puzzle& puzzle, const Expression& call,
                          const Limits& limits) {
  using sokoban::PatternDatabase;
  std::size_t boxes =
      PatternDatabase::boxes_within(puzzle, PatternDatabase::kDefaultEffort, limits);
  if (call.argument && !absl::SimpleAtoi(*call.argument, &boxes))
    return absl::InvalidArgumentError("pdb takes a number of boxes, as in pdb(3)");
  return LevelHeuristic(PatternDatabase::create(puzzle, boxes, limits));
}

}  // namespace

const std::vector<LevelHeuristicRow>& level_heuristics() {
  static const std::vector<LevelHeuristicRow> kRows = {
      {{"manhattan", "Each box's rows and columns to the nearest goal",
        guarantee_text<sokoban::Manhattan>()},
       false,
       [](const sokoban::Puzzle& puzzle, const Expression& /*call*/, const Limits& /*limits*/) {
         return LevelHeuristic(sokoban::Manhattan(puzzle));
       }},
      {{"matching", "The fewest pushes if each box moves alone, to a goal of its own",
        guarantee_text(sokoban::detail::matching_declaration({}))},
       true,
       [](const sokoban::Puzzle& puzzle, const Expression& /*call*/, const Limits& limits) {
         return LevelHeuristic(sokoban::Matching::create(puzzle, limits));
       }},
      {{"pdb", "Matching, raised by exact costs of groups of up to K boxes",
        guarantee_text<sokoban::PatternDatabase>(), "K"},
       true,
       box_groups}};
  return kRows;
}

}  // namespace lodestar::engine::detail

#include <algorithm>
#include <map>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include <lodestar/puzzles/sokoban/replay.hpp>
#include <lodestar/puzzles/source.hpp>

namespace lodestar::sokoban {

absl::StatusOr<std::vector<std::string>> read_moves(absl::string_view text) {
  std::vector<std::string> moves;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (absl::ascii_isspace(text[i]) || text[i] == ',') continue;
    if (!absl::StrContains("lurdLURD", text[i])) {
      return absl::InvalidArgumentError(absl::StrCat("the solution has ", in_quotes(text.substr(i)),
                                                     " where one of lurdLURD should be"));
    }
    moves.emplace_back(1, text[i]);
  }
  return moves;
}

Replay replay(const Level& level, Metric metric, std::span<const std::string> moves) {
  const std::map<std::string, int> steps{
      {"l", -1}, {"u", -level.width()}, {"r", 1}, {"d", level.width()}};
  std::vector<Level::Cell> cells = level.cells();
  int player = level.player();
  Ticks cost = 0;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const auto step = steps.find(absl::AsciiStrToLower(moves[i]));
    if (step == steps.end()) return Replay::illegal(cost, i, "it is not one of lurdLURD");
    const bool is_push = step->first != moves[i];
    player += step->second;
    Level::Cell& entered = cells[player];
    if (entered.wall) return Replay::illegal(cost, i, "the player walks into a wall");
    if (entered.box != is_push) {
      return Replay::illegal(cost, i,
                             is_push ? "upper case means a push, but there is no box"
                                     : "a box is in the way; a push is written in upper case");
    }
    if (is_push) {
      // A box out of play may stand on the edge, with no cell beyond it.
      Level::Cell& beyond = entered.in_play ? cells[player + step->second] : entered;
      if (beyond.wall || beyond.box) return Replay::illegal(cost, i, "the box is blocked");
      std::swap(entered.box, beyond.box);
    }
    if (is_push || metric == Metric::moves) ++cost;
  }
  return Replay::finished(cost, std::ranges::all_of(cells, [](const Level::Cell& cell) {
                            return !cell.in_play || cell.box == cell.goal;
                          }));
}

}  // namespace lodestar::sokoban

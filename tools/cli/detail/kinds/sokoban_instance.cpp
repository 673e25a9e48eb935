#include <algorithm>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include <lodestar/cli/detail/kinds/sokoban_instance.hpp>
#include <lodestar/cli/detail/kinds/sokoban_lab.hpp>
#include <lodestar/cli/detail/kinds/sokoban_search.hpp>
#include <lodestar/puzzles/sokoban/replay.hpp>

namespace lodestar::cli::detail {
namespace {

using sokoban::Level;
using sokoban::Metric;
using sokoban::Rules;

class SokobanInstance final : public Instance {
 public:
  SokobanInstance(Level level, Metric metric, const Rules& rules)
      : level_(std::move(level)), metric_(metric), rules_(rules) {}

  std::string description() const override {
    const bool is_decorated = std::ranges::any_of(level_.cells(), [](const Level::Cell& cell) {
      return !cell.in_play && cell.box != cell.goal;
    });
    return absl::StrCat(level_.width(), "×", level_.height(), " Sokoban, ",
                        counted(level_.box_count(), "box", "boxes"), " in play, counting ",
                        metric_ == Metric::pushes ? "pushes" : "moves",
                        is_decorated ? "; what the player cannot reach is decoration" : "");
  }

  absl::StatusOr<Answer> solve(const Settings& settings, const Limits& limits,
                               Trace* trace) override {
    return solve_sokoban(level_, metric_, rules_, settings, limits, trace);
  }

  Sketch sketch() const override {
    return level_.cells().size() <= 200 ? Sketch::solution : Sketch::nothing;
  }

  bool has_boards() const override { return true; }
  const char* move_separator() const override { return ""; }

  OpenedLab lab(const Settings& settings, const Limits& limits) override {
    return sokoban_lab(level_, metric_, rules_, settings, limits);
  }

  absl::StatusOr<std::vector<std::string>> read_moves(absl::string_view text) const override {
    return sokoban::read_moves(text, level_);
  }

  Replay replay(std::span<const std::string> moves) const override {
    return sokoban::replay(level_, metric_, moves);
  }

  std::vector<Detail> show(std::span<const std::string> moves) const override {
    const std::string lurd = absl::StrJoin(moves, "");
    const auto pushes = std::ranges::count_if(lurd, absl::ascii_isupper);
    return {{"Length", counted(pushes, "push", "pushes") + ", " + counted(lurd.size(), "move")},
            {"LURD", lurd}};
  }

 private:
  Level level_;
  Metric metric_;
  Rules rules_;
};

}  // namespace

Opened open_level(const Level& level, Metric metric, const Rules& rules) {
  return std::make_unique<SokobanInstance>(level, metric, rules);
}

}  // namespace lodestar::cli::detail

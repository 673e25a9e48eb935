#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <lodestar/cli/detail/kinds/sokoban.hpp>
#include <lodestar/cli/detail/kinds/sokoban_search.hpp>
#include <lodestar/cli/detail/suggest.hpp>
#include <lodestar/puzzles/sokoban/reader.hpp>
#include <lodestar/puzzles/sokoban/replay.hpp>

namespace lodestar::cli::detail {
namespace {

using sokoban::Level;
using sokoban::Metric;
using sokoban::Rules;

absl::StatusOr<Rules> rules_without(const std::string& list) {
  std::vector<std::string> names;
  names.reserve(sokoban::kNamedRules.size() + 1);
  for (const sokoban::NamedRule& rule : sokoban::kNamedRules) names.emplace_back(rule.name);
  names.emplace_back("all");

  Rules rules;
  for (const absl::string_view word :
       absl::StrSplit(list, absl::ByAnyChar(", "), absl::SkipEmpty())) {
    if (std::ranges::count(names, word) == 0) return unknown_name("Sokoban rule", word, names);
    for (const sokoban::NamedRule& rule : sokoban::kNamedRules) {
      if (word == rule.name || word == "all") rules.*rule.is_on = false;
    }
  }
  return rules;
}

class SokobanInstance final : public Instance {
 public:
  SokobanInstance(const Level& level, Metric metric, const Rules& rules)
      : level_(level), metric_(metric), rules_(rules) {}

  std::string description() const override {
    const bool is_decorated = std::ranges::any_of(level_.cells(), [](const Level::Cell& cell) {
      return !cell.in_play && cell.box != cell.goal;
    });
    return absl::StrCat(level_.width(), "×", level_.height(), " Sokoban, ",
                        counted(level_.box_count(), "box", "boxes"), " in play, counting ",
                        metric_ == Metric::pushes ? "pushes" : "moves",
                        is_decorated ? "; what the player cannot reach is decoration" : "");
  }

  absl::StatusOr<Answer> solve(const Settings& settings, const Limits& limits) override {
    return solve_sokoban(level_, metric_, rules_, settings, limits);
  }

  absl::StatusOr<std::vector<std::string>> read_moves(absl::string_view text) const override {
    return sokoban::read_moves(text);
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
  const Level& level_;
  Metric metric_;
  Rules rules_;
};

bool recognises(const Source& source, const Settings& /*settings*/) {
  return sokoban::looks_like_levels(source);
}

absl::StatusOr<std::vector<Listing>> read(const Source& source, const Settings& settings) {
  const absl::StatusOr<Rules> rules = rules_without(settings.without.value_or(""));
  if (!rules.ok()) return rules.status();
  const Metric metric = settings.metric == "moves" ? Metric::moves : Metric::pushes;
  return listings_of(sokoban::read_levels(source),
                     [metric, rules = *rules](const Level& level) -> Opened {
                       return std::make_unique<SokobanInstance>(level, metric, rules);
                     });
}

}  // namespace

PuzzleKind sokoban_kind() {
  return {
      .name = "sokoban",
      .summary = "Sokoban levels in XSB notation",
      .heuristics = {{"manhattan", "consistent", "Each box's rows and columns to the nearest goal"},
                     {"matching", "admissible", "The fewest pushes to a goal for each box alone"},
                     {"pdb", "admissible",
                      "Matching, raised by exact costs of groups of up to K boxes", "K"}},
      .flags = {"--metric", "--without"},
      .recognises = recognises,
      .read = read};
}

}  // namespace lodestar::cli::detail
